package system

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"syscall"
)

type service struct {
	name string
	run  func(*call) (int64, error)
}

// services is indexed by service number. rt/src/service.h lists the same names in
// the same order, with their arguments. Executables hold the numbers, so a new
// service goes at the end.
var services = []service{
	{"EXIT", (*call).exit},
	{"SIGNAL", (*call).signal},
	{"GROW_HEAP", (*call).growHeap},
	{"ENTER_HEAP", (*call).enterHeap},
	{"LEAVE_HEAP", (*call).leaveHeap},
	{"CLOCK", (*call).clock},
	{"SLEEP", (*call).sleep},
	{"FORMAT_TIME", (*call).formatTime},
	{"PARSE_FLOAT", (*call).parseFloat},
	{"PRINT", onFile((*call).print)},
	{"PRINT_STRING", (*call).printString},
	{"SCAN", onFile((*call).scan)},
	{"SCAN_STRING", (*call).scanString},
	{"GET_BYTE", onFile((*call).getByte)},
	{"UNGET_BYTE", onFile((*call).ungetByte)},
	{"GET", onFile((*call).get)},
	{"PUT_BYTE", onFile((*call).putByte)},
	{"PUT_STRING", onFile((*call).putString)},
	{"PUT", onFile((*call).put)},
	{"FLUSH", (*call).flush},
	{"SET_BUFFERING", onFile((*call).setBuffering)},
	{"TELL", onFile((*call).tell)},
	{"OPEN", (*call).open},
	{"OPEN_TEMPORARY", (*call).openTemporary},
	{"CLOSE", onFile((*call).close)},
	{"DUPLICATE", onFile((*call).duplicate)},
	{"READ", onFile((*call).read)},
	{"WRITE", onFile((*call).write)},
	{"SEEK", onFile((*call).seek)},
	{"TRUNCATE", onFile((*call).truncate)},
	{"GET_FLAGS", onFile((*call).getFlags)},
	{"IS_TERMINAL", onFile((*call).isTerminal)},
	{"STAT_FILE", onFile((*call).statFile)},
	{"STAT_PATH", (*call).statPath},
	{"NEXT_ENTRY", onFile((*call).nextEntry)},
	{"REMOVE", (*call).remove},
	{"RENAME", (*call).rename},
	{"MAKE_FOLDER", (*call).makeFolder},
	{"CHANGE_MODE", (*call).changeMode},
	{"CHANGE_FOLDER", (*call).changeFolder},
	{"GET_FOLDER", (*call).getFolder},
	{"BEGIN_IO", onFortran((*call).beginStatement)},
	{"SPECIFY", onFortran((*call).specify)},
	{"SPECIFY_TEXT", onFortran((*call).specifyText)},
	{"TRANSFER", onFortran((*call).transferScalar)},
	{"TRANSFER_ARRAY", onFortran((*call).transferArray)},
	{"TRANSFER_GROUP", onFortran((*call).transferNamelist)},
	{"INQUIRE", onFortran((*call).inquire)},
	{"IO_COUNT", onFortran((*call).statementCount)},
	{"IO_MESSAGE", onFortran((*call).statementMessage)},
	{"END_IO", onFortran((*call).endStatement)},
}

// A call is one request for a service.
//
// The first bad reference to guest memory sets stop. Later loads then give zeros
// and stores do nothing, so that services need not check each one.
type call struct {
	*System
	guest  Guest
	args   [5]uint64
	result Result
	stop   error
	word   [8]byte // spares loads and stores an allocation
}

// int returns an argument of C's type int.
func (c *call) int(i int) int { return int(int32(c.args[i])) }

func (c *call) load(address uint64, p []byte) []byte {
	if c.stop == nil && len(p) > 0 {
		c.stop = c.guest.Read(address, p)
		c.result.Bytes += len(p)
	}
	if c.stop != nil {
		clear(p)
	}
	return p
}

