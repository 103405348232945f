// Package long grows lists that may get very long.
package long

import "slices"

// Append is like append, but doubles a list that is full. Past a few hundred elements append
// adds only a quarter, so that a giant list is copied five times over on its way.
func Append[T any](list []T, x T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list))
	}
	return append(list, x)
}
