package clang

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/frontend"
)

// Clang drops Cray's pragmas from its IR, but its preprocessor prints them. So a
// source that may hold one is preprocessed a second time, to find their lines.

const directiveMark = "_CRI"

// mentionsDirectives looks for the mark in the source, in the flags and in the
// user's headers, which clang has listed in a file.
func (c *Compiler) mentionsDirectives(source Source, headerList string) bool {
	if bytes.Contains(source.Text, []byte(directiveMark)) || strings.Contains(strings.Join(c.Flags, " "), directiveMark) {
		return true
	}
	list, _ := os.ReadFile(headerList)
	headers := strings.FieldsFunc(string(list), func(r rune) bool { return r == '\n' })
	slices.Sort(headers)
	return slices.ContainsFunc(slices.Compact(headers), func(header string) bool {
		text, err := os.ReadFile(header)
		return err != nil || bytes.Contains(text, []byte(directiveMark))
	})
}

// directives finds the directives in the output of the preprocessor. Each gets
// the position of the line of code that follows it.
func directives(expanded string) (found []frontend.Directive) {
	var waiting []string
	file, number := "", 0
	for line := range strings.Lines(expanded) {
		if name, next, ok := lineMarker(line); ok {
			file, number = name, next
			continue
		}
		line = strings.TrimSpace(line)
		if text, ok := strings.CutPrefix(line, "#pragma "+directiveMark+" "); ok {
			waiting = append(waiting, strings.TrimSpace(text))
		} else if line != "" && line[0] != '#' {
			for _, text := range waiting {
				found = append(found, frontend.Directive{File: file, Line: number, Text: text})
			}
			waiting = nil
		}
		number++
	}
	return found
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
