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
