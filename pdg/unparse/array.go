package unparse

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file turns addresses into subscripts. No shape is declared, so the
// dimensions of an array are read off the strides at which loops go through it.

// minRow is the shortest constant stride that is taken for a dimension. A shorter
// one is more likely a step within a row.
const minRow = 5

// An array is whatever is reached from one pointer.
type array struct {
	root     *pdg.Value
	size     int64         // of an element, in bytes
	strides  []affine.Term // of its dimensions but the last, in elements, longest first
	spelling string        // in the source, at some reference
	indexed  bool          // some reference is not to its start
	changes  bool          // the function stores to it, or passes it on
}

// locate returns the root of the address of a reference, and the number of the element.
func (w *writer) locate(ref *pdg.Value) (root *pdg.Value, index affine.Poly, ok bool) {
	if root = w.forms.Root(ref.Args[0]); root == nil {
		return nil, nil, false
	}
	offset := w.forms.Of(ref.Args[0]).Sub(affine.Atom(root))
	index, ok = offset.DivideBy(int64(ref.Access.Elem.Size()))
	return root, index, ok && len(index) <= 2*maxTerms && !index.Mentions(root)
}

func (w *writer) findArrays() {
	w.arrays = map[*pdg.Value]*array{}
	steps := map[*array][]affine.Term{}
	for v := range w.f.Body.Values() {
		if v.Op != pdg.Load && v.Op != pdg.Store {
			continue
		}
		if root, index, ok := w.locate(v); ok {
			if w.arrays[root] == nil {
				w.arrays[root] = &array{root: root, size: int64(v.Access.Elem.Size())}
			}
			a := w.arrays[root]
			a.spelling = cmp.Or(a.spelling, w.f.Module.Spelling(v))
			a.indexed, a.changes = a.indexed || len(index) > 0, a.changes || v.Op == pdg.Store
			if own := stepsOf(index); len(own) > 1 {
				steps[a] = append(steps[a], own...)
			}
		}
	}
	for v := range w.f.Body.Values() {
		for _, arg := range v.Args {
			if a := w.arrays[arg]; a != nil && v.Op == pdg.Call {
				a.changes = true
			}
		}
	}
	for a, all := range steps {
		slices.SortFunc(all, compareStrides)
		last := affine.Term{Coef: 1}
		for _, step := range all {
			switch rest, whole := divide(step, last); {
			case whole && (len(rest.Atoms) > 0 || rest.Coef >= minRow):
				a.strides, last = slices.Insert(a.strides, 0, step), step
			case len(step.Atoms) == 0 && step.Coef > last.Coef && isNear(step.Coef, last.Coef): // skewing shortens a stride
				a.strides[0], last = step, step
			}
		}
	}
}

// isNear reports whether x differs from a stride by only a few steps along a row.
func isNear(x, stride int64) bool { return max(x-stride, stride-x) < min(minRow, stride/minRow) }

// stepsOf returns how far an iteration of each source loop moves an index. Of
// the loops that were made from one, such as for tiles, the least step counts.
func stepsOf(index affine.Poly) []affine.Term {
	steps := map[pdg.Pos]affine.Term{}
	for _, t := range index {
		i := slices.IndexFunc(t.Atoms, affine.IsCounter)
		if i < 0 {
			continue
		}
		item := t.Atoms[i]
		step := affine.Term{Coef: max(t.Coef, -t.Coef), Atoms: slices.Delete(slices.Clone(t.Atoms), i, i+1)}
		if group := int64(item.Loop.Plan.Unrolled); group > 0 && step.Coef%group == 0 {
			step.Coef /= group
		}
		if old, seen := steps[item.Pos]; !slices.ContainsFunc(step.Atoms, affine.IsCounter) && (!seen || compareStrides(step, old) < 0) {
			steps[item.Pos] = step
		}
	}
	return slices.Collect(maps.Values(steps))
}

func compareStrides(a, b affine.Term) int {
	return cmp.Or(cmp.Compare(len(a.Atoms), len(b.Atoms)), cmp.Compare(a.Coef, b.Coef),
		slices.CompareFunc(a.Atoms, b.Atoms, func(x, y *pdg.Value) int { return cmp.Compare(x.ID, y.ID) }))
}

// divide returns t/by, and whether nothing is left over.
func divide(t, by affine.Term) (affine.Term, bool) {
	atoms := slices.Clone(t.Atoms)
	for _, atom := range by.Atoms {
		i := slices.Index(atoms, atom)
		if i < 0 {
			return t, false
		}
		atoms = slices.Delete(atoms, i, i+1)
	}
	return affine.Term{Coef: t.Coef / by.Coef, Atoms: atoms}, t.Coef%by.Coef == 0
}

