package fortran

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
)

// connectedTo returns the unit that is connected to a file, or nil.
func (r *Runtime) connectedTo(path string) *unit {
	for _, u := range r.units {
		if u.path != "" && filepath.Clean(u.path) == filepath.Clean(path) {
			return u
		}
	}
	return nil
}

func defaultPath(number int) string { return fmt.Sprint("fort.", number) }

// connectByDefault opens fort.N for a statement whose unit is not connected.
func (s *statement) connectByDefault() error {
	if s.unit != nil {
		return nil
	}
	number := int(s.request.unit)
	if number < 0 {
		return failure(badUnitNumber, "Unit %d is negative and not connected", number)
	}
	return s.connect(&unit{number: number, path: defaultPath(number)}, Opening{Create: true, Truncate: s.verb == Write})
}

// connect opens the file of u. With neither action asked for, it takes those allowed.
func (s *statement) connect(u *unit, how Opening) (err error) {
	actions := [][2]bool{{how.Read, how.Write}}
	if !how.Read && !how.Write {
		actions = [][2]bool{{true, true}, {true, false}, {false, true}}
	}
	for _, action := range actions {
		how.Read, how.Write = action[0], action[1]
		if u.path == "" {
			u.file, err = s.host.OpenScratch()
		} else {
			u.file, err = s.host.Open(u.path, how)
		}
		if err == nil {
			u.readable, u.writable, u.owner = how.Read, how.Write, s
			s.units[u.number], s.unit = u, u
			return nil
		}
	}
	return err
}

var (
	accesses = map[string]access{"SEQUENTIAL": sequential, "APPEND": sequential, "DIRECT": direct, "STREAM": stream}
	forms    = map[string]form{"FORMATTED": formatted, "UNFORMATTED": unformatted}
	statuses = map[string]Opening{
		"OLD": {}, "SCRATCH": {}, "UNKNOWN": {Create: true},
		"NEW": {Create: true, Exclusive: true}, "REPLACE": {Create: true, Truncate: true},
	}
	actions = map[string]Opening{"READ": {Read: true}, "WRITE": {Write: true}, "READWRITE": {Read: true, Write: true}}
)

func (s *statement) open() error {
	path, named := s.keywords["FILE"]
	scratch := s.keywords["STATUS"] == "SCRATCH"
	if old := s.unit; old != nil {
		if !scratch && (!named || s.connectedTo(path) == old) {
			return errors.Join(s.chooseModes(&old.modes), s.position())
		}
		if err := s.disconnect(); err != nil {
			return err
		}
	}
	u := &unit{number: int(s.request.unit), length: s.numbers["RECL"]}
	if s.target == NewUnit {
		for u.number = -2; s.units[u.number] != nil; u.number-- {
		}
		s.count = int64(u.number)
	} else if u.number < 0 {
		return failure(badUnitNumber, "Unit %d is negative and not connected", u.number)
	}
	if !scratch {
		u.path = cmp.Or(path, defaultPath(u.number))
	}
	how, action := statuses["UNKNOWN"], Opening{}
	err := errors.Join(choose(s, "ACCESS", &u.access, accesses), choose(s, "FORM", &u.form, forms),
		choose(s, "STATUS", &how, statuses), choose(s, "ACTION", &action, actions), s.chooseModes(&u.modes),
		choose(s, "CONVERT", new(bool), map[string]bool{"NATIVE": true, "LITTLE_ENDIAN": true, "UNKNOWN": true}))
	_, hasLength := s.numbers["RECL"]
	switch other := s.connectedTo(u.path); {
	case err != nil:
		return err
	case scratch && named:
		return failure(genericError, "FILE= may not appear on OPEN with STATUS='SCRATCH'")
	case other != nil:
		return failure(alreadyConnected, "OPEN(UNIT=%d,FILE='%s'): file is already connected to unit %d", u.number, u.path, other.number)
	case u.length > maxRecord && u.access == direct, u.length <= 0 && (hasLength || u.access == direct):
		return failure(badRecordLength, "OPEN(UNIT=%d): RECL= must be from 1 to %d", u.number, maxRecord)
	case u.form == undecided && u.access != sequential:
		u.form = unformatted
	}
	how.Read, how.Write = action.Read, action.Write
	if err := s.connect(u, how); err != nil {
		return err
	}
	return s.position()
}

// position obeys POSITION=.
func (s *statement) position() error {
	switch word := s.keywords["POSITION"]; {
	case word == "APPEND" || s.keywords["ACCESS"] == "APPEND":
		_, err := s.unit.file.Seek(0, io.SeekEnd)
		return err
	case word == "REWIND":
		return s.unit.rewind()
	}
	return choose(s, "POSITION", new(bool), map[string]bool{"ASIS": true})
}

func (s *statement) disconnect() error {
	delete(s.units, s.unit.number)
	return s.unit.close()
}

func (s *statement) close() error {
	remove := false
	if err := choose(s, "STATUS", &remove, map[string]bool{"KEEP": false, "DELETE": true}); err != nil || s.unit == nil {
		return err
	}
	if err := s.disconnect(); err != nil || !remove || s.unit.path == "" {
		return err
	}
	return s.host.Remove(s.unit.path)
}

