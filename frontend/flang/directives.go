package flang

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/internal/lazy"
)

// Flang knows few of Cray's directives. So a source that has any is compiled
// from a copy, in which no line moves. Weft's own directives are taken out and
// reported by line, and the streaming directives are respelled as OpenMP.
//
//	!DIR$ IVDEP SAFEVL=4                  !
//	!CSD$ PARALLEL DO PRIVATE(T)          !$omp PARALLEL DO PRIVATE(T)
//	!CSD$ SYNC                            !$omp barrier

var (
	directiveLine = lazy.Regexp(`(?i)^([c*]|\s*!)(dir|csd)\$([^!]*)`)
	openMPLine    = lazy.Regexp(`(?i)^([c*]|\s*!)\$`)
	loopStatement = lazy.Regexp(`(?i)^[\s\d]*(\w+\s*:\s*)?(do|forall|where)|^[^!]*=`)
	conditional   = lazy.Regexp(`(?m)^\s*#\s*if`)

	// flangDirective matches those that flang turns into something that Weft obeys, or needs itself.
	flangDirective = lazy.Regexp(`^(ignore_tkr|(no|force)?inline|fixed|free)`)
	// spacedWords are the directives that other compilers write as two words.
	spacedWords = strings.NewReplacer("no vector", "novector", "no stream", "nostream", "vector always", "prefervector")
)

// Of the respellings, the first that matches applies. An ordered block has no
// counterpart in OpenMP, and becomes calls of the runtime.
var respellings = []struct {
	from func() *regexp.Regexp
	to   string
}{
	{lazy.Regexp(`(?i)^\s*ordered\s*$`), "      call weft_await_turn"},
	{lazy.Regexp(`(?i)^\s*end\s*ordered\s*$`), "      call weft_pass_turn"},
	{lazy.Regexp(`(?i)^\s*sync\s*$`), "!$$omp barrier"},
	{lazy.Regexp(`(?i)^(\s*parallel\b.*?),?\s*\bordered\b`), "!$$omp${1}"},
	{lazy.Regexp(`^`), "!$$omp"},
}

// A deck is the lines of a source that is being edited.
type deck struct {
	*Compiler
	path  string
	fixed bool
	lines []string
}

// readDirectives returns what to compile for a source, and its directives.
func (c *Compiler) readDirectives(ctx context.Context, source Source) (input, []frontend.Directive, error) {
	in := input{path: source.Path}
	if lower := bytes.ToLower(source.Text); !bytes.Contains(lower, []byte("dir$")) && !bytes.Contains(lower, []byte("csd$")) {
		return in, nil, nil
	}
	text := strings.ReplaceAll(string(bytes.TrimPrefix(source.Text, byteOrderMark)), "\r\n", "\n")
	d := &deck{c, source.Path, c.isFixedForm(source.Path), strings.Split(text, "\n")}
	if conditional().MatchString(text) {
		if err := d.dropExcluded(ctx); err != nil {
			return in, nil, err
		}
	}
	directives := d.takeDirectives()
	if d.respellStreaming() {
		in.flags = []string{"-fopenmp"}
	}
	in.text = []byte(strings.Join(d.lines, "\n"))
	return in, directives, nil
}

// directive returns the sentinel, in lower case, and the text of a line that is a directive.
func (d *deck) directive(line string) (sentinel, text string) {
	m := directiveLine().FindStringSubmatch(line)
	if m == nil || !d.fixed && !strings.HasSuffix(m[1], "!") {
		return "", ""
	}
	return strings.ToLower(m[2]), m[3]
}

// dropExcluded removes the directives that an #if leaves out. To find them, it
// preprocesses a copy in which each is numbered.
func (d *deck) dropExcluded(ctx context.Context) error {
	mark := func(i int) string { return fmt.Sprintf("line%d_", i) }
	marked := slices.Clone(d.lines)
	for i, line := range d.lines {
		if sentinel, _ := d.directive(line); sentinel != "" {
			marked[i] = "!dir$ " + mark(i)
		}
	}
	expanded, err := d.translate(ctx, input{path: d.path, text: []byte(strings.Join(marked, "\n"))}, "-E", "-w")
	for i := range d.lines {
		if marked[i] != d.lines[i] && !bytes.Contains(expanded, []byte(mark(i))) {
			d.lines[i] = "!"
		}
	}
	return err
}

func (d *deck) isComment(line string) bool {
	trimmed := strings.TrimSpace(line)
	return trimmed == "" || trimmed[0] == '!' || trimmed[0] == '#' || d.fixed && strings.ContainsRune("cC*", rune(line[0]))
}

// takeDirectives removes the !DIR$ lines that are Weft's. One for a loop gets the
// line of the next statement, which may be a DO or an array assignment.
func (d *deck) takeDirectives() (found []frontend.Directive) {
	var waiting []frontend.Directive
	for i, line := range d.lines {
		sentinel, text := d.directive(line)
		text = spacedWords.Replace(strings.ToLower(strings.Join(strings.Fields(text), " ")))
		switch here := (frontend.Directive{File: d.path, Line: i + 1, Text: text}); {
		case sentinel == "dir" && !flangDirective().MatchString(text):
			if d.lines[i] = "!"; here.IsDeclarative() {
				found = append(found, here)
			} else {
				waiting = append(waiting, here)
			}
		case !d.isComment(line):
			for _, w := range waiting {
				if loopStatement().MatchString(line) {
					found = append(found, frontend.Directive{File: d.path, Line: here.Line, Text: w.Text})
				} else if d.Diagnostics != nil && !slices.Contains(d.Flags, "-w") {
					fmt.Fprintf(d.Diagnostics, "%s:%d: warning: !DIR$ %s is not followed by a loop\n", w.File, w.Line, w.Text)
				}
			}
			waiting = nil
		}
	}
	return found
}

// respellStreaming reports whether there was any streaming directive. OpenMP's own
// lines take effect only if the user asked for them.
func (d *deck) respellStreaming() bool {
	isStreaming := func(line string) bool {
		sentinel, _ := d.directive(line)
		return sentinel == "csd"
	}
	if !slices.ContainsFunc(d.lines, isStreaming) {
		return false
	}
	for i, line := range d.lines {
		if isStreaming(line) {
			_, text := d.directive(line)
			for _, r := range respellings {
				if r.from().MatchString(text) {
					d.lines[i] = r.from().ReplaceAllString(text, r.to)
					break
				}
			}
		} else if d.isComment(line) && openMPLine().MatchString(line) && !slices.Contains(d.Flags, "-fopenmp") {
			d.lines[i] = "!"
		}
	}
	return true
}
