package weft

import (
	"context"
	"io"
	"os"

	"github.com/weft/weft/frontend/flang"
)

func (c *compilation) flang(diagnostics io.Writer) (*flang.Compiler, error) {
	path, err := c.findFlang()
	_, flags := flang.SplitFlags(c.options.ClangFlags)
	return &flang.Compiler{Path: path, Flags: flags, Modules: c.modules, Diagnostics: diagnostics}, err
}

func (c *compilation) translateFortran(ctx context.Context, u *unit, data []byte, warnings io.Writer) error {
	compiler, err := c.flang(warnings)
	if err == nil {
		u.Text, u.Directives, err = compiler.Compile(ctx, flang.Source{Path: u.Name, Text: data})
	}
	return err
}

// fortranSources reads the inputs that are Fortran, and returns their indices too.
// One that cannot be read is left empty, to fail in its turn.
func fortranSources(inputs []Input) (sources []flang.Source, indices []int) {
	for i, in := range inputs {
		if in.module == nil && !in.library && flang.IsSource(in.name) {
			text, _ := ReadFile(in.name)
			sources, indices = append(sources, flang.Source{Path: in.name, Text: text}), append(indices, i)
		}
	}
	return sources, indices
}

// planModules returns the inputs that define Fortran modules, in the order in which
// to compile them. It chooses the folder for their module files, which is the working
// directory if later commands may want them, and otherwise one for the caller to remove.
func (c *compilation) planModules(inputs []Input) (first []int, err error) {
	sources, indices := fortranSources(inputs)
	for _, i := range flang.Providers(sources) {
		first = append(first, indices[i])
	}
	if len(first) > 0 && c.options.Emit == Executable && !flang.Shadowed(sources) {
		c.modules, err = os.MkdirTemp("", "weft-modules-")
	}
	return first, err
}
