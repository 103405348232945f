// Package fortran is the host side of Fortran's input and output: units, formats,
// and list-directed, namelist and unformatted transfers. It aims to read and
// write the same bytes as flang's own runtime, with the same IOSTAT values.
//
// A statement is a run of calls: [Runtime.Begin], its specifiers, its items, and
// [Runtime.End]. The first error makes the rest do nothing. One that the
// statement has no specifier to catch is a [*Fatal].
package fortran

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
)

// A Host gives the memory of the program, and the files that it may reach.
type Host interface {
	// Load fills p, and reports whether the program can go on.
	Load(address uint64, p []byte) bool
	Store(address uint64, p []byte)
	CString(address uint64) string

	// Standard returns the stream of descriptor 0, 1 or 2, or nil if it is closed.
	Standard(descriptor int) File
	Open(path string, how Opening) (File, error)
	OpenScratch() (File, error)
	Remove(path string) error
	// Size returns the size of a file, or an error if there is none.
	Size(path string) (int64, error)
	// Errno returns the number and the text that the C library has for an error.
	Errno(err error) (int, string)
}

// An Opening says how to open a file.
type Opening struct{ Read, Write, Create, Exclusive, Truncate bool }

// A File is a buffered stream. Seek and Truncate fail on one that has no position.
type File interface {
	io.ReadWriteSeeker
	io.Closer
	// ReadLine appends to p all up to and with the next line end.
	ReadLine(p []byte) ([]byte, error)
	Truncate(size int64) error
	Flush() error
}

// A Runtime holds the units and the unfinished statements of one program.
type Runtime struct {
	host       Host
	units      map[int]*unit
	statements []*statement // by handle, less 1; nil where finished
	formats    map[string]*format
}

// New returns a Runtime in which units 0, 5 and 6 are the standard streams.
func New(host Host) *Runtime {
	r := &Runtime{host: host, units: map[int]*unit{}, formats: map[string]*format{}}
	for descriptor, number := range []int{5, 6, 0} {
		if file := host.Standard(descriptor); file != nil {
			r.units[number] = &unit{number: number, file: file, standard: true, form: formatted,
				readable: descriptor == 0, writable: descriptor != 0}
		}
	}
	return r
}

// Close closes the units.
func (r *Runtime) Close() (err error) {
	for _, number := range slices.Sorted(maps.Keys(r.units)) {
		err = errors.Join(err, r.units[number].close())
	}
	clear(r.units)
	return err
}

// A Fatal is an error that the program does not catch.
type Fatal struct {
	File    string
	Line    int
	Message string
}

func (f *Fatal) Error() string {
	return fmt.Sprintf("fatal Fortran runtime error(%s:%d): %s", f.File, f.Line, f.Message)
}

// A status is a value of IOSTAT. Those from 1 to 255 are the C library's.
type status int

const (
	endOfFile              status = -1
	endOfRecord            status = -2
	genericError           status = 1001
	recordWriteOverrun     status = 1002
	recordReadOverrun      status = 1003
	internalWriteOverrun   status = 1004
	errorInFormat          status = 1005
	errorInKeyword         status = 1006
	endfileDirect          status = 1007
	endfileUnwritable      status = 1008
	badRecordLength        status = 1009
	writeToReadOnly        status = 1012
	readFromWriteOnly      status = 1013
	backspaceNonSequential status = 1014
	rewindNonSequential    status = 1016
	writeAfterEndfile      status = 1017
	unitIsUnformatted      status = 1018
	unitIsFormatted        status = 1019
	listOnDirectAccess     status = 1020
	shortRead              status = 1025
	badUnformattedRecord   status = 1027
	badRealInput           status = 1030
	badScaleFactor         status = 1031
	bitsOverflow           status = 1034
	integerOverflow        status = 1035
	alreadyConnected       status = 1037
	badBackspaceUnit       status = 1041
	badUnitNumber          status = 1042
	badFlushUnit           status = 1043
	badSeparator           status = 1046
)

// A condition is an error, or the end of a file or record.
type condition struct {
	status  status
	message string
}

func (c *condition) Error() string { return c.message }

func failure(code status, format string, args ...any) error {
	return &condition{code, fmt.Sprintf(format, args...)}
}

var (
	errEndOfFile   = failure(endOfFile, "End of file during input")
	errEndOfRecord = failure(endOfRecord, "End of record during non-advancing input")
	errNoRecords   = failure(internalWriteOverrun, "Internal write overran available records")
	errUnsupported = failure(genericError, "I/O of this kind of data is not supported")
	errFault       = failure(genericError, "An I/O item lies outside the program's memory")
)

// maxRecord limits a record, a field and one element of an item, in bytes.
const maxRecord = 1 << 30

var errTooLong = failure(recordWriteOverrun, "A record is longer than the limit of %d bytes", maxRecord)
