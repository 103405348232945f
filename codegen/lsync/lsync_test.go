package lsync_test

import (
	"testing"

	"github.com/weft/weft/codegen/lsync"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

func TestFiles(t *testing.T) {
	pdgtest.Files(t, "testdata/*.txtar", interp.Config{}, map[string]pdgtest.Pass{
		"lsync": pdgtest.EachFunc(func(f *pdg.Func) { lsync.Insert(f, true) }),
	})
}
