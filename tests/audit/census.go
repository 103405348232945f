package audit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft"
	"github.com/weft/weft/report"
)

// This file counts the loop keywords on each line of a program.

var (
	lineMarker = regexp.MustCompile(`^# (\d+) "(.*)"`)
	cToken     = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|while *\( *0 *\)|\w+|\S`)
	fortranDo  = regexp.MustCompile(`(?i)^[ \t\d]*(?:\w+\s*:\s*)?do(?:\s*$|\s*!|\s+\d*[\s,]*(?:\w+\s*=|while|concurrent))`)
)

// census checks that each line has a verdict for each keyword, or one for all that
// come from a macro. A loop made by goto, or for an array statement, has no keyword.
func census(ctx context.Context, options weft.Options, paths []string, r *report.Report) error {
	keywords := map[report.Place]int{}
	for _, path := range paths {
		found, err := keywordsOf(ctx, options, path)
		if err != nil {
			return err
		}
		maps.Copy(keywords, found)
	}
	verdicts := map[report.Place]int{}
	for _, l := range r.Loops {
		verdicts[report.Place{File: filepath.Clean(l.File), Line: l.Line}]++
	}
	var faults []string
	for _, l := range r.Loops {
		if text, err := os.ReadFile(l.File); err == nil && l.EndLine > bytes.Count(text, []byte("\n"))+1 {
			faults = append(faults, fmt.Sprintf("%s:%d: the loop of a verdict is not in the file", l.File, l.Line))
		}
	}
	for at, n := range keywords {
		if verdicts[at] == 0 || verdicts[at] > n {
			faults = append(faults, fmt.Sprintf("%s:%d: %d loops have %d verdicts", at.File, at.Line, n, verdicts[at]))
		}
	}
	if slices.Sort(faults); faults != nil {
		return errors.New(strings.Join(faults, "\n"))
	}
	return nil
}

func keywordsOf(ctx context.Context, options weft.Options, path string) (map[report.Place]int, error) {
	if filepath.Ext(path) == ".c" {
		options.Emit = weft.Preprocessed
		expanded, err := weft.Compile(ctx, options, weft.File(path))
		if err != nil {
			return nil, err
		}
		return cKeywords(string(expanded.Output)), nil
	}
	text, err := os.ReadFile(path)
	found := map[report.Place]int{}
	for i, line := range strings.Split(string(text), "\n") {
		if fortranDo.MatchString(line) {
			found[report.Place{File: filepath.Clean(path), Line: i + 1}]++
		}
	}
	return found, err
}

// cKeywords leaves out headers, and do { } while (0).
func cKeywords(expanded string) map[report.Place]int {
	type open struct {
		at    report.Place
		depth int
	}
	var (
		at       report.Place
		dos      []open
		depth    int
		previous string
	)
	found := map[report.Place]int{}
	for line := range strings.Lines(expanded) {
		if match := lineMarker.FindStringSubmatch(line); match != nil {
			number, _ := strconv.Atoi(match[1])
			at = report.Place{File: filepath.Clean(match[2]), Line: number - 1}
			continue
		}
		if at.Line++; strings.HasPrefix(strings.TrimSpace(line), "#") || filepath.Ext(at.File) != ".c" {
			continue
		}
		for _, token := range cToken.FindAllString(line, -1) {
			switch last := len(dos) - 1; {
			case token == "{":
				depth++
			case token == "}":
				depth--
			case token == "do":
				dos = append(dos, open{at, depth})
			case strings.HasPrefix(token, "while") && last >= 0 && dos[last].depth == depth && (previous == "}" || previous == ";"):
				if token == "while" {
					found[dos[last].at]++
				}
				dos = dos[:last]
			case token == "for" || token == "while":
				found[at]++
			}
			previous = token
		}
	}
	return found
}
