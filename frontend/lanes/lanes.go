// Package lanes recovers what LLVM's vectors of fixed length cannot say, and a
// vector machine does best: strides, and a length that varies.
package lanes

import "github.com/weft/weft/pdg"

// Refine rewrites the vector operations of f, which all have constant lengths
// of at most longest. It may leave dead code.
func Refine(f *pdg.Func, longest int) {
	findStrides(f)
	findLengths(f, longest)
}
