package ilp

import "errors"

// The ways in which work can fail.
var (
	ErrBudget   = errors.New("the budget of operations ran out")
	ErrOverflow = errors.New("a coefficient outgrew 64 bits")
)

// A failure unwinds to the nearest [Solver.Do].
type failure struct{ err error }

// A Solver counts the work done on sets against a budget.
type Solver struct {
	budget, spent int
}

// NewSolver returns a solver that may do about so many operations on numbers.
func NewSolver(budget int) *Solver { return &Solver{budget: budget} }

// Do runs work, and returns [ErrBudget] or [ErrOverflow] if either cut it short.
// All else in this package must be called from within it.
func (s *Solver) Do(work func()) (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			failed, ours := problem.(failure)
			if !ours {
				panic(problem)
			}
			err = failed.err
		}
	}()
	work()
	return nil
}

// Spent returns the operations so far.
func (s *Solver) Spent() int { return s.spent }

// Spend charges operations to the budget.
func (s *Solver) Spend(operations int) {
	if s.spent += operations; s.spent > s.budget {
		panic(failure{ErrBudget})
	}
}
