// Package report tells what became of each loop of a program, why, and what it
// cost: as a listing, as JSON, as restructured source and as a web page.
//
// A loop is known by its position in the source, which all its copies keep. Its
// verdict is drawn from three witnesses: the copies as they stand after planning,
// the remarks made at that position, and the machine code. So a pass that forgets
// to make a remark cannot leave a loop with no verdict, or with a false one.
package report

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/weft/weft"
)

// Options say how to compile a program, and whether to run it.
type Options struct {
	weft.Options
	Libraries []string
	// Run, if not nil, has the program simulated and its loops measured.
	Run *weft.RunOptions
}

// Explain compiles files and reports on their loops. Files that do not make a
// whole program are compiled as by weft cc -S, unless they are to be run.
//
// If the simulator stops the program, the report covers the run so far, and comes
// with the error.
func Explain(ctx context.Context, options Options, paths ...string) (*Report, error) {
	c, err := compile(ctx, options, paths, newWitness)
	if err != nil {
		return nil, err
	}
	r := newReport(c.Result, c.watcher, readSources(c.Evidence.Loops, paths, c.stdin))
	if r.Linked = c.linked; options.Run == nil {
		return r, nil
	}
	return r, r.measure(ctx, c.Output, *options.Run)
}

// A watcher is shown each function after each pass.
type watcher interface {
	watch(pass string, f *weft.Func, m *weft.Machine)
}

type compilation[W watcher] struct {
	*weft.Result
	watcher W
	linked  bool
	stdin   []byte // the source named "-"
}

// compile makes an executable if it can, and otherwise assembly.
func compile[W watcher](ctx context.Context, options Options, paths []string, newWatcher func() W) (c compilation[W], err error) {
	if options.Stdin != nil && slices.Contains(paths, "-") {
		if c.stdin, err = io.ReadAll(options.Stdin); err != nil {
			return c, err
		}
	}
	var diagnostics bytes.Buffer
	attempt := func(form weft.Form, inputs []weft.Input) error {
		o := options.Options
		diagnostics.Reset()
		c.watcher, c.linked = newWatcher(), form == weft.Executable
		o.Emit, o.Explain, o.Watch, o.Stdin, o.Diagnostics = form, true, c.watcher.watch, bytes.NewReader(c.stdin), &diagnostics
		c.Result, err = weft.Compile(ctx, o, inputs...)
		return err
	}
	whole := weft.Files(paths...)
	for _, name := range options.Libraries {
		whole = append(whole, weft.Library(name))
	}
	if attempt(weft.Executable, whole) != nil && options.Run == nil && mayLackParts(err) {
		err = attempt(weft.Assembly, weft.Files(paths...))
	}
	if options.Diagnostics != nil {
		diagnostics.WriteTo(options.Diagnostics)
	}
	return c, err
}

// mayLackParts reports whether an error could be that of a missing main or other symbol.
func mayLackParts(err error) bool {
	_, internal := errors.AsType[*weft.InternalError](err)
	return !internal && !weft.IsDiagnostic(err) && !errors.Is(err, context.Canceled)
}

func newReport(compiled *weft.Result, w *witness, files []*source) *Report {
	e := compiled.Evidence
	r := &Report{
		Version: SchemaVersion, Machine: e.Code.Machine.Name, Level: e.Level.String(),
		Compiled: compiled, evidence: e, files: files,
	}
	r.index(e.Loops, w.reached)
	r.code = w.ownCode(e.Code)
	r.judge(w)
	return r
}

// WriteJSON writes the report in the schema that docs/explain.md describes.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// WriteRestructured writes each function that has loops, as it is planned to run.
// Each line ends with the number of the source line that it comes from.
func (r *Report) WriteRestructured(w io.Writer) error {
	var text bytes.Buffer
	for i, function := range r.restructured {
		if i > 0 {
			text.WriteByte('\n')
		}
		for j, line := range function {
			number := ""
			if j == 0 {
				fmt.Fprintf(&text, "%s\n", printable(line.Pos.String()))
			} else if line.Pos.Line > 0 && line.Pos.File == function[0].Pos.File {
				number = fmt.Sprint(line.Pos.Line)
			}
			fmt.Fprintf(&text, "%5s  %s\n", number, printable(line.Text))
		}
	}
	_, err := text.WriteTo(w)
	return err
}
