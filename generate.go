package weft

import (
	"context"
	"io"
	"slices"

	"github.com/weft/weft/codegen"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// generate makes machine code of m, and consumes its functions.
func (d *driver) generate(ctx context.Context, t *target, m *pdg.Module) (object *isa.Object, err error) {
	var generator *codegen.Generator
	err = d.step(generateStep, "", func() error {
		generator, err = codegen.New(t.machine, codegen.Options{Verify: d.Verify, Plain: t.level == O0, NoPipeline: !t.has(Pipelining)})
		return err
	})
	if err != nil {
		return nil, err
	}
	codes := make([]*codegen.Code, len(slices.Collect(m.Funcs())))
	err = d.eachFunction(ctx, m, func(i int, f *pdg.Func, log io.Writer) error {
		return d.step(generateStep, f.Symbol.Name, func() (err error) {
			codes[i], err = generator.Compile(f)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	err = d.step(generateStep, "", func() error {
		object, err = generator.Object(m, codes)
		return err
	})
	return object, err
}
