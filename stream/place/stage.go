package place

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
)

// Stage has each processor copy to its stack, in the preamble of an XDO loop, the small
// arrays that the loop only reads, and reads often without the help of prefetch:
//
//	xdoall i                          xdoall i
//	  do j: if (x(j) < x(i)) ...        preamble: own = x
//	                                    do j: if (own(j) < own(i)) ...
//
// It runs on the planner's marks, before they are translated.
func Stage(f *pdg.Func, machine *isa.Machine) {
	if !machine.HasGlobalMemory() || machine.Clusters() == 1 {
		return
	}
	for _, l := range slices.Collect(f.Body.Nest()) {
		if l.Plan.Stream && l.Plan.Level == pdg.AllProcessors {
			s := stager{f: f, machine: machine, loop: l, forms: affine.New(f), aliases: alias.Unreleased(f)}
			s.stage()
		}
	}
}

const (
	// copyCycles is what a word costs to copy while all processors do so, and copyStart
	// the rest; both with room for wrong guesses at how often it is read.
	copyCycles = 6
	copyStart  = 150
	wordBytes  = 8
	// stagedShares bounds a processor's copies, in its shares of the cache. A miss in
	// cluster memory still costs much less than a global load.
	stagedShares = 4
)

type stager struct {
	f       *pdg.Func
	machine *isa.Machine
	loop    *pdg.Loop
	forms   *affine.Analysis
	aliases *alias.Analysis
}

// A table is an array of known size that a loop loads from.
type table struct {
	root  *pdg.Value
	bytes int64
	loads []*pdg.Value
	gain  float64 // on one processor, in one run of the loop
}

func (s *stager) stage() {
	tables := s.tables()
	slices.SortStableFunc(tables, func(a, b *table) int { return cmp.Compare(b.gain/float64(b.bytes), a.gain/float64(a.bytes)) })
	room := stagedShares * int64(s.machine.Memory.SharedCache.Bytes/s.machine.ClusterSize())
	for _, t := range tables {
		if t.bytes <= room && t.gain > copyStart+float64(copyCycles*float64(t.bytes/wordBytes)) && s.isUnchanged(t) && s.f.AllowAt(s.loop.Item, "stage") {
			room -= t.bytes
			s.copy(t)
		}
	}
}

func (s *stager) tables() (tables []*table) {
	e := estimator{machine: s.machine, forms: s.forms, visit: func(e estimator, v *pdg.Value, often float64) {
		if v.Op != pdg.Load {
			return
		}
		root := rootOf(v.Args[0])
		i := slices.IndexFunc(tables, func(t *table) bool { return t.root == root })
		if i < 0 {
			if sharedBytes(root) == 0 {
				return
			}
			i, tables = len(tables), append(tables, &table{root: root, bytes: sharedBytes(root)})
		}
		if s.sweeps(v) { // then the array bounds the trips, whatever they are guessed to be
			often = min(often, float64(tables[i].bytes)/float64(v.Access.Elem.Size()*s.loop.Plan.Level.Sharers(s.machine)))
		}
		tables[i].loads, tables[i].gain = append(tables[i].loads, v), tables[i].gain+float64(often*e.penalty(v))
	}}
	e.loop(s.loop, 1)
	return tables
}

// sweeps reports whether a load seems to read no element twice in a run of the loop: it
// has a stride of its own in each loop around it.
func (s *stager) sweeps(load *pdg.Value) bool {
	address := s.forms.Of(load.Args[0])
	var strides []affine.Poly
	for l := load.In; l != s.loop.Parent(); l = l.Parent() {
		stride := address.Slope(l.Item)
		if !l.Continue.IsFalse() && (len(stride) == 0 || slices.ContainsFunc(strides, stride.Equal)) {
			return false
		}
		strides = append(strides, stride, stride.Scale(-1))
	}
	return true
}

// sharedBytes returns the size, in whole words, of an object that would be in global
// memory, or 0.
func sharedBytes(root *pdg.Value) (bytes int64) {
	switch {
	case root.Op == pdg.Slot && !root.Frame.Private:
		bytes = root.Frame.Size
	case root.Op == pdg.Address && root.Symbol.Data != nil && !root.Symbol.Data.ReadOnly && root.Symbol.Data.Share == 0:
		bytes = root.Symbol.Data.Size
	}
	return (bytes + wordBytes - 1) &^ (wordBytes - 1)
}

func (s *stager) isUnchanged(t *table) bool {
	for v := range s.loop.Values() {
		if v.Op == pdg.Repeat || !s.aliases.Writes(v) {
			continue
		}
		if slices.ContainsFunc(t.loads, func(load *pdg.Value) bool {
			return v.Op.IsStore() && !s.aliases.Distinct(v, load, s.loop) || !v.Op.IsStore() && s.aliases.MayWrite(v, load)
		}) {
			return false
		}
	}
	return !slices.ContainsFunc(t.loads, func(load *pdg.Value) bool { return load.Has(pdg.Volatile) })
}

func (s *stager) copy(t *table) {
	f, word := s.f, &pdg.Access{Elem: isa.I64}
	own := f.NewSlot(pdg.Frame{Size: t.bytes, Align: wordBytes, Private: true})
	for _, load := range t.loads {
		b := f.Builder(load.In).At(load)
		load.Args[0] = rebased(b, load.Args[0], own, load.Flags&(pdg.Serial|pdg.Sparse))
		load.In.Items = slices.Insert(load.In.Items, slices.Index(load.In.Items, load), b.Items...)
	}
	f.AddAmble(s.loop, pdg.Preamble, t.bytes/wordBytes, wordBytes, func(_, body *pdg.Builder, offset *pdg.Value) {
		x := body.Load(word, body.Binary(pdg.Offset, t.root, offset))
		x.Flags |= pdg.Speculative // others may be writing the parts that go unused
		body.Store(word, body.Binary(pdg.Offset, own, offset), x)
	})
	f.Remark(pdg.Remark{Pos: s.loop.Item.Pos, Topic: "place", Done: true, Marks: pdg.Temporary,
		Message: fmt.Sprintf("its preamble copies %s to the memory of each cluster", object{node: nodeOf(t.root)}.name())})
}

// rootOf returns what an address is a chain of offsets from.
func rootOf(address *pdg.Value) *pdg.Value {
	for address.Op == pdg.Offset {
		address = address.Args[0]
	}
	return address
}

// rebased appends the same chain from another root.
func rebased(b *pdg.Builder, address, root *pdg.Value, flags pdg.Flags) *pdg.Value {
	if address.Op != pdg.Offset {
		return root
	}
	return b.OpWith(flags, pdg.Offset, pdg.I64, rebased(b, address.Args[0], root, flags), address.Args[1])
}
