package fortran

import (
	"errors"
	"io"
	"slices"
	"strings"
)

// A Verb is a kind of statement. rt/src/fortran/io.c lists them in this order.
type Verb int

const (
	Read Verb = iota
	Write
	Open
	Close
	Flush
	Backspace
	Endfile
	Rewind
	Inquire
	Measure // INQUIRE(IOLENGTH=)
	Wait
)

// A Style says how a READ or a WRITE converts its items.
type Style int

const (
	Unformatted Style = iota
	Listed
	Formatted
)

// A Target says what a statement names.
type Target int

const (
	Number  Target = iota // a unit
	NewUnit               // NEWUNIT=
	Text                  // a character scalar: an internal file, or the name of a file
	Array                 // the descriptor of an internal file
)

// A request is the structure that starts a statement; every field is a word.
type request struct {
	verb                 Verb
	style                Style
	target               Target
	unit, length         int64 // the number, or an address and the length of the text there
	format, formatLength int64
	formatArray          int64 // a descriptor, in place of the two before
	file, line           int64
}

// The specifiers with which a statement catches conditions.
const (
	catchAll = 1 << iota // IOSTAT=
	catchError
	catchEnd
	catchRecordEnd
)

type statement struct {
	*Runtime
	request
	unit     *unit
	modes    modes
	keywords map[string]string // the specifiers, in upper case but for FILE
	numbers  map[string]int64
	catches  int64
	err      error

	started   bool // the specifiers have taken effect
	finished  bool
	advancing bool
	count     int64 // of characters read for SIZE=, or of bytes for IOLENGTH=
	control   formatControl
	list      listState
	scratch   []byte
}

// Begin starts the statement that the request at address describes, and returns
// its handle. It returns 0 if another statement is using the unit.
func (r *Runtime) Begin(address uint64) int {
	w := r.words(address, 10)
	s := &statement{Runtime: r, advancing: true,
		request: request{Verb(w[0]), Style(w[1]), Target(w[2]), w[3], w[4], w[5], w[6], w[7], w[8], w[9]}}
	if s.unit = r.unitOf(s.request); s.unit != nil && s.verb != Inquire {
		if s.unit.owner != nil {
			return 0
		}
		s.unit.owner = s
	}
	if !slices.Contains(r.statements, nil) {
		r.statements = append(r.statements, nil)
	}
	i := slices.Index(r.statements, nil)
	r.statements[i] = s
	return i + 1
}

func (r *Runtime) unitOf(q request) *unit {
	variable := item{address: uint64(q.unit), size: q.length}
	switch {
	case q.verb == Measure || q.target == NewUnit:
		return nil
	case q.target == Number:
		return r.units[int(q.unit)]
	case q.verb == Inquire:
		return r.connectedTo(strings.TrimRight(r.text(variable.address, variable.size), " "))
	case q.target == Array:
		variable = r.describe(variable.address)
	}
	return &unit{form: formatted, readable: true, writable: true, wide: variable.category == unsupported, length: min(max(variable.size, 0), maxRecord),
		internal: &internalFile{r.host, slices.Collect(variable.elements)}}
}

var errHandle = errors.New("no Fortran I/O statement has this handle")

func (r *Runtime) statement(handle int) (*statement, error) {
	if handle < 1 || handle > len(r.statements) || r.statements[handle-1] == nil {
		return nil, errHandle
	}
	return r.statements[handle-1], nil
}

// perform does a step of a statement, once its specifiers have taken effect and
// if nothing has failed. It reports whether all is still well.
func (r *Runtime) perform(handle int, step func(*statement) error) (bool, error) {
	s, err := r.statement(handle)
	if err != nil {
		return false, err
	}
	if !s.started {
		s.started, s.err = true, s.start()
	}
	if s.err == nil {
		s.err = step(s)
	}
	if s.err == nil {
		return true, nil
	}
	c, catcher := s.condition(), int64(catchError)
	switch c.status {
	case endOfFile:
		catcher = catchEnd
	case endOfRecord:
		catcher = catchRecordEnd
	}
	if s.catches&(catchAll|catcher) == 0 {
		if u := s.unit; u != nil && u.standard && u.state == writing {
			_ = u.writeTo(len(u.record)) // what was written helps to find the error
		}
		return false, &Fatal{r.host.CString(uint64(s.file)), int(s.line), c.message}
	}
	return false, nil
}

func (s *statement) condition() condition {
	if s.err == nil {
		return condition{}
	}
	if c, ok := errors.AsType[*condition](s.err); ok {
		return *c
	}
	number, text := s.host.Errno(s.err)
	return condition{status(number), text}
}

// Specify gives a statement a specifier that is a number, such as REC. The
// specifier CATCH is the set of conditions that the statement catches.
func (r *Runtime) Specify(handle int, name string, value int64) error {
	s, err := r.statement(handle)
	switch {
	case err != nil:
		return err
	case name == "CATCH":
		s.catches = value
	case s.numbers == nil:
		s.numbers = map[string]int64{name: value}
	default:
		s.numbers[name] = value
	}
	return nil
}

