// Package numeral writes numbers for people.
package numeral

import (
	"fmt"
	"strconv"
)

// Grouped writes a count with commas between its thousands.
func Grouped(n int64) string {
	if n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s,%03d", Grouped(n/1000), n%1000)
}

// Counted writes a count with its noun, which takes an s unless the count is 1.
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
