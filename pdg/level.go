package pdg

import "github.com/weft/weft/isa"

// A Level says which processors share the iterations of a streamed loop.
type Level int

// The levels, with their names in Cedar Fortran.
const (
	AllProcessors Level = iota // XDO, or CDO on a machine of one cluster
	OneCluster                 // CDO: those of the cluster that meets the loop
	EachCluster                // SDO: an iteration goes to a cluster, for the CDO loops inside it
)

// Sharers returns among how many the iterations are divided.
func (l Level) Sharers(m *isa.Machine) int {
	switch l {
	case OneCluster:
		return m.ClusterSize()
	case EachCluster:
		return m.Clusters()
	}
	return m.Processors
}

// Name returns CDO, SDO or XDO.
func (l Level) Name(m *isa.Machine) string {
	switch {
	case l == OneCluster || m.Clusters() == 1:
		return "CDO"
	case l == EachCluster:
		return "SDO"
	}
	return "XDO"
}

// A Place is the memory that a variable is in, on a machine with global memory.
type Place int

// The places. Before placement they are what a directive asks for.
const (
	Unplaced  Place = iota // in the memory of the first cluster, unless placement moves it
	InGlobal               // all clusters reach it
	InCluster              // it must not be moved to global memory
)

// An Amble marks an item of a streamed loop that is no part of its iterations: each
// processor runs it once. It uses nothing that the loop computes.
type Amble int

// The ambles.
const (
	Preamble Amble = iota + 1
	Postamble
)

// AddAmble gives the streamed loop l an amble, which is a vector loop over so many
// elements of one size. The function fills its body, and may put what that needs in once.
func (f *Func) AddAmble(l *Loop, kind Amble, elements, size int64, fill func(once, body *Builder, offset *Value)) {
	list := f.Builder(l)
	list.Pos = l.Item.Pos
	once := list.Loop()
	holder := *once
	body := holder.Loop()
	i := f.NewCarried(body.In, body.Int(0))
	fill(once, body, body.OpWith(NoSignedWrap, Mul, I64, i, body.Int(size)))
	i.Args[1] = body.OpWith(NoSignedWrap, Add, I64, i, body.Int(1))
	body.While(f.If(f.True, body.Binary(Lt, i.Args[1], body.Int(elements))))
	body.In.Plan = Plan{Vector: true, Independent: true, Fallback: true}
	once.Keep(holder.Items...)
	once.While(f.False)
	once.In.Plan = Plan{Amble: kind, Fallback: true}
	l.Items = append(list.Items, l.Items...)
}
