package system

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/weft/weft/sim/system/fortran"
)

// onFortran makes a service of a step of Fortran I/O. Its first argument is
// usually the handle of a statement. An uncaught error aborts the program.
func onFortran(run func(*call, *fortran.Runtime) (int64, error)) func(*call) (int64, error) {
	return func(c *call) (int64, error) {
		if c.fortran == nil {
			c.fortran = fortran.New(fortranHost{c})
		}
		result, err := run(c, c.fortran)
		if fatal, ok := errors.AsType[*fortran.Fatal](err); ok && c.stop == nil {
			if stderr := c.files[2]; stderr != nil {
				fmt.Fprintf(stderr, "\n%v\n", fatal)
			}
			err = signalAbort
		}
		if c.stop == nil {
			c.stop = err
		}
		return result, nil
	}
}

func (c *call) beginStatement(r *fortran.Runtime) (int64, error) {
	return int64(r.Begin(c.args[0])), nil
}

func (c *call) specify(r *fortran.Runtime) (int64, error) {
	return 1, r.Specify(c.int(0), c.loadString(c.args[1]), int64(c.args[2]))
}

func (c *call) specifyText(r *fortran.Runtime) (int64, error) {
	return 1, r.SpecifyText(c.int(0), c.loadString(c.args[1]), c.args[2], int64(c.args[3]))
}

func (c *call) transferScalar(r *fortran.Runtime) (int64, error) {
	return truth(r.Transfer(c.int(0), c.args[1], byte(c.args[2]), int64(c.args[3])))
}

func (c *call) transferArray(r *fortran.Runtime) (int64, error) {
	return truth(r.TransferArray(c.int(0), c.args[1]))
}

func (c *call) transferNamelist(r *fortran.Runtime) (int64, error) {
	return truth(r.TransferNamelist(c.int(0), c.args[1]))
}

func (c *call) inquire(r *fortran.Runtime) (int64, error) {
	return truth(r.Inquire(c.int(0), c.args[1], c.args[2], int64(c.args[3])))
}

func (c *call) statementCount(r *fortran.Runtime) (int64, error) { return r.Count(c.int(0)) }

func (c *call) statementMessage(r *fortran.Runtime) (int64, error) {
	return 0, r.Message(c.int(0), c.args[1], int64(c.args[2]))
}

func (c *call) endStatement(r *fortran.Runtime) (int64, error) {
	status, err := r.End(c.int(0))
	return int64(status), err
}

func truth(b bool, err error) (int64, error) { return withFlag(0, b), err }

// A fortranHost is the system as package fortran sees it. Its call is the one
// that the system reuses for each service.
type fortranHost struct{ c *call }

func (h fortranHost) Load(address uint64, p []byte) bool {
	h.c.load(address, p)
	return h.c.stop == nil
}

func (h fortranHost) Store(address uint64, p []byte) { h.c.store(address, p) }
func (h fortranHost) CString(address uint64) string  { return h.c.loadString(address) }

func (h fortranHost) Standard(fd int) fortran.File {
	if h.c.files[fd] == nil {
		return nil
	}
	return unitFile{h.c.files[fd], h.c.System}
}

func (h fortranHost) Open(path string, how fortran.Opening) (fortran.File, error) {
	flags := 0
	for flag, set := range map[int]bool{
		openWrite: how.Write && !how.Read, openReadWrite: how.Write && how.Read,
		openCreate: how.Create, openExclusive: how.Exclusive, openTruncate: how.Truncate,
	} {
		if set {
			flags |= flag
		}
	}
	return h.unit(h.c.openPath(path, flags, 0o666))
}

func (h fortranHost) OpenScratch() (fortran.File, error) { return h.unit(h.c.openTemporary()) }

func (h fortranHost) unit(fd int64, err error) (fortran.File, error) {
	if err != nil {
		return nil, err
	}
	return unitFile{h.c.files[fd], h.c.System}, nil
}

func (h fortranHost) Remove(path string) error {
	files, name, err := h.c.sandbox.locate(path, false)
	if err != nil {
		return err
	}
	return files.Remove(name)
}

func (h fortranHost) Size(path string) (int64, error) {
	files, name, err := h.c.sandbox.locate(path, true)
	var info fs.FileInfo
	if err == nil {
		info, err = files.Stat(name)
	}
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}

func (h fortranHost) Errno(err error) (int, string) {
	number := errnoOf(err)
	text := number.Error()
	return int(number), strings.ToUpper(text[:1]) + text[1:]
}

// A unitFile is a descriptor as the file of a Fortran unit. Sharing the buffers
// of C's streams keeps the output of the two languages in order.
type unitFile struct {
	*descriptor
	system *System
}

func (f unitFile) Read(p []byte) (int, error) {
	if err := f.system.fill(f.descriptor); err != nil {
		return 0, err
	}
	n := copy(p, f.input)
	f.input = f.input[n:]
	return n, nil
}

func (f unitFile) ReadLine(p []byte) ([]byte, error) {
	for len(p) < maxText {
		if err := f.system.fill(f.descriptor); err != nil {
			return p, err
		}
		_, rest, found := bytes.Cut(f.input, []byte("\n"))
		if p, f.input = append(p, f.input[:len(f.input)-len(rest)]...), rest; found {
			return p, nil
		}
	}
	return p, errOverflow
}

func (f unitFile) Seek(offset int64, whence int) (int64, error) { return f.seek(offset, whence) }

func (f unitFile) Truncate(size int64) error {
	if f.host == nil {
		return nil
	}
	return f.host.Truncate(size)
}

func (f unitFile) Flush() error { return f.flush() }

func (f unitFile) Close() error {
	for fd, d := range f.system.files {
		if d == f.descriptor {
			f.system.files[fd] = nil
			return d.close()
		}
	}
	return nil
}