// subscripts splits an index among the dimensions of a. Beside a subscript that moves
// along a row, a constant goes to the nearest row, so that neighbours look like neighbours.
func (a *array) subscripts(index affine.Poly) (all []affine.Poly) {
	round := math.Floor
	if slices.ContainsFunc(index, func(t affine.Term) bool { return len(t.Atoms) > 0 && max(t.Coef, -t.Coef) < minRow }) {
		round = math.Round
	}
	for _, stride := range a.strides {
		var subscript affine.Poly
		for _, t := range index {
			quotient, whole := divide(t, stride)
			if len(t.Atoms)+len(stride.Atoms) == 0 {
				quotient.Coef, whole = int64(round(float64(t.Coef)/float64(stride.Coef))), true
			}
			if sign := int64(cmp.Compare(t.Coef, 0)); len(t.Atoms) > 0 && len(stride.Atoms) == 0 && isNear(sign*t.Coef, stride.Coef) {
				quotient.Coef, whole = sign, true
			}
			if whole && quotient.Coef != 0 {
				subscript = subscript.Add(affine.Poly{quotient})
			}
		}
		all, index = append(all, subscript), index.Sub(subscript.Mul(affine.Poly{stride}))
	}
	return append(all, index)
}

// element writes what a load or store refers to.
func (w *writer) element(ref *pdg.Value) expression {
	root, index, ok := w.locate(ref)
	switch {
	case !ok && w.fortran:
		return w.apply("memory", ref.Args[0])
	case !ok:
		return expression{"*" + w.use(ref.Args[0]).within(prefix), prefix}
	}
	name, a := w.atom(affine.Origin(root)).within(primary), w.arrays[root]
	if len(index) == 0 && a.isScalar(ref) {
		return word(name)
	}
	subscripts := []affine.Poly{w.shifted(index)}
	if a.size == int64(ref.Access.Elem.Size()) && len(a.strides) > 0 {
		if subscripts = a.subscripts(subscripts[0]); !slices.Contains(w.shown, a) {
			w.shown = append(w.shown, a)
		}
	}
	if w.fortran {
		return word(name + "(" + w.fortranSubscripts(subscripts) + ")")
	}
	for _, subscript := range subscripts {
		name += "[" + w.sum(subscript).text + "]"
	}
	return word(name)
}

// isScalar reports whether a reference to the start of an object is to all of it.
func (a *array) isScalar(ref *pdg.Value) bool {
	size := int64(ref.Access.Elem.Size())
	switch root := a.root; root.Op {
	case pdg.Slot:
		return root.Frame.Size == size
	case pdg.Address:
		return root.Symbol.Data != nil && root.Symbol.Data.Size == size
	}
	return a.root.Op == pdg.Param && ref.Pos.InFortran() && !a.indexed
}

// isArgument reports whether v loads a scalar that is passed by reference, and that
// stays as it is.
func (w *writer) isArgument(v *pdg.Value) bool {
	if v.Op != pdg.Load {
		return false
	}
	a := w.arrays[v.Args[0]]
	return a != nil && a.root.Op == pdg.Param && a.isScalar(v) && !a.changes
}

// fortranSubscripts writes subscripts by columns. In a vector loop
// the one that has the counter becomes a triplet.
func (w *writer) fortranSubscripts(subscripts []affine.Poly) string {
	var texts []string
	triplets := 0
	for _, subscript := range slices.Backward(subscripts) {
		if subscript = subscript.Plus(w.base); w.section == nil || !subscript.Mentions(w.section.Item) {
			texts = append(texts, w.sum(subscript).text)
			continue
		}
		if texts, triplets = append(texts, w.triplet(subscript)), triplets+1; triplets > 1 {
			w.keepLoop(w.section)
		}
	}
	return strings.Join(texts, ", ")
}

// describe tells how the subscripts of an array are to be read.
func (w *writer) describe(a *array) string {
	w.at, w.in = nil, w.f.Body
	strides := make([]string, len(a.strides))
	for i, stride := range a.strides {
		strides[i] = w.product(stride).text
	}
	unit := map[bool]string{false: "rows", true: "columns"}[w.fortran]
	if len(strides) > 1 {
		unit = "planes and " + unit
	}
	return w.atom(affine.Origin(a.root)).text + " is shown in " + unit + " of " + strings.Join(strides, " and ")
}