// SpecifyText gives a statement a specifier that is text, such as STATUS.
func (r *Runtime) SpecifyText(handle int, name string, address uint64, length int64) error {
	s, err := r.statement(handle)
	if err != nil {
		return err
	}
	if s.keywords == nil {
		s.keywords = map[string]string{}
	}
	if s.keywords[name] = strings.TrimRight(r.text(address, length), " "); name != "FILE" {
		s.keywords[name] = strings.ToUpper(s.keywords[name])
	}
	return nil
}

// choose sets *result to the meaning of a specifier, if the statement has it.
func choose[T any](s *statement, name string, result *T, meanings map[string]T) error {
	word, given := s.keywords[name]
	if meaning, known := meanings[word]; given && known {
		*result = meaning
	} else if given {
		return failure(errorInKeyword, "Invalid %s='%s'", name, word)
	}
	return nil
}

var (
	delimiters = map[string]byte{"NONE": 0, "APOSTROPHE": '\'', "QUOTE": '"'}
	roundings  = map[string]byte{"UP": 'U', "DOWN": 'D', "ZERO": 'Z', "NEAREST": 'N', "COMPATIBLE": 'C', "PROCESSOR_DEFINED": 0}
)

func (s *statement) chooseModes(m *modes) error {
	if s.keywords == nil {
		return nil
	}
	return errors.Join(
		choose(s, "BLANK", &m.blankZero, map[string]bool{"NULL": false, "ZERO": true}),
		choose(s, "DECIMAL", &m.comma, map[string]bool{"POINT": false, "COMMA": true}),
		choose(s, "PAD", &m.noPad, map[string]bool{"YES": false, "NO": true}),
		choose(s, "SIGN", &m.plus, map[string]bool{"PLUS": true, "SUPPRESS": false, "PROCESSOR_DEFINED": false}),
		choose(s, "ADVANCE", &s.advancing, map[string]bool{"YES": true, "NO": false}),
		choose(s, "DELIM", &m.delimiter, delimiters),
		choose(s, "ROUND", &m.rounding, roundings))
}

// start does all of a statement but its items.
func (s *statement) start() error {
	switch s.verb {
	case Read, Write:
		return s.startTransfer()
	case Open:
		return s.open()
	case Close:
		return s.close()
	case Flush:
		if s.unit != nil {
			return s.unit.file.Flush()
		}
		if s.request.unit < 0 {
			return failure(badFlushUnit, "FLUSH of unit %d, which is not connected", s.request.unit)
		}
	case Backspace:
		if s.unit == nil {
			return failure(badBackspaceUnit, "BACKSPACE of unit %d, which is not connected", s.request.unit)
		}
		return s.unit.backspace()
	case Endfile, Rewind:
		if err := s.connectByDefault(); err != nil {
			return err
		}
		if s.verb == Rewind {
			return s.unit.rewind()
		}
		return s.unit.endfile()
	}
	return nil
}

func (s *statement) startTransfer() error {
	if err := s.connectByDefault(); err != nil {
		return err
	}
	u, wanted := s.unit, formatted
	if s.style == Unformatted {
		wanted = unformatted
	}
	if u.form == undecided {
		u.form = wanted
	}
	switch {
	case u.wide:
		return errUnsupported
	case u.form != wanted && wanted == formatted:
		return failure(unitIsUnformatted, "Formatted I/O on unformatted file")
	case u.form != wanted:
		return failure(unitIsFormatted, "Unformatted I/O on formatted file")
	case s.style == Listed && u.access == direct:
		return failure(listOnDirectAccess, "List-directed or NAMELIST I/O on direct-access file")
	case s.verb == Read && !u.readable:
		return failure(readFromWriteOnly, "Attempted input from write-only file")
	case s.verb == Write && !u.writable:
		return failure(writeToReadOnly, "Attempted output to read-only file")
	}
	s.modes = u.modes
	if err := errors.Join(s.chooseModes(&s.modes), s.locate(), s.startFormat()); err != nil {
		return err
	}
	switch {
	case s.verb == Write:
		return u.beginWriting()
	case s.isRawStream():
		return u.settle()
	}
	return u.beginReading()
}

func (s *statement) isRawStream() bool { return s.style == Unformatted && s.unit.access == stream }

// locate obeys REC= and POS=.
func (s *statement) locate() error {
	u := s.unit
	record, hasRecord := s.numbers["REC"]
	position, hasPosition := s.numbers["POS"]
	switch {
	case hasRecord != (u.access == direct):
		return failure(genericError, "REC= goes with ACCESS='DIRECT', and only with it")
	case hasRecord && record < 1:
		return failure(genericError, "REC=%d is invalid", record)
	case hasRecord:
		u.next = record - 1
	case hasPosition && (u.access != stream || position < 1):
		return failure(genericError, "POS=%d needs ACCESS='STREAM' and a positive value", position)
	case hasPosition:
		if err := u.seek(position - 1); err != nil {
			return err
		}
	}
	return nil
}

