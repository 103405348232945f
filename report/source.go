package report

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/weft/weft"
	"github.com/weft/weft/internal/lazy"
	"github.com/weft/weft/pdg"
)

// maxSourceBytes bounds a file that is shown. Debug data may name any file at all.
const maxSourceBytes = 64 << 20

// stdinName is what clang calls the source named "-".
const stdinName = "<stdin>"

// A source is the text of one file. It has no lines if it cannot be read.
type source struct {
	path  string
	lines []string
}

// isHeader reports whether only the loops of a file that are in use are of interest.
func isHeader(path string) bool { return strings.HasPrefix(filepath.Ext(path), ".h") }

// readSources reads the files that have loops, and the sources among paths.
func readSources(loops []weft.SourceLoop, paths []string, stdin []byte) (files []*source) {
	var names []string
	for _, l := range loops {
		names = append(names, l.Pos.File)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for _, path := range paths {
		known := slices.ContainsFunc(names, func(name string) bool { return filepath.Clean(name) == filepath.Clean(path) })
		if !known && (filepath.Ext(path) == ".c" || pdg.Pos{File: path}.InFortran()) {
			names = append(names, path)
		}
	}
	slices.Sort(names)
	for _, name := range names {
		if name == stdinName {
			files = append(files, &source{name, splitLines(stdin)})
		} else {
			files = append(files, &source{name, readLines(name)})
		}
	}
	return files
}

func readLines(path string) []string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxSourceBytes {
		return nil
	}
	text, _ := os.ReadFile(path) // the verdicts can do without it
	return splitLines(text)
}

func splitLines(text []byte) (lines []string) {
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\ufeff")) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines
}

// printable keeps text from acting on a terminal, or from breaking a line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

var loopHead = lazy.Regexp(`(?i)^\W*(?:for\s*\([\w\s]*?|(?:\d+\s+)?(?:\w+\s*:\s*)?do\s*(?:\d+\s*,?)?\s*)([a-z_]\w*)\s*=`)

// counterNames finds what the source calls the counters of its loops, which
// restructuring replaces with nameless ones.
type counterNames struct {
	mu    sync.Mutex
	files map[string][]string
}

func (c *counterNames) at(p pdg.Pos) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, read := c.files[p.File]; !read {
		c.files[p.File] = readLines(p.File)
	}
	if lines := c.files[p.File]; 0 < p.Line && int(p.Line) <= len(lines) {
		line := lines[p.Line-1]
		for _, text := range []string{line[min(max(int(p.Col), 1)-1, len(line)):], line} {
			if match := loopHead().FindStringSubmatch(text); match != nil {
				if p.InFortran() { // as flang spells the other names
					return strings.ToLower(match[1])
				}
				return match[1]
			}
		}
	}
	return ""
}

// index makes the report's loops. Those at one position, as from one use of a
// macro, are one loop.
func (r *Report) index(found []weft.SourceLoop, reached map[pdg.Pos]bool) {
	r.Loops, r.byPos = []*Loop{}, map[pdg.Pos]*Loop{}
	found = slices.SortedStableFunc(slices.Values(r.addCollapsed(found)), func(a, b weft.SourceLoop) int {
		return cmp.Or(a.Pos.Compare(b.Pos), b.End.Compare(a.End))
	})
	for _, s := range found {
		if old := r.byPos[s.Pos]; old != nil {
			old.source.Shared = old.source.Shared || s.Shared
			continue
		}
		if isHeader(s.Pos.File) && !reached[s.Pos] {
			continue
		}
		l := &Loop{ID: len(r.Loops) + 1, Place: placeOf(s.Pos), Column: int(s.Pos.Col), EndLine: int(s.End.Line), Function: s.Function, source: s}
		if lines := r.governed(s); lines != nil {
			l.Line = lines[0]
		}
		if s.Host != (pdg.Pos{}) {
			l.marks = pdg.Collapsed
		}
		if l.parent = r.around(s.Pos); l.parent != nil {
			l.Parent, l.EndLine = l.parent.ID, min(l.EndLine, l.parent.EndLine)
		}
		r.Loops, r.byPos[s.Pos] = append(r.Loops, l), l
	}
}

// linesAround returns the lines of the file that has a position, or nil.
func (r *Report) linesAround(p pdg.Pos) []string {
	i, found := slices.BinarySearchFunc(r.files, p.File, func(file *source, path string) int { return cmp.Compare(file.path, path) })
	if !found || p.Line < 1 || int(p.Line) > len(r.files[i].lines) {
		return nil
	}
	return r.files[i].lines
}

const element = `[\w.>-]*\w(?:\[(?:[^][]|\[[^][]*\])*\])+`

var (
	loaded   = lazy.Regexp(`^` + element)
	assigned = lazy.Regexp(element + `\s*$`)
)

// referenceAt returns how C source spells the element that is loaded at a position, or
// assigned by the operator there. Without one it returns "".
func (r *Report) referenceAt(p pdg.Pos) string {
	lines := r.linesAround(p)
	if lines == nil || p.Col < 1 || int(p.Col) > len(lines[p.Line-1]) {
		return ""
	}
	line := lines[p.Line-1]
	return cmp.Or(loaded().FindString(line[p.Col-1:]), strings.TrimSpace(assigned().FindString(line[:p.Col-1])))
}

var (
	ompDirective = lazy.Regexp(`(?i)^\s*(?:#\s*pragma|[!c*]\$)(?:.*collapse\s*\(\s*(\d+))?`)
	loopKeyword  = lazy.Regexp(`(?i)^[\s\d{]*(?:for|do)\b`)
)

// governed returns the lines of the loops under a directive, if the front end has put
// the one loop that it made of them at the directive.
func (r *Report) governed(s weft.SourceLoop) (numbers []int) {
	lines := r.linesAround(s.Pos)
	if lines == nil {
		return nil
	}
	match := ompDirective().FindStringSubmatch(lines[s.Pos.Line-1])
	if match == nil {
		return nil
	}
	wanted, _ := strconv.Atoi(match[1])
	for n := int(s.Pos.Line) + 1; n <= min(int(s.End.Line), len(lines)) && len(numbers) < max(wanted, 1); n++ {
		if loopKeyword().MatchString(lines[n-1]) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// addCollapsed adds the loops that a collapse clause has made part of another.
func (r *Report) addCollapsed(found []weft.SourceLoop) []weft.SourceLoop {
	all := slices.Clone(found)
	for _, s := range found {
		for i, line := range r.governed(s) {
			if part := s; i > 0 {
				part.Pos, part.Host = pdg.Pos{File: s.Pos.File, Line: int32(line)}, s.Pos
				all = append(all, part)
			}
		}
	}
	return all
}

// around returns the innermost loop whose text holds a position, or nil.
func (r *Report) around(p pdg.Pos) *Loop {
	after := sort.Search(len(r.Loops), func(i int) bool { return r.Loops[i].source.Pos.Compare(p) > 0 })
	if after == 0 {
		return nil
	}
	l := r.Loops[after-1]
	for l != nil && l.source.End.Compare(p) < 0 {
		l = l.parent
	}
	return l
}
