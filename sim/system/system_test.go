package system

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// The tests of package rt compare these services with glibc, through whole programs.
// Those here cover what a native program cannot show.

var errWild = errors.New("wild address")

// A fakeGuest has memory from address 1, and records what it is told of its heap.
type fakeGuest struct {
	system *System
	memory []byte
	events []string
}

func newGuest(t testing.TB, config Config) *fakeGuest {
	g := &fakeGuest{system: New(config), memory: []byte{0}}
	t.Cleanup(func() { assert.NoError(t, g.system.Close()) })
	return g
}

func (g *fakeGuest) at(address uint64, size int) ([]byte, error) {
	if address == 0 || address > uint64(len(g.memory)) || size > len(g.memory[address:]) {
		return nil, errWild
	}
	return g.memory[address:], nil
}

func (g *fakeGuest) Read(address uint64, p []byte) error {
	memory, err := g.at(address, len(p))
	copy(p, memory)
	return err
}

func (g *fakeGuest) Write(address uint64, p []byte) error {
	memory, err := g.at(address, len(p))
	copy(memory, p)
	return err
}

func (g *fakeGuest) CString(address uint64, limit int) (string, error) {
	memory, err := g.at(address, 1)
	text, _, _ := bytes.Cut(memory[:min(limit, len(memory))], []byte{0})
	return string(text), err
}

func (g *fakeGuest) GrowHeap(uint64) uint64 { return 0 }
func (g *fakeGuest) Bookkeeping(on bool)    { g.events = append(g.events, fmt.Sprint("bookkeeping ", on)) }
func (g *fakeGuest) Elapsed() time.Duration { return time.Millisecond }

func (g *fakeGuest) Allocated(address, size uint64) {
	g.events = append(g.events, fmt.Sprint("allocated ", address, size))
}

func (g *fakeGuest) Freed(address uint64) error {
	g.events = append(g.events, fmt.Sprint("freed ", address))
	return nil
}

func (g *fakeGuest) place(data []byte) uint64 {
	g.memory = append(g.memory, data...)
	return uint64(len(g.memory) - len(data))
}

func (g *fakeGuest) text(s string) uint64 { return g.place(append([]byte(s), 0)) }

func (g *fakeGuest) words(words ...uint64) uint64 {
	data, _ := binary.Append(nil, binary.LittleEndian, words)
	return g.place(data)
}

// list returns a va_list whose arguments are all in the overflow area.
func (g *fakeGuest) list(args ...uint64) uint64 { return g.words(176<<32|48, g.words(args...), 0) }

func (g *fakeGuest) try(name string, args ...uint64) (Result, error) {
	number := slices.IndexFunc(services, func(s service) bool { return s.name == name })
	return g.system.Call(g, uint64(number), [5]uint64(append(args, 0, 0, 0, 0, 0)))
}

func (g *fakeGuest) call(t require.TestingT, name string, args ...uint64) int64 {
	result, err := g.try(name, args...)
	require.NoError(t, err)
	return int64(result.Value)
}

func TestServiceNumbersAgreeWithTheRuntime(t *testing.T) {
	header, err := os.ReadFile("../../rt/src/service.h")
	require.NoError(t, err)
	var theirs, ours []string
	for _, match := range regexp.MustCompile(`(?m)^  SERVICE_(\w+),`).FindAllStringSubmatch(string(header), -1) {
		theirs = append(theirs, match[1])
	}
	for _, s := range services {
		ours = append(ours, s.name)
	}
	assert.Equal(t, theirs, ours)
	_, err = newGuest(t, Config{}).try("NONE")
	assert.ErrorContains(t, err, "unknown service")
}

