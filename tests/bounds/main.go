// Bounds measures how near the inner loops of the corpus come to their bounds on a
// microcoded machine. Run it from the top of the repository:
//
//	go run ./tests/bounds -machine fps264 [-O 2] [-only REGEXP] [-v]
//
// It runs each program with validation and checks its output. Of each innermost
// loop that ran and makes no call, it counts the words of the kernel in the
// executable, idle ones and spills included. A loop that was not pipelined is a miss.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/weft/weft"
	"github.com/weft/weft/codegen"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/tests/harness"
)

// tolerance is by how much a loop may pass its bound and still be near it.
const tolerance = 1.1

// A tally counts loops, and the cycles spent in them.
type tally struct{ loops, cycles int64 }

type survey struct {
	options   weft.Options
	verbose   bool
	all, near tally
	dividing  int // loops that are left out only because they call a routine for want of a divider
}

func main() {
	log.SetFlags(0)
	machine, level := flag.String("machine", "fps264", "a microcoded machine"), flag.Int("O", 2, "level")
	only := flag.String("only", "", "take only the programs whose paths match this regular expression")
	verbose := flag.Bool("v", false, "list the loops that miss")
	flag.Parse()
	chosen := harness.Must(regexp.Compile(*only))
	options := harness.Must(harness.Configuration{Machine: *machine, Level: weft.O0 + weft.Level(*level)}.Options())
	s, failed := &survey{options: options, verbose: *verbose}, false
	for _, p := range harness.Must(harness.Programs("tests/corpus/*")) {
		if p.IsFortran() || !chosen.MatchString(p.Path) {
			continue
		}
		if err := s.measure(context.Background(), p); err != nil {
			log.Printf("FAIL %s: %v", p.Path, err)
			failed = true
		}
	}
	fmt.Printf("%s: %d of %d loops are within 10%% of their bounds (%.1f%%), and take %.1f%% of the cycles of all\n", *machine,
		s.near.loops, s.all.loops, 100*float64(s.near.loops)/float64(s.all.loops), 100*float64(s.near.cycles)/float64(s.all.cycles))
	if s.dividing > 0 {
		fmt.Printf("%d more loops call nothing but the routines that divide\n", s.dividing)
	}
	if failed {
		os.Exit(1)
	}
}

func (s *survey) measure(ctx context.Context, p harness.Program) error {
	run, err := harness.Simulate(ctx, s.options, weft.RunOptions{Validate: true, Detail: true}, p.Path)
	if err != nil {
		return err
	}
	program, err := exe.Load(run.Compiled.Output)
	if err != nil {
		return err
	}
	for _, l := range run.Loops {
		if l.File != p.Path || slices.ContainsFunc(program.Loops, func(inner exe.Loop) bool { return inner.Parent == l.Number }) {
			continue
		}
		if names := callees(program, l.Number); len(names) > 0 {
			if !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(codegen.Routines(program.Machine), name) }) {
				s.dividing++
			}
			continue
		}
		note := program.Loops[l.Number-1]
		words, bound := kernelWords(program, note), max(note.Pipeline.Resource, note.Pipeline.Recurrence)
		s.all.loops, s.all.cycles = s.all.loops+1, s.all.cycles+l.Cycles
		if note.Pipeline.Interval > 0 && float64(words*note.Pipeline.Iterations) <= tolerance*float64(bound*note.Unrolled) {
			s.near.loops, s.near.cycles = s.near.loops+1, s.near.cycles+l.Cycles
		} else if s.verbose {
			fmt.Printf("%s:%d: %d words for %d iterations, %+v, %d cycles: %s\n",
				l.File, l.Line, words, note.Unrolled, note.Pipeline, l.Cycles, lastRemark(run.Compiled.Remarks, note.Pos))
		}
	}
	return p.Expect(run.Output)
}

func instructionAt(program *exe.Executable, address uint64) isa.Inst {
	in, _ := program.Machine.Decode(program.Text().Bytes[address-program.Text().Address:])
	return in
}

// callees names what a loop calls, with "" for a service or a call through a register.
func callees(program *exe.Executable, number int) (names []string) {
	function := program.SymbolAt(program.Loops[number-1].Header)
	for at := function.Address; at < function.Address+function.Size; at += uint64(program.Machine.WordBytes()) {
		switch in := instructionAt(program, at); {
		case program.LoopAt(at) != number || in.Row.Meaning.Op != isa.Call && in.Row.Meaning.Op != isa.Service:
		case in.Row.Immediate == isa.None:
			names = append(names, "")
		default:
			names = append(names, program.SymbolAt(at+uint64(in.Args[in.Row.Immediate])).Name)
		}
	}
	return names
}

// kernelWords counts the words from the header of a pipelined loop to the jump back.
func kernelWords(program *exe.Executable, l exe.Loop) (words int) {
	function, back := program.SymbolAt(l.Header), false
	for at := l.Header; at < function.Address+function.Size; at += uint64(program.Machine.WordBytes()) {
		in := instructionAt(program, at)
		if back = back || in.Row.IsJump() && at+uint64(in.Args[in.Row.Immediate]) == l.Header; !in.More {
			if words++; back {
				break
			}
		}
	}
	return words
}

func lastRemark(remarks []weft.Remark, at isa.Pos) (message string) {
	for _, r := range remarks {
		if r.Topic == "pipeline" && r.Pos.File == at.File && r.Pos.Line == at.Line && (message == "" || !r.Done || strings.Contains(r.Message, ";")) {
			message = r.Message
		}
	}
	return message
}