// Transfer reads or writes a scalar whose type has a code of ISO_Fortran_binding.h.
func (r *Runtime) Transfer(handle int, address uint64, code byte, size int64) (bool, error) {
	return r.perform(handle, func(s *statement) error {
		return s.transfer(item{address: address, category: categoryOf(code), size: size})
	})
}

// TransferArray reads or writes what a descriptor describes.
func (r *Runtime) TransferArray(handle int, descriptor uint64) (bool, error) {
	return r.perform(handle, func(s *statement) error { return s.transfer(r.describe(descriptor)) })
}

func (s *statement) transfer(it item) error {
	if s.style == Unformatted && it.category != unsupported && it.size >= 0 {
		it.category = character // the bytes go as they lie, padding and all
		for len(it.dims) > 0 && it.dims[0].stride == it.size && it.dims[0].extent <= maxRecord/max(it.size, 1) {
			it.size, it.dims = it.size*max(it.dims[0].extent, 0), it.dims[1:]
		}
	}
	return s.eachScalar(it, 0, s.transferScalar)
}

func (s *statement) transferScalar(it item) error {
	if s.verb == Measure {
		s.count += it.size
		return nil
	}
	s.scratch = slices.Grow(s.scratch[:0], int(it.size))[:it.size]
	d := datum{it.category, s.scratch}
	switch s.verb {
	case Read:
		given, err := s.readDatum(d)
		if given {
			s.host.Store(it.address, d.bytes)
		}
		return err
	case Write:
		if !s.host.Load(it.address, d.bytes) {
			return errFault
		}
		return s.writeDatum(d)
	}
	return failure(genericError, "This statement takes no items")
}

func (s *statement) writeDatum(d datum) error {
	switch s.style {
	case Unformatted:
		return s.unit.put(d.bytes)
	case Listed:
		return s.writeListed(d)
	}
	return s.editEach(d, s.writeEdited)
}

// readDatum reports whether the input gave d a value.
func (s *statement) readDatum(d datum) (bool, error) {
	u := s.unit
	switch {
	case s.style == Listed:
		return s.readListed(d)
	case s.style == Formatted:
		err := s.editEach(d, s.readEdited)
		return err == nil || err == errEndOfRecord && !s.modes.noPad, err
	case s.isRawStream():
		_, err := io.ReadFull(u.file, d.bytes)
		if err == io.EOF || err == io.ErrUnexpectedEOF {
			err = errEndOfFile
		}
		return err == nil, err
	case u.position+len(d.bytes) > len(u.record):
		return false, failure(recordReadOverrun, "Attempt to read %d bytes at position %d in a record of %d bytes",
			len(d.bytes), u.position, len(u.record))
	}
	u.position += copy(d.bytes, u.record[u.position:])
	return true, nil
}

// nextRecord moves to the start of the next record.
func (s *statement) nextRecord() error {
	if err := s.unit.finishRecord(); err != nil {
		return err
	}
	if s.verb == Read {
		return s.unit.beginReading()
	}
	return s.unit.beginWriting()
}

// finish ends the last record of a transfer, once.
func (s *statement) finish() error {
	if s.verb > Write || s.finished {
		return nil
	}
	if s.finished = true; s.style == Formatted {
		if _, err := s.nextEdit(true); err != nil {
			return err
		}
	}
	u := s.unit
	if s.advancing || u.internal != nil {
		return u.finishRecord()
	}
	if u.leftLimit = u.position; s.verb == Read {
		return nil
	}
	u.padTo(u.position)
	return u.writeTo(u.position)
}

// Count returns the value of SIZE= or IOLENGTH=, or the unit that OPEN chose.
func (r *Runtime) Count(handle int) (count int64, err error) {
	if _, err = r.perform(handle, (*statement).finish); err == nil {
		count = r.statements[handle-1].count
	}
	return count, err
}

// Message stores the value of IOMSG=, if there is one.
func (r *Runtime) Message(handle int, address uint64, length int64) error {
	ok, err := r.perform(handle, (*statement).finish)
	if !ok && err == nil {
		r.storeText(address, length, r.statements[handle-1].condition().message)
	}
	return err
}

func (r *Runtime) storeText(address uint64, length int64, text string) {
	size := int(min(max(length, 0), maxRecord))
	r.host.Store(address, append([]byte(text), strings.Repeat(" ", max(size-len(text), 0))...)[:size])
}

// End finishes a statement, and returns the value of IOSTAT=.
func (r *Runtime) End(handle int) (int, error) {
	if _, err := r.perform(handle, (*statement).finish); err != nil {
		return 0, err
	}
	s := r.statements[handle-1]
	if u := s.unit; u != nil && u.owner == s {
		if u.owner = nil; s.err != nil && s.verb <= Write {
			_ = u.finishRecord() // the first error is the one to report
		}
	}
	r.statements[handle-1] = nil
	return int(s.condition().status), nil
}
