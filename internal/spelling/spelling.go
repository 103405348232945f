// Package spelling suggests what a mistyped name was meant to be.
package spelling

import (
	"fmt"
	"strings"
)

// Hint returns the end of a message that asks after the known name nearest to
// name, or "" if none is near or the name is right.
func Hint(name string, known []string) string {
	const lettersPerSlip, mostSlips = 3, 3
	nearest, least := "", min(mostSlips, max(1, len(name)/lettersPerSlip))+1
	for _, candidate := range known {
		if max(len(name)-len(candidate), len(candidate)-len(name)) >= least {
			continue
		}
		if d := distance(strings.ToLower(name), strings.ToLower(candidate)); d < least {
			nearest, least = candidate, d
		}
	}
	if nearest == "" || nearest == name {
		return ""
	}
	return fmt.Sprintf("; did you mean %s?", nearest)
}

// distance counts the insertions, deletions, replacements and swaps of neighbours
// that turn a into b.
func distance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			row[j+1] = 1 + min(old[j], old[j+1], row[j])
			if a[i] == b[j] {
				row[j+1] = min(row[j+1], old[j])
			}
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
