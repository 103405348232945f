package llvmtext

import "slices"

// A numbering maps numbers to values. LLVM numbers densely, so nearly all of
// them live in a slice; the map keeps a stray large number from costing memory.
type numbering[T comparable] struct {
	dense  []T
	sparse map[int]T
}

// denseReach is how far past its end the slice grows to hold a number.
const denseReach = 1 << 10

func (t *numbering[T]) get(n int) T {
	var zero T
	if n < len(t.dense) && t.dense[n] != zero {
		return t.dense[n]
	}
	return t.sparse[n]
}

func (t *numbering[T]) set(n int, v T) {
	if n >= len(t.dense)+denseReach {
		if t.sparse == nil {
			t.sparse = map[int]T{}
		}
		t.sparse[n] = v
		return
	}
	if n >= cap(t.dense) {
		t.dense = slices.Grow(t.dense, n+1) // append would add only a quarter
	}
	if n >= len(t.dense) {
		t.dense = append(t.dense, make([]T, n+1-len(t.dense))...)
	}
	t.dense[n] = v
}

func (t *numbering[T]) reset() { t.dense, t.sparse = t.dense[:0], nil }

// A slab hands out the parser's most common objects from larger allocations.
type slab[T any] struct{ free []T }

const slabLength = 128

func (s *slab[T]) slice(n int) []T {
	if n > len(s.free) {
		s.free = make([]T, max(n, slabLength))
	}
	out := s.free[:n:n]
	s.free = s.free[n:]
	return out
}

func (s *slab[T]) new(v T) *T {
	p := &s.slice(1)[0]
	*p = v
	return p
}

func (s *slab[T]) clone(vs []T) []T {
	out := s.slice(len(vs))
	copy(out, vs)
	return out
}
