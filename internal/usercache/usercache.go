// Package usercache finds the place for the files that Weft keeps between runs.
package usercache

import (
	"fmt"
	"os"
	"path/filepath"
)

// Folder returns a folder that only this user can reach, and makes it if need be.
func Folder() (string, error) {
	if cache, err := os.UserCacheDir(); err == nil {
		if folder := filepath.Join(cache, "weft"); claim(folder) == nil {
			return folder, nil
		}
	}
	// Build sandboxes often have no home, or one that is read-only.
	folder := filepath.Join(os.TempDir(), fmt.Sprint("weft-", os.Getuid()))
	return folder, claim(folder)
}

func claim(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	// Only its owner can do this, so no other user has planted the folder.
	return os.Chmod(folder, 0o700)
}
