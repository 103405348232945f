package clang

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/internal/lazy"
)

// Clang drops Cray's pragmas from its IR, but its preprocessor prints them. So a
// source that may hold one is preprocessed a second time, to find their lines.

var (
	directiveMark = lazy.Regexp(`_CRI\b|pragma\s+csd\b`)
	loopKeyword   = lazy.Regexp(`\b(for|while|do)\b`)
)

// mentionsDirectives looks for the mark in the source, in the flags and in the
// user's headers, which clang has listed in a file.
func (c *Compiler) mentionsDirectives(source Source, headerList string) bool {
	if hasMark(source.Text) || hasMark([]byte(strings.Join(c.Flags, " "))) {
		return true
	}
	list, _ := os.ReadFile(headerList)
	headers := strings.FieldsFunc(string(list), func(r rune) bool { return r == '\n' })
	slices.Sort(headers)
	return slices.ContainsFunc(slices.Compact(headers), func(header string) bool {
		text, err := os.ReadFile(header)
		return err != nil || hasMark(text)
	})
}

// hasMark spares most files the regular expression, which is slow on large ones.
func hasMark(text []byte) bool {
	return (bytes.Contains(text, []byte("_CRI")) || bytes.Contains(text, []byte("csd"))) && directiveMark().Match(text)
}

// withDirectives finishes [Compiler.Compile] for a source whose IR is text if
// it has no streaming directive.
func (c *Compiler) withDirectives(ctx context.Context, source Source, text string) (string, []frontend.Directive, error) {
	expanded, err := c.translate(ctx, source, []string{"-E", "-w"})
	if err == nil && streamingPragma().Match(expanded) {
		text, err = c.compileStreaming(ctx, source)
	}
	return text, c.directives(string(expanded)), err
}

// directives finds the directives in the output of the preprocessor. Each gets
// the position of the loop that follows it. Clang places a loop that OpenMP or a
// streaming directive shares at that pragma, so there it gets both positions.
func (c *Compiler) directives(expanded string) (found []frontend.Directive) {
	var waiting, places []frontend.Directive
	var here frontend.Directive
	unshared := false // that directive waits for the line with a function's name
	for line := range strings.Lines(expanded) {
		if name, next, ok := lineMarker(line); ok {
			here.File, here.Line = name, next
			continue
		}
		line = strings.TrimSpace(line)
		switch text, ok := strings.CutPrefix(line, "#pragma _CRI "); {
		case ok:
			if d := (frontend.Directive{File: here.File, Line: here.Line, Text: strings.TrimSpace(text)}); d.Text == frontend.Unshared {
				unshared = true
			} else if d.IsDeclarative() {
				found = append(found, d)
			} else {
				waiting = append(waiting, d)
			}
		case strings.HasPrefix(line, "#pragma omp ") || strings.HasPrefix(line, "#pragma csd "):
			places = append(places, here)
		case line != "" && line[0] != '#':
			if unshared && strings.Contains(line, "(") {
				unshared, found = false, append(found, frontend.Directive{File: here.File, Line: here.Line, Text: frontend.Unshared})
			}
			for _, d := range waiting {
				if !loopKeyword().MatchString(line) {
					c.warn(d, "is not followed by a loop")
					continue
				}
				for _, place := range append(places, here) {
					found = append(found, frontend.Directive{File: place.File, Line: place.Line, Text: d.Text})
				}
			}
			waiting, places = nil, nil
		}
		here.Line++
	}
	return found
}

func (c *Compiler) warn(d frontend.Directive, problem string) {
	if c.Diagnostics != nil && !slices.Contains(c.Flags, "-w") {
		fmt.Fprintf(c.Diagnostics, "%s:%d: warning: #pragma _CRI %s %s\n", d.File, d.Line, d.Text, problem)
	}
}

// lineMarker reads `# 12 "file.c"`, which says where the next line comes from.
func lineMarker(line string) (file string, next int, ok bool) {
	rest, isMarker := strings.CutPrefix(line, "# ")
	if !isMarker {
		return "", 0, false
	}
	number, rest, _ := strings.Cut(rest, " ")
	next, numberErr := strconv.Atoi(number)
	quoted, _ := strconv.QuotedPrefix(rest)
	file, fileErr := strconv.Unquote(quoted)
	return file, next, numberErr == nil && fileErr == nil
}
