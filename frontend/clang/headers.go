package clang

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/weft/weft/internal/usercache"
	"github.com/weft/weft/rt"
)

// headerFolder returns a folder that holds the runtime's headers. They are
// unpacked once into the user's cache, under a name that their contents decide.
var headerFolder = sync.OnceValues(func() (string, error) {
	digest, err := digestOf(rt.Headers())
	if err != nil {
		return "", err
	}
	cache, err := usercache.Folder()
	if err != nil {
		return "", err
	}
	return unpack(rt.Headers(), cache, digest)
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
