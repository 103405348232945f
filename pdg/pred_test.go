package pdg_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

// A table has a bit for each outcome of six conditions.
type table uint64

var columns = [...]table{0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000}

func column(cond *pdg.Value, arm int) table {
	if arm == 0 {
		return ^columns[cond.Bits]
	}
	return columns[cond.Bits]
}

func tableOf(p *pdg.Pred) (t table) {
	switch {
	case p.IsTrue():
		return ^t
	case p.Cond != nil:
		return tableOf(p.Parent) & column(p.Cond, p.Arm)
	}
	for _, term := range p.Terms {
		t |= tableOf(term)
	}
	return t
}

// drawPreds returns a function of six conditions and some predicates over them,
// after checking that each means what it was made from.
func drawPreds(t *rapid.T) (*pdg.Func, []*pdg.Pred) {
	m := &pdg.Module{}
	f := m.Define(m.Add(&pdg.Symbol{Name: "f"}), slices.Repeat([]pdg.Type{pdg.Bool}, len(columns)), []pdg.Type{pdg.I64})
	preds := []*pdg.Pred{f.True, f.False}
	for range rapid.IntRange(1, 24).Draw(t, "steps") {
		earlier := rapid.SampledFrom(preds)
		if rapid.IntRange(0, 2).Draw(t, "kind") > 0 {
			parent, cond := earlier.Draw(t, "parent"), rapid.SampledFrom(f.Params).Draw(t, "cond")
			for arm := range 2 {
				preds = append(preds, f.Test(parent, cond, arm))
				require.Equal(t, tableOf(parent)&column(cond, arm), tableOf(preds[len(preds)-1]))
			}
			continue
		}
		terms := rapid.SliceOfN(earlier, 2, 4).Draw(t, "terms")
		join := f.Join(terms...)
		require.Equal(t, tableOf(&pdg.Pred{ID: -1, Terms: terms}), tableOf(join))
		slices.Reverse(terms)
		require.Same(t, join, f.Join(terms...))
		preds = append(preds, join)
	}
	return f, preds
}

func TestPredicateQueriesAreSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, preds := drawPreds(t)
		for _, p := range preds {
			for _, q := range preds {
				x, y := tableOf(p), tableOf(q)
				require.False(t, p.Implies(q) && x&^y != 0, "%v implies %v", p, q)
				require.False(t, p.Excludes(q) && x&y != 0, "%v excludes %v", p, q)
				require.Zero(t, (x|y)&^tableOf(p.Common(q)))
			}
		}
	})
}

func TestPredicatesSimplify(t *testing.T) {
	f := parseBody(t, "return")
	c, d := f.Params[0], f.Params[1]
	yes, no := f.If(f.True, c), f.Unless(f.True, c)
	both := f.If(yes, d)
	assert.Same(t, f.True, f.Join(no, both, f.Unless(yes, d)))
	assert.Same(t, yes, f.Join(yes, both))
	assert.Same(t, both, f.If(both, c))
	assert.Same(t, f.False, f.Unless(both, c))
	assert.True(t, both.Implies(f.Join(no, both)))
	assert.True(t, f.Unless(yes, d).Excludes(f.Join(no, both)))
}

// Items in any order, under any predicates, must run as blocks when they run as a list.
func TestFlowOfArbitraryPredicates(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		f, preds := drawPreds(r)
		b := f.Builder(f.Body)
		for i, p := range rapid.SliceOfN(rapid.SampledFrom(preds), 1, 12).Draw(r, "items") {
			b.Pred = p
			b.Emit(pdg.Service, pdg.I64, b.Int(int64(i)))
		}
		b.Pred = f.True
		b.Emit(pdg.Return, pdg.Void, b.Int(0))
		f.Body.Items = b.Items
		for outcome := range 1 << len(columns) {
			call := "f"
			for i := range columns {
				call += fmt.Sprint(" ", outcome>>i&1)
			}
			require.NoError(r, flowAgrees(f.Module, call))
		}
	})
}

func flowAgrees(m *pdg.Module, call string) error {
	want, err := pdgtest.Observe(m, interp.Config{}, call)
	if err != nil {
		return err
	}
	got, err := pdgtest.Observe(m, interp.Config{Flow: true}, call)
	if err != nil {
		return err
	}
	return want.Allows(got)
}

func TestFlowOfRandomPrograms(t *testing.T) {
	for seed := range uint64(300) {
		m := pdgtest.Random(seed)
		for _, call := range pdgtest.RandomCalls {
			require.NoError(t, flowAgrees(m, call), "seed %d", seed)
		}
	}
}

func TestImportedFunctionsAreTheSame(t *testing.T) {
	pdgtest.CheckRandom(t, 100, interp.Config{}, pdgtest.EachFunc(func(f *pdg.Func) {
		var types []pdg.Type
		for _, p := range f.Params {
			types = append(types, p.Type)
		}
		clone := f.Module.Define(f.Symbol, types, f.Results)
		b := clone.Builder(clone.Body)
		importer := b.Importer()
		for i, p := range f.Params {
			importer.Set(p, clone.Params[i])
		}
		importer.Items(f.Body.Items...)
		clone.Body.Items = b.Items
	}))
}
