// Simspeed times the simulator beside qemu-riscv64 on the same C programs, in
// whole-process CPU seconds, and prints a Markdown table.
//
//	go run ./tests/simspeed [-runs N] [FILE.c...]
//
// A program whose name starts with "vector" is vectorized for both, at 1024-bit
// RVV for qemu; any other is scalar for both. The default is the programs beside
// this file. It needs Debian's clang-22, lld-22, qemu-user,
// libc6-dev-riscv64-cross and libgcc-12-dev-riscv64-cross.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/weft/weft/sim/stats"
)

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 3, "time each command this often, and keep the least")
	flag.Parse()
	if err := compareAll(flag.Args(), max(*runs, 1)); err != nil {
		log.Fatal("simspeed: ", err)
	}
}

func compareAll(sources []string, runs int) (err error) {
	if len(sources) == 0 {
		if sources, _ = filepath.Glob("tests/simspeed/programs/*.c"); len(sources) == 0 {
			return errors.New("name some C files, or run this from the root of the repository")
		}
	}
	dir, err := os.MkdirTemp("", "simspeed")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	b := bench{dir, runs}
	if _, _, err := execute("go", "build", "-o", b.path("weft"), "github.com/weft/weft/cmd/weft"); err != nil {
		return err
	}
	fmt.Println("| Program | qemu, s | `x1-ssp`, s | Speed / qemu's | M instructions/s | M elements/s | `--validate` cost | `x1` cost per instruction |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|--:|")
	for _, source := range sources {
		if err := b.compare(source); err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
	}
	return nil
}

type bench struct {
	dir  string
	runs int
}

func (b bench) path(name string) string { return filepath.Join(b.dir, name) }

// compare prints the row of one program.
func (b bench) compare(source string) error {
	name := strings.TrimSuffix(filepath.Base(source), ".c")
	level, arch := "-O1", "-march=rv64gc"
	if strings.HasPrefix(name, "vector") {
		level, arch = "-O2", "-march=rv64gcv"
	}
	weft := b.path("weft")
	for _, build := range [][]string{
		{"clang-22", "--target=riscv64-linux-gnu", arch, "-O2", "-ffp-contract=off", "-static", "-fuse-ld=lld", source, "-lm", "-o", b.path("riscv")},
		{weft, "cc", level, "--machine", "x1-ssp", source, "-o", b.path("one")},
		{weft, "cc", level, "--machine", "x1", source, "-o", b.path("four")},
	} {
		if _, _, err := execute(build...); err != nil {
			return err
		}
	}
	seconds, err := b.time(
		[]string{"qemu-riscv64", "-cpu", "rv64,v=true,vlen=1024,vext_spec=v1.0", b.path("riscv")},
		[]string{weft, "run", "--stats", b.path("one.json"), b.path("one")},
		[]string{weft, "run", "--validate", b.path("one")},
		[]string{weft, "run", "--stats", b.path("four.json"), b.path("four")})
	if err != nil {
		return err
	}
	var one, four stats.Counters
	if err := errors.Join(b.read("one.json", &one), b.read("four.json", &four)); err != nil {
		return err
	}
	qemu, plain, validated, streamed := seconds[0], seconds[1], seconds[2], seconds[3]
	speed := fmt.Sprintf("%.1f", qemu/plain)
	if qemu < plain {
		speed = fmt.Sprintf("1/%.1f", plain/qemu)
	}
	fmt.Printf("| %s | %.2f | %.2f | %s | %.0f | %.0f | %.1f | %.2f |\n", name, qemu, plain, speed,
		float64(one.Instructions)/plain/1e6, float64(one.VectorElements)/plain/1e6,
		validated/plain, streamed/float64(four.Instructions)/(plain/float64(one.Instructions)))
	return nil
}

// time runs the commands in turn, so that all see the same load on the host, and
// returns the least CPU time of each. They must all print the same.
func (b bench) time(commands ...[]string) ([]float64, error) {
	least := make([]float64, len(commands))
	for i := range least {
		least[i] = math.Inf(1)
	}
	var first []byte
	for run := range b.runs * len(commands) {
		i := run % len(commands)
		output, seconds, err := execute(commands[i]...)
		switch {
		case err != nil:
			return nil, err
		case run == 0:
			first = output
		case !bytes.Equal(output, first):
			return nil, fmt.Errorf("%v prints %q, and qemu %q", commands[i], output, first)
		}
		least[i] = min(least[i], seconds)
	}
	return least, nil
}

func (b bench) read(name string, counters *stats.Counters) error {
	text, err := os.ReadFile(b.path(name))
	if err != nil {
		return err
	}
	return json.Unmarshal(text, counters)
}

func execute(words ...string) (output []byte, cpuSeconds float64, err error) {
	var messages bytes.Buffer
	command := exec.Command(words[0], words[1:]...)
	command.Stderr = &messages
	if output, err = command.Output(); err != nil {
		return nil, 0, fmt.Errorf("%s: %w\n%s", strings.Join(words, " "), err, &messages)
	}
	return output, (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(), nil
}