// keywordHash is the number by which flang names a specifier of INQUIRE.
func keywordHash(keyword string) uint64 {
	hash := uint64(1)
	for _, letter := range keyword {
		hash = 26*hash + uint64(letter-'A')
	}
	return hash
}

func answer[T any](answers map[string]T, hash uint64) (T, bool) {
	for keyword, value := range answers {
		if keywordHash(keyword) == hash {
			return value, true
		}
	}
	return *new(T), false
}

// Inquire answers one specifier of INQUIRE into size bytes at address. A logical
// is a number there. A specifier that has no value is left alone.
func (r *Runtime) Inquire(handle int, hash, address uint64, size int64) (bool, error) {
	return r.perform(handle, func(s *statement) error {
		if text, ok := answer(s.textAnswers(), hash); ok {
			r.storeText(address, size, text)
		} else if n, ok := answer(s.numberAnswers(), hash); ok {
			bytes := make([]byte, min(max(size, 0), 16))
			for i := range bytes {
				bytes[i] = byte(n >> min(8*i, 63))
			}
			r.host.Store(address, bytes)
		}
		return nil
	})
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// wordFor returns the keyword that has a meaning.
func wordFor[T comparable](meanings map[string]T, meaning T) (word string) {
	for w, m := range meanings {
		if m == meaning {
			word = max(word, w)
		}
	}
	return word
}

// subject returns the path that INQUIRE asks about, if there is one.
func (s *statement) subject() string {
	switch {
	case s.unit != nil:
		return s.unit.path
	case s.target == Text:
		return trimBlanks(s.text(uint64(s.request.unit), s.request.length))
	}
	return ""
}

func (s *statement) textAnswers() map[string]string {
	a := map[string]string{}
	for _, keyword := range []string{"ACCESS", "ACTION", "ASYNCHRONOUS", "BLANK", "DECIMAL", "DELIM", "FORM", "PAD", "POSITION", "ROUND", "SIGN"} {
		a[keyword] = "UNDEFINED"
	}
	for _, keyword := range []string{"DIRECT", "ENCODING", "FORMATTED", "READ", "READWRITE", "SEQUENTIAL", "STREAM", "UNFORMATTED", "WRITE"} {
		a[keyword] = "UNKNOWN"
	}
	if name := s.subject(); name != "" {
		a["NAME"] = name
	}
	u := s.unit
	if u == nil {
		return a
	}
	yes := func(b bool) string { return either(b, "YES", "NO") }
	a["ACCESS"], a["ASYNCHRONOUS"] = wordFor(accesses, u.access), "NO"
	a["ACTION"] = wordFor(actions, Opening{Read: u.readable, Write: u.writable})
	a["READ"], a["WRITE"], a["READWRITE"] = yes(u.readable), yes(u.writable), yes(u.readable && u.writable)
	a["SEQUENTIAL"], a["DIRECT"], a["STREAM"] = yes(u.access == sequential), yes(u.access == direct), yes(u.access == stream)
	a["FORM"], a["FORMATTED"], a["UNFORMATTED"] = "UNFORMATTED", "NO", "YES"
	if u.access != direct {
		position, _ := u.file.Seek(0, io.SeekCurrent)
		a["POSITION"] = either(position == 0, "REWIND", either(position == u.size(), "APPEND", "ASIS"))
	}
	if m := u.modes; u.form != unformatted {
		a["FORM"], a["FORMATTED"], a["UNFORMATTED"], a["ENCODING"] = "FORMATTED", "YES", "NO", "ASCII"
		a["BLANK"], a["DECIMAL"], a["PAD"] = either(m.blankZero, "ZERO", "NULL"), either(m.comma, "COMMA", "POINT"), yes(!m.noPad)
		a["DELIM"], a["ROUND"] = wordFor(delimiters, m.delimiter), wordFor(roundings, cmp.Or(m.rounding, 'N'))
		a["SIGN"] = either(m.plus, "PLUS", "SUPPRESS")
	}
	return a
}

// size returns the size of the file, or -1 if it has none.
func (u *unit) size() int64 {
	here, err := u.file.Seek(0, io.SeekCurrent)
	if err != nil {
		return -1
	}
	size, _ := u.file.Seek(0, io.SeekEnd)
	_, _ = u.file.Seek(here, io.SeekStart)
	return size
}

func (s *statement) numberAnswers() map[string]int64 {
	a := map[string]int64{"PENDING": 0, "OPENED": 0, "NUMBER": -1, "RECL": -1, "SIZE": -1,
		"NAMED": either[int64](s.subject() != "", 1, 0), "EXIST": either[int64](s.request.unit >= 0, 1, 0)}
	u := s.unit
	if u == nil {
		if s.target == Text {
			size, err := s.host.Size(s.subject())
			a["EXIST"], a["SIZE"] = either[int64](err == nil, 1, 0), either(err == nil, size, -1)
		}
		return a
	}
	position, _ := u.file.Seek(0, io.SeekCurrent)
	a["EXIST"], a["OPENED"], a["NUMBER"], a["SIZE"], a["POS"] = 1, 1, int64(u.number), u.size(), position+1
	a["RECL"] = either(u.access == stream, -2, cmp.Or(u.length, math.MaxInt32))
	if u.access == direct {
		a["NEXTREC"] = u.next + 1
	}
	return a
}
