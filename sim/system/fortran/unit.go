package fortran

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

type access uint8

const (
	sequential access = iota
	direct
	stream
)

type form uint8

const (
	undecided form = iota
	formatted
	unformatted
)

// modes are what OPEN, a statement's specifiers and a format may each change.
type modes struct {
	blankZero, comma, noPad, plus bool
	delimiter                     byte
	rounding                      byte // the letter after R in a format; 0 for the default
	scale                         int
}

func (m modes) point() byte {
	if m.comma {
		return ','
	}
	return '.'
}

func (m modes) separator() byte {
	if m.comma {
		return ';'
	}
	return ','
}

// A unit is a connection to a file, or an internal file. It holds the current record.
type unit struct {
	number             int
	path               string // empty for a standard stream or a scratch file
	file               File   // nil in an internal file
	standard           bool   // the C library has the stream too
	readable, writable bool
	wide               bool // it is an internal file of characters of another kind
	access             access
	form               form
	length             int64 // RECL, or 0
	modes              modes

	internal *internalFile
	owner    *statement // that is using the unit

	record      []byte
	state       recordState
	position    int   // in the record
	leftLimit   int   // of tabs: where a non-advancing statement left off
	written     int   // bytes of the record that have gone to the file
	next        int64 // the record's number in a direct-access file, from 0
	afterEnd    bool  // the position is past the endfile record
	lastWritten bool  // so the file must end here when the position goes back
}

type recordState uint8

const (
	between recordState = iota
	reading
	writing
)

// An internalFile is a character variable, each element of which is a record.
type internalFile struct {
	host    Host
	records []uint64 // the addresses of those that remain
}

const markerSize = 4 // of the length before and after an unformatted sequential record

func (u *unit) reset(state recordState) {
	u.record, u.state, u.position, u.leftLimit, u.written = u.record[:0], state, 0, 0, 0
}

// beginReading makes the next record current, unless one is.
func (u *unit) beginReading() error {
	if u.state == reading {
		return nil
	}
	if err := u.settle(); err != nil {
		return err
	}
	u.reset(between)
	err := u.readRecord()
	switch {
	case err == nil:
		u.state = reading
	case err == io.EOF, err == io.ErrUnexpectedEOF:
		u.afterEnd, err = u.access == sequential, errEndOfFile
	}
	return err
}

func (u *unit) readRecord() (err error) {
	switch {
	case u.internal != nil:
		if len(u.internal.records) == 0 {
			return io.EOF
		}
		u.record = append(u.record, make([]byte, u.length)...)
		u.internal.host.Load(u.internal.records[0], u.record)
		u.internal.records = u.internal.records[1:]
		return nil
	case u.access == direct:
		if _, err := u.file.Seek(u.next*u.length, io.SeekStart); err != nil {
			return err
		}
		u.next++
		return u.fill(u.length)
	case u.form == formatted:
		if u.record, err = u.file.ReadLine(u.record); err == io.EOF && len(u.record) > 0 {
			return nil
		}
		u.record = bytes.TrimSuffix(bytes.TrimSuffix(u.record, []byte("\n")), []byte("\r"))
		return err
	}
	return u.readMarked()
}

// fill appends n bytes of the file to the record.
func (u *unit) fill(n int64) error {
	buffer := bytes.NewBuffer(u.record)
	_, err := io.CopyN(buffer, u.file, n)
	u.record = buffer.Bytes()
	return err
}

func (u *unit) readMarked() error {
	var marker [markerSize]byte
	if _, err := io.ReadFull(u.file, marker[:]); err != nil {
		return err
	}
	size := int64(binary.LittleEndian.Uint32(marker[:]))
	if size > maxRecord || u.fill(size+markerSize) != nil || !bytes.HasSuffix(u.record, marker[:]) {
		return failure(badUnformattedRecord, "Unit %d does not hold a whole unformatted record here", u.number)
	}
	u.record = u.record[:size]
	return nil
}

// beginWriting makes the current record one that is being written.
func (u *unit) beginWriting() error {
	switch {
	case u.afterEnd:
		return failure(writeAfterEndfile, "WRITE after ENDFILE")
	case u.state == reading: // a non-advancing READ leaves its part of the record in place
		if _, err := u.file.Seek(int64(u.position-len(u.record)-1), io.SeekCurrent); err != nil {
			return err
		}
		u.record, u.written, u.state = u.record[:u.position], u.position, writing
	case u.state == between:
		u.reset(writing)
	}
	return nil
}

