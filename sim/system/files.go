package system

import (
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
)

const (
	maxDescriptors = 1024
	chunkSize      = 1 << 20 // the most that moves between the guest and a file at once
)

// A file is something open, which several descriptors may share.
type file struct {
	reader     io.Reader // nil if it is not open for reading
	writer     io.Writer // nil if it is not open for writing
	seeker     io.Seeker // nil if it has no position
	host       *os.File  // nil unless the program opened it on the host
	flags      int
	terminal   bool
	references int
	entries    []entry // of a folder, those not yet listed
}

func hostFile(host *os.File, flags int) *file {
	f := &file{seeker: host, host: host, flags: flags}
	if flags&openAccess != openWrite {
		f.reader = host
	}
	if flags&openAccess != openRead {
		f.writer = host
	}
	return f
}

func (f *file) release() error {
	if f.references--; f.references > 0 || f.host == nil {
		return nil
	}
	return f.host.Close()
}

func standardFiles(config Config) []*descriptor {
	in := &file{reader: cmp.Or[io.Reader](config.Stdin, strings.NewReader("")), references: 1}
	in.seeker, _ = config.Stdin.(io.Seeker)
	output := func(w io.Writer) *file {
		return &file{writer: cmp.Or(w, io.Discard), flags: openWrite, references: 1}
	}
	out := &descriptor{file: output(config.Stdout)}
	if config.Terminal {
		out.terminal, out.buffering = true, byLine
	}
	return []*descriptor{{file: in}, out, {file: output(config.Stderr), buffering: unbuffered}}
}

// install gives f the lowest free descriptor.
func (s *System) install(f *file) (int64, error) {
	f.references++
	fd := slices.Index(s.files, nil)
	if fd < 0 {
		if fd = len(s.files); fd == maxDescriptors {
			return 0, errors.Join(errTooMany, f.release())
		}
		s.files = append(s.files, nil)
	}
	s.files[fd] = &descriptor{file: f}
	return int64(fd), nil
}

// onFile makes a service of a function whose first argument is a descriptor.
func onFile(run func(*call, *descriptor) (int64, error)) func(*call) (int64, error) {
	return func(c *call) (int64, error) {
		if fd := c.int(0); 0 <= fd && fd < len(c.files) && c.files[fd] != nil {
			return run(c, c.files[fd])
		}
		return 0, errBadFile
	}
}

func (c *call) close(d *descriptor) (int64, error) {
	c.files[c.int(0)] = nil
	return 0, d.close()
}

func (c *call) duplicate(d *descriptor) (int64, error) {
	fd := c.int(1)
	if fd < 0 {
		return c.install(d.file)
	}
	if fd >= maxDescriptors {
		return 0, errBadFile
	}
	for len(c.files) <= fd {
		c.files = append(c.files, nil)
	}
	d.references++
	target := c.files[fd]
	if target == nil {
		c.files[fd] = &descriptor{file: d.file}
		return int64(fd), nil
	}
	// A stream's buffered output belongs to its FILE, and so goes to the new file.
	old := target.file
	target.file, target.input = d.file, nil
	return int64(fd), old.release()
}

// read fills the guest's buffer from a file on the host; from a pipe or a terminal
// it returns what has arrived.
func (c *call) read(d *descriptor) (int64, error) {
	if d.reader == nil {
		return 0, errBadFile
	}
	if len(d.input) > 0 {
		c.args[2] = min(c.args[2], uint64(len(d.input)))
		return c.transfer(d, -1)
	}
	address, size := c.args[1], c.args[2]
	chunk := make([]byte, min(size, chunkSize))
	var total uint64
	for total < size && c.stop == nil {
		n, err := d.reader.Read(chunk[:min(size-total, chunkSize)])
		c.store(address+total, chunk[:n])
		total += uint64(n)
		if err != nil && err != io.EOF && total == 0 {
			return 0, err
		}
		if n < chunkSize {
			break
		}
	}
	return int64(total), nil
}

func (c *call) write(d *descriptor) (int64, error) {
	if d.writer == nil {
		return 0, errBadFile
	}
	return c.copyOut(d.writer)
}

// copyOut writes the guest's buffer that the second and third arguments give.
func (c *call) copyOut(w io.Writer) (int64, error) {
	address, size := c.args[1], c.args[2]
	buffer := make([]byte, min(size, chunkSize))
	for done := uint64(0); done < size; done += chunkSize {
		chunk := c.load(address+done, buffer[:min(size-done, chunkSize)])
		if c.stop != nil {
			break
		}
		if _, err := w.Write(chunk); err != nil {
			return 0, err
		}
	}
	return int64(size), nil
}

func (c *call) seek(d *descriptor) (int64, error) { return d.seek(int64(c.args[1]), c.int(2)) }

func (d *descriptor) seek(offset int64, whence int) (int64, error) {
	if d.seeker == nil {
		return 0, errNoSeek
	}
	if whence < io.SeekStart || whence > io.SeekEnd {
		return 0, errInvalid
	}
	if err := d.flush(); err != nil {
		return 0, err
	}
	if whence == io.SeekCurrent {
		offset -= int64(len(d.input))
	}
	position, err := d.seeker.Seek(offset, whence)
	if err == nil {
		d.input = nil
	}
	return position, err
}

func (c *call) truncate(d *descriptor) (int64, error) {
	if d.host == nil {
		return 0, errInvalid
	}
	return 0, d.host.Truncate(int64(c.args[1]))
}

func (c *call) getFlags(d *descriptor) (int64, error) {
	return int64(d.flags & (openAccess | openAppend)), nil
}

func (c *call) isTerminal(d *descriptor) (int64, error) {
	if !d.terminal {
		return 0, errNotTerminal
	}
	return 1, nil
}