func (c *call) store(address uint64, p []byte) {
	if c.stop == nil && len(p) > 0 {
		c.stop = c.guest.Write(address, p)
		c.result.Bytes += len(p)
	}
}

// loadInteger returns the unsigned integer of size bytes at address.
func (c *call) loadInteger(address uint64, size int) uint64 {
	clear(c.word[:])
	c.load(address, c.word[:size])
	return binary.LittleEndian.Uint64(c.word[:])
}

func (c *call) storeInteger(address uint64, size int, value uint64) {
	binary.LittleEndian.PutUint64(c.word[:], value)
	c.store(address, c.word[:size])
}

// maxText limits a string that a service reads, and the output of one printf.
const maxText = 1 << 30

func (c *call) loadPrefix(address uint64, limit int) (s string) {
	if c.stop == nil && limit > 0 {
		s, c.stop = c.guest.CString(address, limit)
		c.result.Bytes += len(s)
	}
	if c.stop != nil {
		return ""
	}
	return s
}

func (c *call) loadString(address uint64) string { return c.loadPrefix(address, maxText) }

func (c *call) storeString(address uint64, text []byte) { c.store(address, append(text, 0)) }

func (c *call) exit() (int64, error) {
	if dropOutput := c.args[1] != 0; dropOutput {
		for _, d := range c.files {
			if d != nil {
				d.output = nil
			}
		}
	}
	c.result.Exited = true
	return int64(uint8(c.args[0])), nil
}

func (c *call) signal() (int64, error) {
	c.stop = Signal(c.int(0))
	return 0, nil
}

func (c *call) growHeap() (int64, error) { return int64(c.guest.GrowHeap(c.args[0])), nil }

func (c *call) enterHeap() (int64, error) {
	c.result.Free = true
	if block := c.args[0]; block != 0 {
		c.stop = c.guest.Freed(block)
	}
	c.guest.Bookkeeping(true)
	return 0, nil
}

func (c *call) leaveHeap() (int64, error) {
	c.result.Free = true
	c.guest.Bookkeeping(false)
	if block := c.args[0]; block != 0 {
		c.guest.Allocated(block, c.args[1])
	}
	return 0, nil
}

// An errno is an error as Linux numbers it, whatever the host is.
type errno int

const (
	errNoEntry     errno = 2
	errIO          errno = 5
	errBadFile     errno = 9
	errAccess      errno = 13
	errCrossDevice errno = 18
	errNotFolder   errno = 20
	errInvalid     errno = 22
	errTooMany     errno = 24
	errNotTerminal errno = 25
	errNoSeek      errno = 29
	errRange       errno = 34
	errOverflow    errno = 75
)

func (e errno) Error() string { return syscall.Errno(e).Error() }

var hostErrors = map[syscall.Errno]errno{
	syscall.EPERM: 1, syscall.ENOENT: errNoEntry, syscall.EBADF: errBadFile, syscall.EACCES: errAccess,
	syscall.EBUSY: 16, syscall.EEXIST: 17, syscall.EXDEV: errCrossDevice, syscall.ENOTDIR: errNotFolder,
	syscall.EISDIR: 21, syscall.EINVAL: errInvalid, syscall.EMFILE: errTooMany, syscall.ENOSPC: 28,
	syscall.ESPIPE: errNoSeek, syscall.EROFS: 30, syscall.EPIPE: 32, syscall.ENAMETOOLONG: 36,
	syscall.ENOTEMPTY: 39, syscall.ELOOP: 40,
}

func errnoOf(err error) errno {
	if e, ok := errors.AsType[errno](err); ok {
		return e
	}
	if host, ok := errors.AsType[syscall.Errno](err); ok {
		if e, ok := hostErrors[host]; ok {
			return e
		}
	} else if _, ok := errors.AsType[*fs.PathError](err); ok {
		return errAccess // os.Root has no number for a link that leads out of it
	}
	return errIO
}
