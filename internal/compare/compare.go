// Package compare finds the first difference between the outputs of two runs.
package compare

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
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
	for number := 1; left != "" || right != ""; number++ {
		l, r := firstLine(left), firstLine(right)
		if l != r && (tolerance == 0 || !near(l, r, tolerance)) {
			return &Difference{number, l, r}
		}
		left, right = left[len(l):], right[len(r):]
	}
	return nil
}

func firstLine(text string) string {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return text[:end+1]
	}
	return text
}

// field matches a hexadecimal or decimal number, a word, or one other character.
var field = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[-+]?0[xX][[:xdigit:].]+([pP][-+]?\d+)?|[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|\w+|[^ \t]`)
})

func near(left, right string, tolerance float64) bool {
	return slices.EqualFunc(field().FindAllString(left, -1), field().FindAllString(right, -1), func(l, r string) bool {
		if l == r {
			return true
		}
		x, leftErr := strconv.ParseFloat(l, 64)
		y, rightErr := strconv.ParseFloat(r, 64)
		floating := strings.ContainsAny(l+r, ".eEpP") // %g prints 2.0 as 2
		gap := math.Abs(x - y)
		return leftErr == nil && rightErr == nil && floating && !math.IsInf(gap, 0) && gap <= tolerance*max(math.Abs(x), math.Abs(y))
	})
}
