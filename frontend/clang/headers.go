package clang

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/weft/weft/rt"
)

// headerFolder returns a folder that holds the runtime's headers. They are
// unpacked once into the user's cache, under a name that their contents decide.
var headerFolder = sync.OnceValues(func() (string, error) {
	digest, err := digestOf(rt.Headers())
	if err != nil {
		return "", err
	}
	if cache, err := os.UserCacheDir(); err == nil {
		if folder, err := unpack(rt.Headers(), filepath.Join(cache, "weft"), digest); err == nil {
			return folder, nil
		}
	}
	// Build sandboxes often have no home, or one that is read-only.
	return unpack(rt.Headers(), filepath.Join(os.TempDir(), fmt.Sprint("weft-", os.Getuid())), digest)
})

func digestOf(files fs.FS) (string, error) {
	hash := sha256.New()
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(files, path)
		fmt.Fprintf(hash, "%s %d\n%s", path, len(text), text)
		return err
	})
	return fmt.Sprintf("%.10x", hash.Sum(nil)), err
}

// unpack renames a complete copy into place, so parallel builds may race.
func unpack(files fs.FS, parent, digest string) (string, error) {
	folder := filepath.Join(parent, "include-"+digest)
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return "", err
	}
	// Only its owner can do this, so no other user has planted the folder.
	if err := os.Chmod(parent, 0o700); err != nil {
		return "", err
	}
	if _, err := os.Stat(folder); err == nil {
		return folder, nil
	}
	staging, err := os.MkdirTemp(parent, "unpacking-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(staging)
	if err := os.CopyFS(staging, files); err != nil {
		return "", err
	}
	if err := os.Rename(staging, folder); err != nil && !os.IsExist(err) {
		return "", err
	}
	return folder, nil
}