func TestStartBlock(t *testing.T) {
	const top = 1000
	block, argv, envp := Config{Args: []string{"p", ""}, Env: []string{"A=b"}}.StartBlock(top)
	require.LessOrEqual(t, argv+uint64(len(block)), uint64(top))
	assert.Zero(t, argv%16)
	list := func(address uint64) (texts []string) {
		for ; binary.LittleEndian.Uint64(block[address-argv:]) != 0; address += 8 {
			text, _, _ := bytes.Cut(block[binary.LittleEndian.Uint64(block[address-argv:])-argv:], []byte{0})
			texts = append(texts, string(text))
		}
		return texts
	}
	assert.Equal(t, []string{"p", ""}, list(argv))
	assert.Equal(t, []string{"A=b"}, list(envp))
}

func TestBuffering(t *testing.T) {
	for terminal, afterLine := range map[bool]string{false: "", true: "line\n"} {
		var out, errs strings.Builder
		g := newGuest(t, Config{Stdout: &out, Stderr: &errs, Terminal: terminal})
		g.call(t, "PUT_STRING", 1, g.text("line"), 1)
		g.call(t, "PUT_BYTE", 1, '>')
		g.call(t, "PUT_BYTE", 2, '!')
		assert.Equal(t, afterLine, out.String())
		assert.Equal(t, "!", errs.String())
		g.call(t, "GET_BYTE", 0)
		assert.Equal(t, terminal, strings.HasSuffix(out.String(), ">"), "a prompt shows on a terminal")
		require.NoError(t, g.system.Close())
		assert.Equal(t, "line\n>", out.String())
	}
}

func TestEndings(t *testing.T) {
	var out strings.Builder
	g := newGuest(t, Config{Stdout: &out})
	_, err := g.try("SIGNAL", 6)
	assert.EqualError(t, err, "the program aborted")
	assert.Equal(t, 134, Signal(6).Status())

	g.call(t, "PUT_BYTE", 1, 'x')
	result, err := g.try("EXIT", 259, 1)
	require.NoError(t, err)
	assert.Equal(t, Result{Value: 3, Exited: true}, result)
	require.NoError(t, g.system.Close())
	assert.Empty(t, out.String(), "_Exit drops buffered output")
}

func TestAFaultStopsTheProgramAndPrintsNothing(t *testing.T) {
	var out strings.Builder
	g := newGuest(t, Config{Stderr: &out})
	_, err := g.try("PRINT", 2, g.text("before %s after"), g.list(1<<40))
	assert.Same(t, errWild, err)
	_, err = g.try("WRITE", 2, g.text("short"), 1<<50)
	assert.Same(t, errWild, err)
	assert.Empty(t, out.String())
}

func TestHeapNotesAreFree(t *testing.T) {
	g := newGuest(t, Config{})
	for _, args := range [][]uint64{{0, 0}, {16, 5}} {
		for _, name := range []string{"ENTER_HEAP", "LEAVE_HEAP"} {
			result, err := g.try(name, args...)
			require.NoError(t, err)
			assert.True(t, result.Free)
		}
	}
	assert.Equal(t, []string{
		"bookkeeping true", "bookkeeping false", "freed 16", "bookkeeping true", "bookkeeping false", "allocated 16 5",
	}, g.events)
}

func TestClocksReadSimulatedTime(t *testing.T) {
	g := newGuest(t, Config{})
	g.call(t, "SLEEP", uint64(time.Second))
	assert.Equal(t, "2003-01-01T00:00:01.001Z", time.Unix(0, g.call(t, "CLOCK", clockRealTime)).UTC().Format(time.RFC3339Nano))
	assert.EqualValues(t, time.Millisecond, g.call(t, "CLOCK", clockProcessCPU))
}

