package system

import (
	"bytes"
	"errors"
	"io"
	"slices"
)

// A descriptor is an open file, with the buffers of the C stream that uses it.
type descriptor struct {
	*file
	buffering buffering
	buffer    []byte // whose end is input
	input     []byte // read ahead or pushed back
	output    []byte // not yet written
}

// buffering has the values of setvbuf's mode.
type buffering int

const (
	byBlock buffering = iota
	byLine
	unbuffered
)

const bufferSize = 8192

// Write adds p to the stream's output.
func (d *descriptor) Write(p []byte) (int, error) {
	if d.writer == nil {
		return 0, errBadFile
	}
	if len(d.input) > 0 && d.seeker != nil {
		if _, err := d.seeker.Seek(-int64(len(d.input)), io.SeekCurrent); err != nil {
			return 0, err
		}
		d.input = nil
	}
	d.output = append(d.output, p...)
	if len(d.output) >= bufferSize || d.buffering == unbuffered ||
		d.buffering == byLine && bytes.IndexByte(p, '\n') >= 0 {
		return len(p), d.flush()
	}
	return len(p), nil
}

func (d *descriptor) flush() error {
	if len(d.output) == 0 {
		return nil
	}
	if d.writer == nil {
		return errBadFile
	}
	_, err := d.writer.Write(d.output)
	d.output = d.output[:0]
	return err
}

func (d *descriptor) close() error { return errors.Join(d.flush(), d.release()) }

// fill makes d.input hold something, or returns io.EOF or another error.
func (s *System) fill(d *descriptor) error {
	if len(d.input) > 0 {
		return nil
	}
	if d.reader == nil {
		return errBadFile
	}
	// A prompt must show before the program waits for the answer.
	if out := s.files[1]; out != nil && out.buffering == byLine {
		if err := out.flush(); err != nil {
			return err
		}
	}
	if err := d.flush(); err != nil {
		return err
	}
	room := slices.Grow(d.buffer[:0], bufferSize)[:bufferSize]
	n, err := io.ReadAtLeast(d.reader, room, 1)
	d.buffer, d.input = room[:n], room[:n]
	return err
}

func (c *call) getByte(d *descriptor) (int64, error) {
	const end = 256
	if err := c.fill(d); err == io.EOF {
		return end, nil
	} else if err != nil {
		return 0, err
	}
	b := d.input[0]
	d.input = d.input[1:]
	c.result.Bytes++
	return int64(b), nil
}

func (c *call) ungetByte(d *descriptor) (int64, error) {
	if len(d.input) == len(d.buffer) {
		d.buffer = slices.Insert(d.buffer, 0, 0)
	}
	d.input = d.buffer[len(d.buffer)-len(d.input)-1:]
	d.input[0] = byte(c.args[1])
	return int64(d.input[0]), nil
}

func (c *call) get(d *descriptor) (int64, error) { return c.transfer(d, c.int(3)) }

// transfer moves input to the guest's buffer until that is full, the input ends,
// or the byte last, if it is not negative, has moved.
func (c *call) transfer(d *descriptor, last int) (int64, error) {
	address, size := c.args[1], c.args[2]
	var total uint64
	for found := false; !found && total < size && c.stop == nil; {
		if err := c.fill(d); err != nil {
			if err != io.EOF && total == 0 {
				return 0, err
			}
			break
		}
		part := d.input[:min(uint64(len(d.input)), size-total)]
		if last >= 0 {
			if i := bytes.IndexByte(part, byte(last)); i >= 0 {
				part, found = part[:i+1], true
			}
		}
		c.store(address+total, part)
		d.input = d.input[len(part):]
		total += uint64(len(part))
	}
	return int64(total), nil
}

func (c *call) putByte(d *descriptor) (int64, error) {
	c.word[0] = byte(c.args[1])
	c.result.Bytes++
	_, err := d.Write(c.word[:1])
	return int64(c.word[0]), err
}

func (c *call) putString(d *descriptor) (int64, error) {
	text := []byte(c.loadString(c.args[1]))
	if c.args[2] != 0 {
		text = append(text, '\n')
	}
	return c.putText(d, text)
}

// putText writes text unless a fault left it incomplete.
func (c *call) putText(d *descriptor, text []byte) (int64, error) {
	if c.stop != nil {
		return 0, nil
	}
	n, err := d.Write(text)
	return int64(n), err
}

func (c *call) put(d *descriptor) (int64, error) { return c.copyOut(d) }

func (c *call) flush() (int64, error) {
	if c.int(0) >= 0 {
		return onFile(func(_ *call, d *descriptor) (int64, error) { return 0, d.flush() })(c)
	}
	var err error
	for _, d := range c.files {
		if d != nil {
			err = errors.Join(err, d.flush())
		}
	}
	return 0, err
}

func (c *call) setBuffering(d *descriptor) (int64, error) {
	mode := buffering(c.int(1))
	if mode < byBlock || mode > unbuffered {
		return 0, errInvalid
	}
	d.buffering = mode
	return 0, d.flush()
}

func (c *call) tell(d *descriptor) (int64, error) {
	if d.seeker == nil {
		return 0, errNoSeek
	}
	if err := d.flush(); err != nil {
		return 0, err
	}
	position, err := d.seeker.Seek(0, io.SeekCurrent)
	return position - int64(len(d.input)), err
}
