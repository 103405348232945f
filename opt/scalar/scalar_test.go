package scalar_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

var programs = flag.Int("programs", 100, "how many random programs each property is checked on")

var openMachine = sync.OnceValues(func() (*isa.Machine, error) { return isa.Open("x1") })

func arithmetic(t *testing.T) pdgtest.Pass {
	machine, err := openMachine()
	require.NoError(t, err)
	return pdgtest.EachFunc(func(f *pdg.Func) { scalar.ReduceArithmetic(f, machine) })
}

func namedPasses(t *testing.T) map[string]pdgtest.Pass {
	each := pdgtest.EachFunc
	return map[string]pdgtest.Pass{
		"promote": each(scalar.Promote), "simplify": each(scalar.Simplify), "dead": each(scalar.RemoveDead),
		"clean": each(scalar.Clean), "loads": each(scalar.ForwardLoads), "stores": each(scalar.RemoveDeadStores),
		"hoist": each(scalar.Hoist), "cells": each(scalar.PromoteCells), "selects": each(scalar.FormSelects),
		"factor": each(scalar.Factor), "merge-stores": each(scalar.MergeStores),
		"trim": each(scalar.TrimMasks), "reassociate": each(scalar.Reassociate), "sink": each(scalar.Sink),
		"arithmetic": arithmetic(t), "products": each(scalar.FactorProducts),
	}
}

func pipeline(t *testing.T) []pdgtest.Pass {
	named := namedPasses(t)
	var passes []pdgtest.Pass
	for _, name := range []string{
		"promote", "clean", "factor", "merge-stores", "loads", "selects", "clean", "hoist", "cells", "clean", "loads", "stores",
		"reassociate", "arithmetic", "hoist", "clean", "trim", "sink",
	} {
		passes = append(passes, named[name])
	}
	return passes
}

func TestRandomPrograms(t *testing.T) {
	pdgtest.CheckRandom(t, *programs, interp.Config{}, pipeline(t)...)
}

func TestFiles(t *testing.T) { pdgtest.Files(t, "testdata/*.txtar", interp.Config{}, namedPasses(t)) }

// TestDivisionByConstants tries the dividends at which a rounded multiplier errs first.
func TestDivisionByConstants(t *testing.T) {
	divisors := slices.Concat(edges, []int64{6, 9, 11, 12, 13, 19, 25, 28, 100, 641, 1_000_000_007, 1<<31 + 1, 1<<62 + 3, -3, -10})
	for _, typ := range []pdg.Type{pdg.I32, pdg.I64} {
		for _, d := range divisors {
			if d = int64(typ.Elem().Wrap(uint64(d))); d == 0 {
				continue
			}
			text := strings.NewReplacer("T", typ.String(), "D", fmt.Sprint(d)).Replace(`pdg 1
func @f(%x T) T, T, T, T {
  %a = div T %x, D:T
  %b = divu T %x, D:T
  %c = rem T %x, D:T
  %d = remu T %x, D:T
  return %a, %b, %c, %d
}`)
			top := typ.Elem().Unsigned(math.MaxUint64)
			var calls []string
			for _, limit := range []uint64{top, top / 2, top/2 + 1, uint64(d)} {
				multiple := limit - limit%typ.Elem().Unsigned(uint64(d))
				for _, x := range []uint64{limit, multiple, multiple - 1, -multiple, 1 - multiple} {
					calls = append(calls, fmt.Sprint("f ", int64(typ.Elem().Wrap(x))))
				}
			}
			m := pdgtest.Parse(t, text)
			pdgtest.Check(t, m, interp.Config{}, calls, arithmetic(t))
			require.NotRegexp(t, `= (div|rem)`, m.String())
		}
	}
}
