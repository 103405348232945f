package stats

// A Breakdown places the work of a run by instruction, by caller and in time.
type Breakdown struct {
	Sites    []Site // by address
	Contexts []Context
	// Timeline has, for each processor, what it was doing every Interval cycles.
	Timeline [][]Moment
	Interval int64
}

// A Site is what all processors did at one address.
type Site struct {
	Address uint64
	Work
}

// Work is what was done at some instructions.
type Work struct {
	Runs, VectorRuns int64
	Elements, Active int64 // lanes below the vector length, and those of them that a mask let through
	Flops            int64
	Bytes            int64 // loaded and stored
	Stalls           Stalls

	// Of the first processor alone. Its cycles add up to those of the run.
	LeadRuns, LeadCycles int64
}

// Add adds a share of other to w.
func (w *Work) Add(other *Work, share float64) {
	add := func(to *int64, x int64) { *to += int64(float64(float64(x)*share) + 0.5) }
	add(&w.Runs, other.Runs)
	add(&w.VectorRuns, other.VectorRuns)
	add(&w.Elements, other.Elements)
	add(&w.Active, other.Active)
	add(&w.Flops, other.Flops)
	add(&w.Bytes, other.Bytes)
	add(&w.LeadRuns, other.LeadRuns)
	add(&w.LeadCycles, other.LeadCycles)
	for cause, cycles := range other.Stalls {
		add(&w.Stalls[cause], cycles)
	}
}

// A Context is a function reached by one chain of calls, less any recursion.
// Contexts are numbered from 1, each after its caller.
type Context struct {
	Function uint64 // its address
	Caller   int    // 0 for none
	Call     uint64 // the address of the call
	Cycles   int64  // in the function itself, on all processors
}

// A Moment is where a processor was. Its Context is 0 if the processor was waiting
// to be given work.
type Moment struct {
	Address uint64
	Context int
	Waiting bool // for other processors
}
