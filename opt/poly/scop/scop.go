// Package scop finds the polyhedral model of a static control part of the PDG, and
// turns schedules of it back into PDG loops.
//
// The part is the body of a frame: a loop that runs once. Its counted loops with
// affine bounds become dimensions, and its stores become statements. Each statement
// recomputes what it needs, so that statements depend on each other only through
// memory. Whatever does not fit stays inside one statement, where it is safe:
//
//   - a test of data, or one that is not convex, stays as a guard;
//   - a subscript that is not affine is taken to reach any element;
//   - a loop that is not affine, or that carries a scalar with no home in an array,
//     is part of the statement that uses it.
package scop

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// Limits on a part. The solver's budget bounds the rest of the work.
const (
	MaxStatements = 32
	maxParameters = 16
	maxReferences = 400
)

// The reasons why a frame has no model, other than the solver's errors.
var (
	ErrNotAffine = errors.New("it has no affine loop that could move")
	ErrTooLarge  = errors.New("it has too many statements, references or sizes")
)

// A Host holds the copy of a nest that is being modelled, and its run-time tests.
type Host interface {
	// Analysis returns that of the copy as it now is.
	Analysis() *depend.Analysis
	// Changed tidies the copy after an edit, and starts a new analysis.
	Changed()
	// Atom returns the value of an atom, for code in the copy.
	Atom(*pdg.Value) *pdg.Value
	// Require makes it a test that conditions hold throughout a loop, if it can.
	Require([]depend.Condition, *pdg.Loop) bool
}

// A Scop is the model of a frame, with the code of its statements.
type Scop struct {
	poly.Nest

	host       Host
	frame      *pdg.Loop
	solver     *ilp.Solver
	dimensions map[*pdg.Loop]*dimension
	closed     map[*pdg.Loop]bool  // the loops that lie within statements
	tied       map[*pdg.Value]bool // the items that share a statement with the next
	bodies     []*body             // by statement
	parameters []affine.Poly
}

// Extract returns the model of a frame, which must have no exits, and no effects but
// loads and stores. It may edit the frame, and add to the host's tests.
func Extract(solver *ilp.Solver, host Host, frame *pdg.Loop) (s *Scop, err error) {
	if refs, _ := depend.References(frame); len(refs) > maxReferences {
		return nil, ErrTooLarge
	}
	s = &Scop{
		host: host, frame: frame, solver: solver,
		dimensions: map[*pdg.Loop]*dimension{}, closed: map[*pdg.Loop]bool{}, tied: map[*pdg.Value]bool{},
	}
	failure := solver.Do(func() {
		s.findHomes()
		s.measure(frame)
		s.findStatements()
		switch {
		case !slices.ContainsFunc(s.bodies, func(b *body) bool { return len(b.loops) > 0 }):
			err = ErrNotAffine
		case len(s.bodies) > MaxStatements:
			err = ErrTooLarge
		default:
			err = s.model()
		}
	})
	if err = errors.Join(failure, err); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Scop) forms() *affine.Analysis { return s.host.Analysis().Affine }

// Whole reports whether every nest in the frame is in the model, so that nothing
// is to be gained by modelling its inner loops on their own.
func (s *Scop) Whole() bool {
	for l := range s.frame.Nest() {
		if s.closed[l] && len(l.Inner()) > 0 {
			return false
		}
	}
	return true
}

// Loop returns the source loop of an iterator of a statement.
func (s *Scop) Loop(statement, iterator int) *pdg.Loop { return s.bodies[statement].loops[iterator] }

// Digest returns a word that changes with the loops, references and arithmetic of
// the nest, but not with its names or its place in the file.
func (s *Scop) Digest() string {
	hash := sha256.New()
	for i, statement := range s.Statements {
		fmt.Fprintln(hash, statement.Loops, statement.Domain, statement.References)
		for _, v := range s.bodies[i].values() {
			fmt.Fprint(hash, v.Op, v.Type)
			for _, arg := range v.Args {
				fmt.Fprint(hash, arg.Op, arg.Bits)
			}
		}
	}
	word := hash.Sum(nil)[:12]
	for i := range word {
		word[i] = 'a' + word[i]%26
	}
	return string(word)
}

// conflicts reports whether two references may overlap in one iteration of l. If they
// can be kept apart by a run-time test, it makes that test.
func (s *Scop) conflicts(ref, other *pdg.Value, l *pdg.Loop) bool {
	s.solver.Spend(queryCost)
	meets, provided := s.host.Analysis().Meets(depend.Query{From: ref, To: other, Loop: l, Same: true, Assume: true})
	return meets || !s.host.Require(provided, l)
}

// What other work than the solver's counts for in its budget.
const (
	queryCost = 10_000 // a question to package depend
	valueCost = 500    // finding how a statement comes by a value
)

// survives reports whether nothing in some items of a reference's list writes where
// it points.
func (s *Scop) survives(ref *pdg.Value, items []*pdg.Value) bool {
	return !slices.ContainsFunc(within(items), func(v *pdg.Value) bool { return v.Op == pdg.Store && s.conflicts(ref, v, ref.In) })
}

// within returns some items, and all that is in those that are loops.
func within(items []*pdg.Value) (values []*pdg.Value) {
	for _, v := range items {
		if values = append(values, v); v.Op == pdg.Repeat {
			values = slices.AppendSeq(values, v.Loop.Values())
		}
	}
	return values
}

func position(item *pdg.Value) int { return slices.Index(item.In.Items, item) }

// holdsWhole reports whether a reference moves all the bits of a value of some type.
func holdsWhole(ref *pdg.Value, t pdg.Type) bool { return ref.Access.Elem == t.Elem() }

// isRegular reports whether p needs nothing from the frame but its counters.
func (s *Scop) isRegular(p affine.Poly) bool {
	return !p.Uses(func(atom *pdg.Value) bool { return !affine.IsCounter(atom) && s.frame.Defines(atom) })
}
