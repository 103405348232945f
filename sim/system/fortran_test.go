package system

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/weft/weft/sim/system/fortran"
)

// The tests of package rt compare Fortran's I/O with flang's runtime, through whole programs.

// Type codes of ISO_Fortran_binding.h.
const integerCode, doubleCode, complexCode, textCode = 10, 28, 35, 40

// beginInternal starts a statement on an internal file, with IOSTAT=. With no format it is list-directed.
func (g *fakeGuest) beginInternal(t require.TestingT, verb fortran.Verb, address uint64, length int, format string) uint64 {
	style := fortran.Formatted
	if format == "" {
		style = fortran.Listed
	}
	request := g.words(uint64(verb), uint64(style), uint64(fortran.Text), address, uint64(length),
		g.text(format), uint64(len(format)), 0, g.text("a.f"), 1)
	handle := uint64(g.call(t, "BEGIN_IO", request))
	g.call(t, "SPECIFY", handle, g.text("CATCH"), 1)
	return handle
}

func TestListedRealsReadBackExactly(t *testing.T) {
	g := newGuest(t, Config{})
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64().Draw(t, "x")
		const length = 30
		line := g.place(make([]byte, length))
		handle := g.beginInternal(t, fortran.Write, line, length, "")
		g.call(t, "TRANSFER", handle, g.words(math.Float64bits(x)), doubleCode, 8)
		require.Zero(t, g.call(t, "END_IO", handle))
		back, err := strconv.ParseFloat(strings.TrimSpace(string(g.memory[line:line+length])), 64)
		require.NoError(t, err)
		assert.Equal(t, x, back)
	})
}

func TestABadHandleStopsTheProgram(t *testing.T) {
	_, err := newGuest(t, Config{}).try("END_IO", 7)
	assert.ErrorContains(t, err, "no Fortran I/O statement")
}

// Whatever the format and the input, a statement with IOSTAT= ends with a status.
func FuzzFortranTransfer(f *testing.F) {
	f.Add("(2(i3,1p,e12.4e2),:,t5,'a''b',3hxyz/*(g0,a))", " 12 1.5e3")
	f.Add("", "2*3, (1,2) 'a''b' /")
	f.Add("(99(99(x)),en0.0,ex9.2,z0,l0)", "nan(1)")
	f.Add("(*())", "0")
	f.Add("&", "&g a(1:2) = 1 2 /")
	f.Fuzz(func(t *testing.T, format, input string) {
		if longNumber.MatchString(format) {
			return // fields may be a gigabyte wide
		}
		g := newGuest(t, Config{})
		for _, verb := range []fortran.Verb{fortran.Read, fortran.Write} {
			handle := g.beginInternal(t, verb, g.text(input), len(input), strings.TrimPrefix(format, "&"))
			if format == "&" {
				array := g.words(g.words(1, 2, 3), 8, integerCode<<40|1<<32, 1, 3, 8)
				g.call(t, "TRANSFER_GROUP", handle, g.words(g.text("g"), 1, g.words(g.text("a"), array)))
			}
			for _, item := range [][2]uint64{{integerCode, 8}, {doubleCode, 8}, {complexCode, 16}, {textCode, 5}} {
				g.call(t, "TRANSFER", handle, g.words(math.Float64bits(-12.5), 0), item[0], item[1])
			}
			assert.GreaterOrEqual(t, g.call(t, "END_IO", handle), int64(-2))
		}
	})
}

var longNumber = regexp.MustCompile(`(\d\s*){5}`)
