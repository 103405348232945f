package system

import (
	"encoding/binary"
	"hash/fnv"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// The flags of open, as Linux numbers them.
const (
	openRead      = 0
	openWrite     = 1
	openReadWrite = 2
	openAccess    = 3
	openCreate    = 0o100
	openExclusive = 0o200
	openTruncate  = 0o1000
	openAppend    = 0o2000
)

func hostFlags(flags int) (host int) {
	for _, pair := range [...][2]int{
		{openWrite, os.O_WRONLY}, {openReadWrite, os.O_RDWR}, {openCreate, os.O_CREATE},
		{openExclusive, os.O_EXCL}, {openTruncate, os.O_TRUNC}, {openAppend, os.O_APPEND},
	} {
		if flags&pair[0] != 0 {
			host |= pair[1]
		}
	}
	return host
}

func (c *call) mode(i int) fs.FileMode { return fs.FileMode(c.args[i]) & fs.ModePerm }

// standardPaths name the first descriptors. They and /dev/null never reach the host.
var standardPaths = []string{"/dev/stdin", "/dev/stdout", "/dev/stderr"}

func (c *call) open() (int64, error) { return c.openPath(c.loadString(c.args[0]), c.int(1), c.mode(2)) }

func (c *call) openPath(path string, flags int, mode fs.FileMode) (int64, error) {
	if path == "/dev/null" {
		empty := strings.NewReader("")
		return c.install(&file{reader: empty, seeker: empty, writer: io.Discard, flags: flags})
	}
	if fd := slices.Index(standardPaths, path); fd >= 0 && c.files[fd] != nil {
		return c.install(c.files[fd].file)
	}
	files, name, err := c.sandbox.locate(path, true)
	if err != nil {
		return 0, err
	}
	f, err := files.OpenFile(name, hostFlags(flags), mode)
	if err != nil {
		return 0, err
	}
	return c.install(hostFile(f, flags))
}

func (c *call) openTemporary() (int64, error) {
	f, err := os.CreateTemp("", "weft-")
	if err != nil {
		return 0, err
	}
	if err := os.Remove(f.Name()); err != nil {
		f.Close()
		return 0, err
	}
	return c.install(hostFile(f, openReadWrite))
}

// onPath applies an operation to the path that is the first argument.
func (c *call) onPath(follow bool, operation func(fileSystem, string) error) (int64, error) {
	files, name, err := c.sandbox.locate(c.loadString(c.args[0]), follow)
	if err != nil {
		return 0, err
	}
	return 0, operation(files, name)
}

func (c *call) remove() (int64, error) { return c.onPath(false, fileSystem.Remove) }

func (c *call) makeFolder() (int64, error) {
	return c.onPath(false, func(files fileSystem, name string) error { return files.Mkdir(name, c.mode(1)) })
}

func (c *call) changeMode() (int64, error) {
	return c.onPath(true, func(files fileSystem, name string) error { return files.Chmod(name, c.mode(1)) })
}

func (c *call) rename() (int64, error) {
	return c.onPath(false, func(files fileSystem, from string) error {
		destination, to, err := c.sandbox.locate(c.loadString(c.args[1]), false)
		if err != nil {
			return err
		}
		if destination != files {
			return errCrossDevice
		}
		return files.Rename(from, to)
	})
}

func (c *call) changeFolder() (int64, error) {
	return c.onPath(true, func(files fileSystem, name string) error {
		info, err := files.Stat(name)
		if err != nil {
			return err
		}
		if !info.IsDir() {
			return errNotFolder
		}
		c.sandbox.current = c.sandbox.absolute(c.loadString(c.args[0]))
		return nil
	})
}

func (c *call) getFolder() (int64, error) {
	if err := c.sandbox.prepare(); err != nil {
		return 0, err
	}
	if uint64(len(c.sandbox.current)) >= c.args[1] {
		return 0, errRange
	}
	c.storeString(c.args[0], []byte(c.sandbox.current))
	return 0, nil
}

// The types of file, as the high bits of st_mode and the d_type of an entry.
const (
	typePipe    = 1
	typeDevice  = 2
	typeFolder  = 4
	typeRegular = 8
	typeLink    = 10
)

func fileType(mode fs.FileMode) uint32 {
	switch {
	case mode.IsRegular():
		return typeRegular
	case mode.IsDir():
		return typeFolder
	case mode&fs.ModeSymlink != 0:
		return typeLink
	case mode&fs.ModeDevice != 0:
		return typeDevice
	}
	return typePipe
}

// stat has the layout of glibc's struct stat.
type stat struct {
	Device, Inode, Links    uint64
	Mode                    uint32
	_                       [20]byte
	Size, BlockSize, Blocks int64
	Times                   [3][2]int64
	_                       [24]byte
}

func statOf(info fs.FileInfo) stat {
	modified := [2]int64{info.ModTime().Unix(), int64(info.ModTime().Nanosecond())}
	// A hash of the name stands for the inode, which differs from run to run.
	inode := fnv.New64a()
	io.WriteString(inode, info.Name())
	return stat{
		Inode: inode.Sum64(), Mode: fileType(info.Mode())<<12 | uint32(info.Mode().Perm()),
		Size: info.Size(), Blocks: (info.Size() + 511) / 512, Times: [3][2]int64{modified, modified, modified},
	}
}

func (c *call) storeStat(s stat) error {
	s.Links, s.BlockSize = 1, 4096
	bytes, err := binary.Append(nil, binary.LittleEndian, s)
	c.store(c.args[1], bytes)
	return err
}

func (c *call) statFile(d *descriptor) (int64, error) {
	if d.host == nil {
		return 0, c.storeStat(stat{Mode: typePipe<<12 | 0o600})
	}
	info, err := d.host.Stat()
	if err != nil {
		return 0, err
	}
	return 0, c.storeStat(statOf(info))
}

func (c *call) statPath() (int64, error) {
	follow, describe := c.args[2] != 0, fileSystem.Lstat
	if follow {
		describe = fileSystem.Stat
	}
	return c.onPath(follow, func(files fileSystem, name string) error {
		info, err := describe(files, name)
		if err != nil {
			return err
		}
		return c.storeStat(statOf(info))
	})
}

// An entry is a name in a folder.
type entry struct {
	name     string
	fileType uint32
}

// nextEntry lists a folder in order of name, so that runs repeat.
func (c *call) nextEntry(d *descriptor) (int64, error) {
	if d.host == nil {
		return 0, errNotFolder
	}
	if d.entries == nil {
		list, err := d.host.ReadDir(0)
		if err != nil {
			return 0, err
		}
		d.entries = []entry{{".", typeFolder}, {"..", typeFolder}}
		for _, e := range list {
			d.entries = append(d.entries, entry{e.Name(), fileType(e.Type())})
		}
		slices.SortFunc(d.entries, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	}
	if len(d.entries) == 0 {
		return 0, nil
	}
	next := d.entries[0]
	d.entries = d.entries[1:]
	c.storeString(c.args[1], []byte(next.name))
	return int64(next.fileType) + 1, nil
}
