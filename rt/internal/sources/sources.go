// Package sources identifies the C from which the embedded IR was generated, so
// that a test can tell when the IR is stale without running clang.
package sources

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
)

// Digest hashes the headers, the sources and the generator in rt's folder.
func Digest(rt fs.FS) (string, error) {
	hash := sha256.New()
	add := func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(rt, path)
		fmt.Fprintf(hash, "%s %d\n%s", path, len(text), text)
		return err
	}
	for _, folder := range []string{"include", "src", "internal/irgen"} {
		if err := fs.WalkDir(rt, folder, add); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)), nil
}
