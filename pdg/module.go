package pdg

import (
	"iter"
	"slices"
)

// A Module is a whole program, or the part of one that is compiled together.
// Only passes over the whole module may add or remove symbols.
type Module struct {
	Symbols []*Symbol
	// Bisect, if set, decides each [Func.AllowAt].
	Bisect func(f *Func, v *Value, rewrite string, site int) bool
	// Explaining asks for the details of remarks that take time to find. It must
	// not change the code.
	Explaining bool
	// Spellings has, while explaining, the names by which the source refers to arrays
	// and functions. Inlining and propagation put others in their place.
	Spellings map[Mention]string
}

// A Symbol names a function or data. With neither, it is defined elsewhere.
type Symbol struct {
	Name string
	// Exported symbols are visible to the linker, so the module does not hold
	// all their uses and must keep them.
	Exported bool
	Weak     bool // its address is null if nothing defines it
	Runtime  bool // it comes from Weft's runtime rather than the user's program
	Func     *Func
	Data     *Data
}

// Data is a global variable or constant.
type Data struct {
	Name        string // of the source variable, if known
	Size, Align int64
	ReadOnly    bool
	// Confined data is reached only through its own Address: no pointer to it is
	// ever stored, passed or returned. Package alias works this out.
	Confined bool
	Place    Place
	// Share, if not 0, partitions it: each cluster in turn holds so many bytes.
	Share    int64
	Bytes    []byte // the leading contents; the rest is zero
	Pointers []Pointer
}

// A Pointer puts the address of Symbol, plus Addend, in the 8 bytes at Offset.
type Pointer struct {
	Offset int64
	Symbol *Symbol
	Addend int64
}

// Funcs yields the functions that m defines, in order.
func (m *Module) Funcs() iter.Seq[*Func] {
	return func(yield func(*Func) bool) {
		for _, s := range m.Symbols {
			if s.Func != nil && !yield(s.Func) {
				return
			}
		}
	}
}

// AddressTaken returns, in order, the functions of m that may be called through pointers.
func (m *Module) AddressTaken() []*Func {
	taken := map[*Func]bool{}
	for _, s := range m.Symbols {
		if s.Data != nil {
			for _, pointer := range s.Data.Pointers {
				taken[pointer.Symbol.Func] = true
			}
		}
	}
	for f := range m.Funcs() {
		for v := range f.Body.Values() {
			for i, arg := range v.Args {
				if arg.Op == Address && (v.Op != Call || i > 0) {
					taken[arg.Symbol.Func] = true
				}
			}
		}
	}
	return slices.DeleteFunc(slices.Collect(m.Funcs()), func(f *Func) bool { return !taken[f] })
}

// Add appends a symbol, whose name must be new, and returns it.
func (m *Module) Add(s *Symbol) *Symbol {
	m.Symbols = append(m.Symbols, s)
	return s
}

// Lookup searches m for a symbol, and returns nil if there is none.
func (m *Module) Lookup(name string) *Symbol {
	for _, s := range m.Symbols {
		if s.Name == name {
			return s
		}
	}
	return nil
}

// The runtime's symbols through which other processors are set to work.
const (
	TaskName    = "__weft_task"         // holds the function that they are all to call
	ForkName    = "__kmpc_fork_call"    // starts OpenMP threads
	HelpersName = "__weft_wake_helpers" // starts the helpers of tasks
)
