package object

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
)

// The layout of an archive, in the GNU and BSD variants of ar.
const (
	archiveMagic = "!<arch>\n"
	thinMagic    = "!<thin>\n"

	headerSize         = 60
	nameEnd            = 16
	sizeStart, sizeEnd = 48, 58
	headerEnd          = "`\n"
)

var errDamagedArchive = errors.New("the archive is truncated or damaged")

// A Member is one file of an archive.
type Member struct {
	Name string
	Data []byte
}

// IsArchive reports whether data starts like an archive.
func IsArchive(data []byte) bool {
	return bytes.HasPrefix(data, []byte(archiveMagic)) || bytes.HasPrefix(data, []byte(thinMagic))
}

// Members returns the files of an archive, without its symbol table.
func Members(archive []byte) (members []Member, err error) {
	rest, ok := bytes.CutPrefix(archive, []byte(archiveMagic))
	if !ok {
		return nil, errors.New("thin archives are not supported; run ar without T")
	}
	var longNames []byte
	for len(rest) > 0 {
		var m Member
		if m, rest, err = nextMember(rest); err != nil {
			return nil, err
		}
		if m.Name == "//" {
			longNames = m.Data
		} else if m = m.withFullName(longNames); m.Name != "" && m.Name != "/SYM64" && !strings.HasPrefix(m.Name, "__.SYMDEF") {
			members = append(members, m)
		}
	}
	return members, nil
}

func nextMember(data []byte) (m Member, rest []byte, err error) {
	if len(data) < headerSize || string(data[sizeEnd:headerSize]) != headerEnd {
		return m, nil, errDamagedArchive
	}
	size, err := strconv.Atoi(strings.TrimSpace(string(data[sizeStart:sizeEnd])))
	if rest = data[headerSize:]; err != nil || size < 0 || size > len(rest) {
		return m, nil, errDamagedArchive
	}
	padded := min(size+size%2, len(rest))
	return Member{strings.TrimSpace(string(data[:nameEnd])), rest[:size]}, rest[padded:], nil
}

// withFullName resolves a name too long for the header. GNU's "/12" is an offset
// into a table; BSD's "#1/12" is the length of a name that precedes the data.
func (m Member) withFullName(longNames []byte) Member {
	if n, ok := numberAfter(m.Name, "#1/", len(m.Data)); ok {
		return Member{strings.TrimRight(string(m.Data[:n]), "\x00"), m.Data[n:]}
	}
	if n, ok := numberAfter(m.Name, "/", len(longNames)); ok {
		name, _, _ := bytes.Cut(longNames[n:], []byte("\n"))
		m.Name = string(name)
	}
	return Member{strings.TrimSuffix(m.Name, "/"), m.Data}
}

func numberAfter(name, prefix string, limit int) (int, bool) {
	digits, found := strings.CutPrefix(name, prefix)
	n, err := strconv.Atoi(digits)
	return n, found && err == nil && 0 <= n && n <= limit
}
