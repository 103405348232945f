package main

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/weft/weft"
	"github.com/weft/weft/report"
	"github.com/weft/weft/tests/audit"
)

var (
	isSource = regexp.MustCompile(`(?i)\.(c|f|f90)$`)
	hasMain  = regexp.MustCompile(`(?im)\bmain\s*\(|^\s*program\s`)
)

// auditVerdicts checks weft explain on the programs under some folders.
func auditVerdicts(args []string) {
	flags := flag.NewFlagSet("verdicts", flag.ExitOnError)
	machineName, level := flags.String("machine", weft.DefaultMachine, "machine"), flags.Int("O", 2, "level")
	compilerFlags := flags.String("flags", "", "flags for the front end, such as -I and -D")
	with := flags.String("with", "", "more sources for every program")
	flags.Parse(args)
	machine, err := weft.OpenMachine(*machineName)
	if err != nil {
		log.Fatal(err)
	}
	var (
		trials []trial
		mu     sync.Mutex
		total  = audit.Tally{Outcomes: map[report.Outcome]int{}}
	)
	for _, sources := range programsUnder(flags.Args()) {
		options := weft.Options{Machine: machine, Level: weft.O0 + weft.Level(*level), ClangFlags: strings.Fields(*compilerFlags)}
		trials = append(trials, trial{filepath.Base(sources[0]), func(ctx context.Context, _ string) error {
			tally, err := audit.Program(ctx, options, slices.Concat(sources, strings.Fields(*with))...)
			mu.Lock()
			defer mu.Unlock()
			total.Loops, total.Ran = total.Loops+tally.Loops, total.Ran+tally.Ran
			for outcome, n := range tally.Outcomes {
				total.Outcomes[outcome] += n
			}
			return err
		}})
	}
	passed := tryAll(trials)
	text := fmt.Sprintf("%d loops, of which %d ran:", total.Loops, total.Ran)
	for _, outcome := range slices.Sorted(maps.Keys(total.Outcomes)) {
		text += fmt.Sprintf(" %d %s", total.Outcomes[outcome], outcome)
	}
	if log.Print(text); !passed {
		os.Exit(1)
	}
}

// programsUnder returns each source that has a main program, with the sources in
// its folder that have none.
func programsUnder(folders []string) (programs [][]string) {
	parts := map[string][]string{}
	for _, folder := range folders {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !isSource.MatchString(path) {
				return err
			}
			text, err := os.ReadFile(path)
			if hasMain.Match(text) {
				programs = append(programs, []string{path})
			} else {
				parts[filepath.Dir(path)] = append(parts[filepath.Dir(path)], path)
			}
			return err
		})
		if err != nil {
			log.Fatal(err)
		}
	}
	if len(programs) == 0 {
		log.Fatal("no programs in the folders given")
	}
	for i, p := range programs {
		programs[i] = append(p, parts[filepath.Dir(p[0])]...)
	}
	return programs
}
