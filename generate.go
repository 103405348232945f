package weft

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/weft/weft/codegen"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// generate makes machine code of m, and consumes its functions.
func (d *driver) generate(ctx context.Context, t *target, m *pdg.Module) (object *isa.Object, err error) {
	options := codegen.Options{Verify: d.Verify, Plain: t.level == O0, NoPipeline: !t.has(Pipelining | Compaction | Percolation), NoCompact: !t.has(Compaction)}
	if options.Compaction = t.compaction(); d.microprogram != nil {
		d.microprogram.watch(&options)
	}
	var generator *codegen.Generator
	err = d.step(generateStep, "", func() (err error) {
		generator, err = codegen.New(t.machine, options)
		return err
	})
	if err != nil {
		return nil, err
	}
	codes := make([]*codegen.Code, len(slices.Collect(m.Funcs())))
	err = d.eachFunction(ctx, m, func(i int, f *pdg.Func, log io.Writer) error {
		return d.step(generateStep, f.Symbol.Name, func() (err error) {
			generator := generator
			if d.dumps(generateStep, f) {
				if generator, err = codegen.New(t.machine, dumpingTo(log, options)); err != nil {
					return err
				}
			}
			if codes[i], err = generator.Compile(f); d.microprogram == nil {
				f.Discard()
			}
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	err = d.step(generateStep, "", func() (err error) {
		object, err = generator.Object(m, codes)
		return err
	})
	return object, err
}

func dumpingTo(log io.Writer, options codegen.Options) codegen.Options {
	options.Dump = func(stage string, code fmt.Stringer) { dump(log, stage, code) }
	return options
}
