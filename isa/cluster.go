package isa

// GlobalMemory is memory that all clusters reach through a network, and that no
// cache holds. A machine that has it gives each cluster a shared cache and a main
// memory of its own, which no other cluster can reach.
type GlobalMemory struct {
	Latency  int     `toml:"latency"`  // of a load, in all
	Requests int     `toml:"requests"` // loads in flight for each processor, without prefetch
	Banks    int     `toml:"banks"`    // interleaved by word
	Bytes    float64 `toml:"bytes"`    // a cycle, from all banks together

	PrefetchLatency int `toml:"prefetch_latency"` // until the first word is in the buffer
}

// SyncPoints is how many points [Await] and [Advance] can name.
const SyncPoints = 8

// A cluster's stacks are in its own memory. Each has a twin in global memory,
// GlobalStack bytes lower, for the variables of a frame that other clusters use.
const GlobalStack = 64 << 20

// HeapSymbol names the data whose place the heap has. Without any, the heap is in
// the memory of the first cluster.
const HeapSymbol = "__weft_heap"

// HasGlobalMemory reports whether the clusters of m have memories of their own.
func (m *Machine) HasGlobalMemory() bool { return m.Memory.Global != GlobalMemory{} }

// ClusterSize returns the processors in a group of the innermost level.
func (m *Machine) ClusterSize() int { return m.Levels[0].Processors }

// Clusters returns the number of such groups.
func (m *Machine) Clusters() int { return m.Processors / m.ClusterSize() }

// Has reports whether m has a row for a primitive that takes no type.
func (m *Machine) Has(op Op) bool {
	_, scalar := m.Cost(op, I64, false)
	return scalar
}

func (g GlobalMemory) bounds() []bound {
	if g == (GlobalMemory{}) {
		return nil
	}
	return []bound{
		between("memory.global.latency", g.Latency, 1, maxCycles),
		between("memory.global.requests", g.Requests, 1, 1<<16),
		powerOfTwo("memory.global.banks", g.Banks, 1, 1024),
		between("memory.global.bytes", g.Bytes, 0.01, 1e6),
		between("memory.global.prefetch_latency", g.PrefetchLatency, 1, maxCycles),
	}
}

// FoldTime returns how few lanes of a reduction are best folded by scalar instructions,
// and what the whole fold of a register then takes, on a machine with no vector queue.
// Elsewhere vectors fold every lane.
func (m *Machine) FoldTime() (scalarLanes, cycles int) {
	const setUp = 6 // instructions for the mask and the lengths of one step
	compress, _ := m.Cost(Compress, F64, true)
	add, _ := m.Cost(Add, F64, true)
	extract, _ := m.Cost(Extract, F64, true)
	scalarAdd, _ := m.Cost(Add, F64, false)
	lane := 1 + extract.Latency + scalarAdd.Latency
	for scalarLanes = m.Vector.Length; scalarLanes > 1; scalarLanes /= 2 {
		step := setUp + compress.Busy(scalarLanes) + add.Busy(scalarLanes/2)
		if m.Issue.VectorQueue == 0 && step > scalarLanes/2*lane {
			break
		}
		cycles += step
	}
	return scalarLanes, cycles + scalarLanes*lane
}
