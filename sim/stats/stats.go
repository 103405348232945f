// Package stats holds what the simulator measures, and writes it as JSON, as a
// pprof profile and as a Perfetto trace.
package stats

import (
	"encoding/json"
	"fmt"
	"io"
)

// Counters measure a program or a function. Cycles is elapsed time in the
// machine's fastest clock; the others are totals over all processors.
type Counters struct {
	Cycles           int64 `json:"cycles"`
	Instructions     int64 `json:"instructions"`
	Flops            int64 `json:"flops"`             // on active lanes only
	VectorElements   int64 `json:"vector_elements"`   // lanes below the vector length, active or not
	UsefulOperations int64 `json:"useful_operations"` // instructions other than moves, spills and direct references
	Lsyncs           int64 `json:"lsyncs"`
	Barriers         int64 `json:"barriers"`
}

// AddWork adds all that was counted between two readings, except for time.
func (c *Counters) AddWork(from, to *Counters) {
	c.Instructions += to.Instructions - from.Instructions
	c.Flops += to.Flops - from.Flops
	c.VectorElements += to.VectorElements - from.VectorElements
	c.UsefulOperations += to.UsefulOperations - from.UsefulOperations
	c.Lsyncs += to.Lsyncs - from.Lsyncs
	c.Barriers += to.Barriers - from.Barriers
}

// Stats describes a run.
type Stats struct {
	Machine           string  `json:"machine"`
	Processors        int     `json:"processors"`
	ClockMHz          float64 `json:"clock_mhz"`
	PeakFlopsPerCycle float64 `json:"peak_flops_per_cycle"`
	Counters
	ServiceCycles int64 `json:"service_cycles"` // the part of Cycles spent in services
	MemoryBytes   int64 `json:"memory_bytes"`   // moved between the shared cache and memory

	Functions map[string]Function `json:"functions"`
	Loops     []Loop              `json:"loops"`
	Lines     []Line              `json:"lines"`
	Stalls    Stalls              `json:"stalls"` // adds up to Cycles times Processors
}

// Seconds returns the simulated time of the run.
func (s *Stats) Seconds() float64 { return float64(s.Cycles) / (s.ClockMHz * 1e6) }

// WriteJSON writes s as the statistics file.
func (s *Stats) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(s)
}

// A Function's counters include its callees, clones and outlined parts. Its
// stalls leave out the callees, so that those of all functions add up.
type Function struct {
	Counters
	Calls  int64  `json:"calls"` // from outside itself
	Stalls Stalls `json:"stalls"`
}

// A Loop is one loop of the executable. Its figures are totals over all
// processors; they include inner loops and leave out callees.
type Loop struct {
	Number           int     `json:"-"` // in the executable
	Function         string  `json:"function"`
	File             string  `json:"file"`
	Line             int     `json:"line"`
	Vector           bool    `json:"vector"`
	Streamed         bool    `json:"streamed"`
	Entries          int64   `json:"entries"`
	Trips            int64   `json:"trips"` // a strip or an unrolled group is one trip
	Cycles           int64   `json:"cycles"`
	Instructions     int64   `json:"instructions"`
	Flops            int64   `json:"flops"`
	VectorElements   int64   `json:"vector_elements"`
	MeanVectorLength float64 `json:"mean_vector_length"`
	ActiveLanes      float64 `json:"active_lanes"` // the share of VectorElements whose mask bit was set
	Stalls           Stalls  `json:"stalls"`
}

// A Line totals the instructions that one source line has in one function.
type Line struct {
	Function     string `json:"function"`
	File         string `json:"file"`
	Line         int    `json:"line"`
	Cycles       int64  `json:"cycles"`
	Instructions int64  `json:"instructions"`
	Stalls       Stalls `json:"stalls"`
}

// A Cause is what a processor spent a cycle on.
type Cause uint8

// The causes.
const (
	Issue      Cause = iota // issuing scalar instructions, or refilling after a branch
	Unit                    // a functional unit or memory port at work
	Dependence              // waiting for the result of an operation
	Cache                   // waiting for a load's latency beyond the first cache
	Bank                    // waiting for a bank of the shared cache
	Bandwidth               // waiting for the path to memory
	Lsync                   // waiting for references that an lsync orders
	Barrier                 // waiting for other processors
	Idle                    // waiting to be given work
	Service                 // in a service of the simulator
	NumCauses
)

var causeNames = [NumCauses]string{
	"issue", "unit", "dependence", "cache", "bank", "bandwidth", "lsync", "barrier", "idle", "service",
}

func (c Cause) String() string { return causeNames[c] }

// Stalls divides cycles among their causes.
type Stalls [NumCauses]int64

// Add adds other to s.
func (s *Stalls) Add(other *Stalls) {
	for cause, cycles := range other {
		s[cause] += cycles
	}
}

// Total returns the cycles of all causes.
func (s Stalls) Total() (total int64) {
	for _, cycles := range s {
		total += cycles
	}
	return total
}

// MarshalJSON writes an object with one key for each cause.
func (s Stalls) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for cause, cycles := range s {
		text = fmt.Appendf(text, "%q:%d,", causeNames[cause], cycles)
	}
	text[len(text)-1] = '}'
	return text, nil
}

// UnmarshalJSON is the inverse of [Stalls.MarshalJSON].
func (s *Stalls) UnmarshalJSON(text []byte) error {
	var byName map[string]int64
	err := json.Unmarshal(text, &byName)
	for cause, name := range causeNames {
		s[cause] = byName[name]
	}
	return err
}
