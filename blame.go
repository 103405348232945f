package weft

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/weft/weft/pdg"
)

// This file finds the rewrite that makes a check fail. Passes ask before each
// optional rewrite. With functions compiled one at a time the questions come in a
// fixed order, and a compilation that is allowed only the first n rewrites agrees
// with the whole one up to there. So a binary search on n finds one rewrite such
// that the program is right without it and wrong with it.

// ErrNoCulprit says that a check fails however little is optimized.
var ErrNoCulprit = errors.New("no optimization is to blame: the check fails without them too")

// A Culprit is the optional rewrite that first makes a check fail. The fault may
// be Weft's, or the rewrite may expose one of the program: a false directive, say,
// or a sum that may be reordered.
type Culprit struct {
	Pass, Rewrite string
	Function      string
	Pos           pdg.Pos  // of what was rewritten, or else of the function
	Loop          pdg.Pos  // of the loop that was rewritten, or that holds what was; zero if none
	Remarks       []Remark // what has been done to that loop, and by this rewrite to others
}

func (c *Culprit) String() string {
	where := fmt.Sprintf("%s (%v)", c.Function, c.Pos)
	switch {
	case c.Loop.Line != 0 && c.Loop == c.Pos:
		where = fmt.Sprintf("the loop at %v, in %s", c.Loop, c.Function)
	case c.Loop.Line != 0:
		where = fmt.Sprintf("%v, in the loop at %v of %s", c.Pos, c.Loop, c.Function)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "the cause is the rewrite %q of pass %s, on %s", c.Rewrite, c.Pass, where)
	for _, r := range c.Remarks {
		fmt.Fprintf(&text, "\n  %v", r)
	}
	return text.String()
}

// A rewriteBudget allows the first rewrites of a compilation.
type rewriteBudget struct {
	limit, asked int
	pass         string // the one that is running
	last         Culprit
}

func (b *rewriteBudget) allow(f *pdg.Func, v *pdg.Value, rewrite string, _ int) bool {
	if b.asked++; b.asked != b.limit {
		return b.asked < b.limit
	}
	b.last = Culprit{Pass: b.pass, Rewrite: rewrite, Function: f.Symbol.Name, Pos: f.Pos}
	if v == nil {
		return true
	}
	if v.Pos.Line != 0 {
		b.last.Pos = v.Pos
	}
	if v.Op == pdg.Repeat {
		b.last.Loop = v.Pos
	} else if v.In != nil && v.In.Item != nil {
		b.last.Loop = v.In.Item.Pos
	}
	return true
}

// A probe is one check with a budget of rewrites.
type probe struct {
	rewriteBudget
	remarks []Remark
	failed  bool
}

// Blame finds, by bisection, the rewrite that makes [Check] fail with the same
// arguments. It returns [ErrNoCulprit] if there is none. Progress, if not nil, is
// told before each run how many rewrites are still under suspicion.
func Blame(ctx context.Context, options CheckOptions, progress func(suspects int), paths ...string) (*Culprit, error) {
	options.Diagnostics, options.Debug, options.MaxCycles = nil, Debug{Skip: options.Skip}, 0
	c, err := newChecker(options, paths)
	if err != nil {
		return nil, err
	}
	bad, err := c.probe(ctx, math.MaxInt)
	if err != nil {
		return nil, err
	}
	if !bad.failed {
		return nil, errors.New("the check passes when it is repeated, so the program's output varies from run to run")
	}
	// High starts one past the end, as a probe notes only the rewrite at its limit.
	low, high, good := -1, bad.asked+1, (*probe)(nil)
	for next := 0; high-low > 1; next = (low + high) / 2 {
		if progress != nil {
			progress(high - max(low, 0) - 1)
		}
		switch p, err := c.probe(ctx, next); {
		case err != nil:
			return nil, err
		case p.failed:
			high, bad = next, p
		default:
			low, good = next, p
		}
	}
	if good == nil || bad.last.Rewrite == "" {
		return nil, ErrNoCulprit
	}
	bad.last.Remarks = slices.DeleteFunc(bad.remarks, func(r Remark) bool {
		same := func(old Remark) bool { return old.Pos == r.Pos && old.Message == r.Message }
		return !r.Done || r.Pos != bad.last.Loop && slices.ContainsFunc(good.remarks, same)
	})
	return &bad.last, nil
}

// probe checks the program with its first rewrites only.
func (c *checker) probe(ctx context.Context, limit int) (*probe, error) {
	p := &probe{rewriteBudget: rewriteBudget{limit: limit}}
	c.rewrites = &p.rewriteBudget
	compiled, stats, err := c.check(ctx)
	if err != nil && !IsWrongRun(err) && Status(err) != StatusCycleLimit {
		return nil, err
	}
	if limit == 0 && err == nil { // a wrong program may never end
		const slack = 4
		c.MaxCycles = slack * stats.Cycles
	}
	p.remarks, p.failed = compiled.Remarks, err != nil
	return p, nil
}
