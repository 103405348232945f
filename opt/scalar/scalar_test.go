package scalar_test

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

var programs = flag.Int("programs", 150, "how many random programs each property is checked on")

func namedPasses(t *testing.T) map[string]pdgtest.Pass {
	machine, err := isa.Open("x1")
	require.NoError(t, err)
	each := pdgtest.EachFunc
	return map[string]pdgtest.Pass{
		"promote": each(scalar.Promote), "simplify": each(scalar.Simplify), "dead": each(scalar.RemoveDead),
		"clean": each(scalar.Clean), "loads": each(scalar.ForwardLoads), "stores": each(scalar.RemoveDeadStores),
		"hoist": each(scalar.Hoist), "cells": each(scalar.PromoteCells), "selects": each(scalar.FormSelects),
		"reassociate": each(scalar.Reassociate), "sink": each(scalar.Sink),
		"arithmetic": each(func(f *pdg.Func) { scalar.ReduceArithmetic(f, machine) }),
	}
}

func pipeline(t *testing.T) []pdgtest.Pass {
	named := namedPasses(t)
	var passes []pdgtest.Pass
	for _, name := range []string{
		"promote", "clean", "loads", "selects", "clean", "hoist", "cells", "clean", "loads", "stores",
		"reassociate", "arithmetic", "hoist", "clean", "sink",
	} {
		passes = append(passes, named[name])
	}
	return passes
}

func TestRandomPrograms(t *testing.T) {
	pdgtest.CheckRandom(t, *programs, interp.Config{}, pipeline(t)...)
}