// put writes to the record at its position.
func (u *unit) put(p []byte) error {
	end := u.position + len(p)
	switch {
	case len(p) == 0:
		return nil
	case u.internal != nil && len(u.internal.records) == 0:
		return errNoRecords
	case (u.length > 0 || u.internal != nil) && int64(end) > u.length:
		return failure(recordWriteOverrun, "Attempt to write %d bytes to position %d in a fixed-size record of %d bytes",
			len(p), u.position, u.length)
	case end > maxRecord:
		return errTooLong
	}
	u.padTo(u.position)
	u.record = append(u.record, p[copy(u.record[u.position:], p):]...)
	u.position = end
	return nil
}

func (u *unit) padTo(size int) {
	filler := []byte{' '}
	if u.form == unformatted {
		filler[0] = 0
	}
	u.record = append(u.record, bytes.Repeat(filler, max(size-len(u.record), 0))...)
}

// writeTo sends the record to the file, as far as end.
func (u *unit) writeTo(end int) error {
	_, err := u.file.Write(u.record[u.written:end])
	u.written, u.lastWritten = end, u.access == sequential
	return err
}

// finishRecord moves past the current record.
func (u *unit) finishRecord() error {
	defer u.reset(between)
	switch {
	case u.state != writing:
		return nil
	case u.internal != nil:
		if len(u.internal.records) == 0 {
			return errNoRecords
		}
		u.padTo(int(u.length))
		u.internal.host.Store(u.internal.records[0], u.record)
		u.internal.records = u.internal.records[1:]
		return nil
	case u.access == direct:
		if _, err := u.file.Seek(u.next*u.length, io.SeekStart); err != nil {
			return err
		}
		u.padTo(int(u.length))
		u.next++
	case u.form == formatted:
		u.record = append(u.record, '\n')
	case u.access == sequential:
		marker := binary.LittleEndian.AppendUint32(nil, uint32(len(u.record)))
		if _, err := u.file.Write(marker); err != nil {
			return err
		}
		u.record = append(u.record, marker...)
	}
	return u.writeTo(len(u.record))
}

// settle finishes the current record, and ends a sequential file that was last written.
func (u *unit) settle() error {
	if u.access == stream { // its last record needs no end
		u.reset(between)
	}
	if err := u.finishRecord(); err != nil || !u.lastWritten {
		return err
	}
	return u.truncate()
}

func (u *unit) truncate() error {
	u.lastWritten = false
	if position, err := u.file.Seek(0, io.SeekCurrent); err == nil && !u.standard {
		return u.file.Truncate(position)
	}
	return nil
}

func (u *unit) close() error {
	if u.standard {
		return u.file.Flush()
	}
	return errors.Join(u.settle(), u.file.Close())
}

func (u *unit) seek(position int64) error {
	if err := u.settle(); err != nil {
		return err
	}
	u.afterEnd, u.next = false, 0
	_, err := u.file.Seek(position, io.SeekStart)
	return err
}

func (u *unit) rewind() error {
	if u.access == direct {
		return failure(rewindNonSequential, "REWIND(UNIT=%d) on non-sequential file", u.number)
	}
	if err := u.seek(0); !u.standard {
		return err
	}
	return nil
}

func (u *unit) endfile() error {
	switch {
	case u.access == direct:
		return failure(endfileDirect, "ENDFILE(UNIT=%d) on direct-access file", u.number)
	case !u.writable:
		return failure(endfileUnwritable, "ENDFILE(UNIT=%d) on read-only file", u.number)
	}
	u.afterEnd = u.access == sequential
	return errors.Join(u.finishRecord(), u.truncate())
}

func (u *unit) backspace() error {
	if u.access == direct || u.access == stream && u.form == unformatted {
		return failure(backspaceNonSequential, "BACKSPACE(UNIT=%d) on direct-access file or unformatted stream", u.number)
	}
	if u.afterEnd {
		u.afterEnd = false
		return nil
	}
	if err := u.settle(); err != nil {
		return err
	}
	end, err := u.file.Seek(0, io.SeekCurrent)
	if err != nil || end == 0 {
		return err
	}
	start, err := u.startOfRecord(end)
	if err != nil {
		return err
	}
	return u.seek(start)
}

// startOfRecord finds the record that ends at end.
func (u *unit) startOfRecord(end int64) (int64, error) {
	readBefore := func(end, size int64) ([]byte, error) {
		if _, err := u.file.Seek(end-size, io.SeekStart); err != nil {
			return nil, err
		}
		p := make([]byte, size)
		_, err := io.ReadFull(u.file, p)
		return p, err
	}
	if u.form == unformatted {
		marker, err := readBefore(end, markerSize)
		if err != nil {
			return 0, err
		}
		return end - int64(binary.LittleEndian.Uint32(marker)) - 2*markerSize, nil
	}
	const step = 1024
	for end--; end > 0; end -= step {
		p, err := readBefore(end, min(end, step))
		if i := bytes.LastIndexByte(p, '\n'); i >= 0 || err != nil {
			return end - int64(len(p)-i-1), err
		}
	}
	return 0, nil
}