func TestSandbox(t *testing.T) {
	top := t.TempDir()
	in := func(path string) string { return filepath.Join(top, path) }
	for _, path := range []string{"work/own", "other/private", "other/named", "other/behind link", "data/deep/file"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(in(path)), 0o777))
		require.NoError(t, os.WriteFile(in(path), nil, 0o666))
	}
	for link, target := range map[string]string{
		"work/inward": "own", "work/outward": "../other/private", "work/named link": "../other/behind link", "data/out": "../other",
	} {
		require.NoError(t, os.Symlink(target, in(link)))
	}
	g := newGuest(t, Config{Dir: in("work"), Paths: []string{"../other/named", in("data"), in("other/new"), "named link", ""}})
	open := func(path string) int64 { return g.call(t, "OPEN", g.text(path), openReadWrite|openCreate, 0o666) }

	for _, path := range []string{
		"own", "fresh", "inward", in("work/own"), "../work/own", "named link", in("other/named"), "../other/new", "../data/deep/file", "/dev/null",
	} {
		assert.Positive(t, open(path), path)
	}
	for _, path := range []string{"../other/private", in("other/private"), "outward", "../data/out/private", "../work2", ".."} {
		assert.EqualValues(t, -errAccess, open(path), path)
	}
	assert.EqualValues(t, -errAccess, g.call(t, "REMOVE", g.text("../other/private")))
	assert.EqualValues(t, -errAccess, g.call(t, "CHANGE_FOLDER", g.text("..")))
	assert.EqualValues(t, -errAccess, g.call(t, "RENAME", g.text("own"), g.text("../other/private")))
	assert.EqualValues(t, -errCrossDevice, g.call(t, "RENAME", g.text("outward"), g.text("../other/new")))
	assert.FileExists(t, in("other/private"))
}

func TestDescriptorsRunOut(t *testing.T) {
	g := newGuest(t, Config{})
	for fd := 3; fd < maxDescriptors; fd++ {
		require.EqualValues(t, fd, g.call(t, "DUPLICATE", 1, math.MaxUint64))
	}
	assert.EqualValues(t, -errTooMany, g.call(t, "DUPLICATE", 1, math.MaxUint64))
	assert.EqualValues(t, -errBadFile, g.call(t, "CLOSE", maxDescriptors))
}

func TestPrintedFloatsReadBack(t *testing.T) {
	g := newGuest(t, Config{})
	buffer, result := g.place(make([]byte, 64)), g.words(0)
	formats := []uint64{g.text("%a"), g.text("%.17g"), g.text("%+.16E")}
	rapid.Check(t, func(t *rapid.T) {
		bits := math.Float64bits(rapid.Float64().Draw(t, "x"))
		length := g.call(t, "PRINT_STRING", buffer, 64, rapid.SampledFrom(formats).Draw(t, "format"), g.list(bits))
		assert.Equal(t, length, g.call(t, "PARSE_FLOAT", buffer, result, 8)/2)
		assert.Equal(t, bits, binary.LittleEndian.Uint64(g.memory[result:]))
	})
}

// FuzzFormats gives every format to printf, scanf and strftime, and the input to strtod.
func FuzzFormats(f *testing.F) {
	for _, format := range []string{"%d %s", "%2$*1$.3a%n", "%[^]a-]%lc%", "%-E", "%99999999999d", "%100000000000000000A", "%lf%hhf%5p%["} {
		f.Add(format, "-0x1.8p+1 nan(x) word")
	}
	number := regexp.MustCompile(`[1-9]\d{4,}`)
	shorten := func(digits string) string {
		if len(digits) <= 10 { // valid but slow; a longer one is an error
			return "9"
		}
		return digits
	}
	f.Fuzz(func(t *testing.T, format, input string) {
		g := newGuest(t, Config{Stdin: strings.NewReader(input), Stdout: io.Discard})
		buffer := g.place(make([]byte, 256))
		list, text := g.list(buffer, buffer, buffer, buffer), g.text(number.ReplaceAllStringFunc(format, shorten))
		for _, call := range []struct {
			name string
			args []uint64
		}{
			{"PRINT", []uint64{1, text, list}},
			{"FORMAT_TIME", []uint64{buffer, 256, text, g.text(input)}},
			{"PARSE_FLOAT", []uint64{g.text(input), buffer, 4}},
			{"SCAN", []uint64{0, text, list}},
		} {
			if _, err := g.try(call.name, call.args...); err != nil {
				assert.Same(t, errWild, err)
			}
		}
	})
}
