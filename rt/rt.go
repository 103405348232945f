// Package rt embeds the C library that programs are compiled against: its
// headers, and its functions as LLVM IR, so that compiling IR needs no clang.
//
// The IR is generated from the C under src, one [Unit] a file. A linker asks
// [Lookup] for each symbol that is still undefined, starting from [Entry]. Where
// a program and a unit both define a symbol, the program's definition stands.
package rt

//go:generate go run ./internal/mathgen
//go:generate go run ./internal/irgen

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
)

// Entry is the function at which every processor starts.
const Entry = "__weft_start"

// OpenMPHeaders is the folder within [Headers] that holds omp.h.
const OpenMPHeaders = "openmp"

//go:embed include
var include embed.FS

//go:embed ir
var generated embed.FS

// Headers returns the system include directory. It replaces the host's
// (-nostdlibinc) and relies on clang's own headers, which come before it. Its
// folder [OpenMPHeaders] comes first, as a host's libomp puts an omp.h among those.
func Headers() fs.FS { return must(fs.Sub(include, "include")) }

// A Unit names one module of the runtime.
type Unit string

// Lookup returns the unit that defines an external symbol.
func Lookup(symbol string) (Unit, bool) {
	unit, ok := index()[symbol]
	return unit, ok
}

// File returns a name for the unit in messages.
func (u Unit) File() string { return "rt/ir/" + string(u) + ".ll" }

// IR returns the unit's LLVM IR text.
func (u Unit) IR() []byte { return must(generated.ReadFile("ir/" + string(u) + ".ll")) }

// index maps symbols to units. A line of its file is a unit, then its symbols.
var index = sync.OnceValue(func() map[string]Unit {
	units := make(map[string]Unit)
	for line := range strings.Lines(string(must(generated.ReadFile("ir/index.txt")))) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Fields(line)
		for _, symbol := range fields[1:] {
			units[symbol] = Unit(fields[0])
		}
	}
	return units
})

// must unwraps a read of embedded files, which fails only in a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
