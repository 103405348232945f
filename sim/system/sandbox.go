package system

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// A sandbox confines a program to its first working directory and the paths that
// the user named. Folders are opened as [os.Root]s, so no link leads out of one.
type sandbox struct {
	start string
	named []string

	// These are set by prepare, since most programs open no file.
	current string            // the working directory, absolute
	roots   []*os.Root        // the start, then the named folders
	targets map[string]string // each named path, and where its links led at first
}

// A fileSystem is a root, or the host's for a path that the user named exactly.
type fileSystem interface {
	OpenFile(name string, flag int, mode fs.FileMode) (*os.File, error)
	Stat(name string) (fs.FileInfo, error)
	Lstat(name string) (fs.FileInfo, error)
	Remove(name string) error
	Rename(from, to string) error
	Mkdir(name string, mode fs.FileMode) error
	Chmod(name string, mode fs.FileMode) error
}

type host struct{}

func (host) OpenFile(name string, flag int, mode fs.FileMode) (*os.File, error) {
	return os.OpenFile(name, flag, mode)
}
func (host) Stat(name string) (fs.FileInfo, error)     { return os.Stat(name) }
func (host) Lstat(name string) (fs.FileInfo, error)    { return os.Lstat(name) }
func (host) Remove(name string) error                  { return os.Remove(name) }
func (host) Rename(from, to string) error              { return os.Rename(from, to) }
func (host) Mkdir(name string, mode fs.FileMode) error { return os.Mkdir(name, mode) }
func (host) Chmod(name string, mode fs.FileMode) error { return os.Chmod(name, mode) }

func (b *sandbox) prepare() error {
	if b.roots != nil {
		return nil
	}
	start, err := filepath.Abs(b.start)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(start)
	if err != nil {
		return err
	}
	b.current, b.roots, b.targets = start, []*os.Root{root}, make(map[string]string)
	for _, name := range b.named {
		path := b.absolute(name)
		b.targets[path] = path
		if target, err := filepath.EvalSymlinks(path); err == nil {
			b.targets[path] = target
		}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			if root, err := os.OpenRoot(path); err == nil {
				b.roots = append(b.roots, root)
			}
		}
	}
	return nil
}

func (b *sandbox) absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(b.current, path)
}

// locate returns a way to reach a guest's path, and its name there. follow says
// whether the operation applies to a link's target rather than to the link.
func (b *sandbox) locate(path string, follow bool) (fileSystem, string, error) {
	if path == "" {
		return nil, "", errNoEntry
	}
	if err := b.prepare(); err != nil {
		return nil, "", err
	}
	path = b.absolute(path)
	target, named := b.targets[path]
	if named && follow && target != path {
		return host{}, target, nil
	}
	for _, root := range b.roots {
		if name, err := filepath.Rel(root.Name(), path); err == nil && filepath.IsLocal(name) {
			return root, name, nil
		}
	}
	if named {
		return host{}, path, nil
	}
	return nil, "", errAccess
}

func (b *sandbox) close() (err error) {
	for _, root := range b.roots {
		err = errors.Join(err, root.Close())
	}
	b.roots = nil
	return err
}
