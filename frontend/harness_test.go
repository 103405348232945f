package frontend_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/rt"
	"github.com/weft/weft/sim/system"
)

const maxSteps = 20_000_000

func runtimeUnit(symbol string) (*llvmtext.Module, error) {
	unit, ok := rt.Lookup(symbol)
	if !ok {
		return nil, nil
	}
	return llvmtext.Open(unit.File(), string(unit.IR()))
}

// executable returns the options for a whole program.
func executable(vectorLength int) frontend.Options {
	return frontend.Options{Roots: []string{rt.Entry}, Runtime: runtimeUnit, VectorLength: vectorLength, Processors: 1}
}

// lower lowers and verifies modules, which it names a.ll, b.ll and so on.
func lower(options frontend.Options, texts ...string) (*pdg.Module, error) {
	var inputs []*frontend.Input
	for i, text := range texts {
		m, err := llvmtext.Parse(fmt.Sprintf("%c.ll", 'a'+i), text)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, &frontend.Input{Module: m})
	}
	return lowerInputs(options, inputs...)
}

func lowerInputs(options frontend.Options, inputs ...*frontend.Input) (*pdg.Module, error) {
	m, err := frontend.Lower(inputs, options)
	if err != nil {
		return nil, err
	}
	for f := range m.Funcs() {
		if err := f.Verify(); err != nil {
			return nil, fmt.Errorf("malformed: %w", err)
		}
	}
	return m, nil
}

// A guest presents the interpreter to the system services.
type guest struct{ *interp.Process }

func (guest) Bookkeeping(bool)         {}
func (guest) Allocated(uint64, uint64) {}
func (guest) Freed(uint64) error       { return nil }
func (guest) Elapsed() time.Duration   { return 0 }

type exitStatus uint64

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", uint64(s)) }

// run interprets a whole program, and returns what it prints.
func run(m *pdg.Module, options frontend.Options) (string, error) {
	var output strings.Builder
	host := system.New(system.Config{Stdout: &output})
	service := func(p *interp.Process, number uint64, args [5]uint64) (uint64, error) {
		result, err := host.Call(guest{p}, number, args)
		if result.Exited {
			err = exitStatus(result.Value)
		}
		return result.Value, err
	}
	config := interp.Config{VectorLength: options.VectorLength, Processors: options.Processors, MaxSteps: maxSteps, Service: service}
	err := interp.Load(m, config).Start(m.Lookup(rt.Entry).Func, 0, 0, 0)
	if errors.Is(err, exitStatus(0)) {
		err = nil
	}
	err = errors.Join(err, host.Close())
	return output.String(), err
}

func mustRun(t *testing.T, options frontend.Options, texts ...string) string {
	t.Helper()
	m, err := lower(options, texts...)
	require.NoError(t, err)
	output, err := run(m, options)
	require.NoError(t, err, output)
	return output
}
