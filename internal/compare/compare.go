// Package compare finds the first difference between the outputs of two runs.
package compare

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/internal/lazy"
)

// A Difference is a pair of lines, each with its line end. One that is past the
// end of its text is empty.
type Difference struct {
	Line        int
	Left, Right string
}

// Texts returns the first lines that differ, or nil. With a tolerance above zero,
// floating fields may differ by that share of the larger, and their padding with
// them; integers and words must still be equal.
func Texts(left, right string, tolerance float64) *Difference {
	for line := 1; left != "" || right != ""; line++ {
		l, r := firstLine(left), firstLine(right)
		if l != r && (tolerance == 0 || !near(l, r, tolerance)) {
			return &Difference{line, l, r}
		}
		left, right = left[len(l):], right[len(r):]
	}
	return nil
}

// Without returns text with the lines that match made blank. The pattern may be nil.
func Without(text string, pattern *regexp.Regexp) string {
	if pattern == nil {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if pattern.MatchString(line) {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}

func firstLine(text string) string {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return text[:end+1]
	}
	return text
}

// field matches a hexadecimal or decimal number, a word, or one other character.
var field = lazy.Regexp(`[-+]?0[xX][[:xdigit:].]+([pP][-+]?\d+)?|[-+]?(\d+\.?\d*|\.\d+)([eED][-+]?\d+)?|\w+|[^ \t]`)

// number reads a field, which may have Fortran's D for its exponent.
func number(field string) (float64, error) {
	if !strings.ContainsAny(field, "xX") {
		field = strings.Replace(field, "D", "E", 1)
	}
	return strconv.ParseFloat(field, 64)
}

func near(left, right string, tolerance float64) bool {
	return slices.EqualFunc(field().FindAllString(left, -1), field().FindAllString(right, -1), func(l, r string) bool {
		if l == r {
			return true
		}
		x, leftErr := number(l)
		y, rightErr := number(r)
		floating := strings.ContainsAny(l+r, ".eEpP") // %g prints 2.0 as 2
		gap := math.Abs(x - y)
		return leftErr == nil && rightErr == nil && floating && !math.IsInf(gap, 0) && gap <= tolerance*max(math.Abs(x), math.Abs(y))
	})
}
