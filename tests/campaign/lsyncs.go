package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

// This file accounts for each lsync in the assembly of a program. Either a remark at
// its line names what it stands between, or validation misses it when it is deleted.

// A syncCensus counts lsyncs by how they are accounted for.
type syncCensus struct {
	sync.Mutex
	explained, caught, idle, library int
}

func (c *syncCensus) count(n *int) {
	c.Lock()
	defer c.Unlock()
	*n++
}

func (c *syncCensus) String() string {
	return fmt.Sprintf("%d lsyncs have a remark; of the rest, validation catches the deletion of %d, %d never run, and %d are the C library's",
		c.explained, c.caught, c.idle, c.library)
}

func (c *syncCensus) trials(corpus []harness.Program, config harness.Configuration) (trials []trial) {
	for _, p := range corpus {
		trials = append(trials, trial{p.Name(), func(ctx context.Context, folder string) error { return c.audit(ctx, p, config, folder) }})
	}
	return trials
}

var (
	fileDirective = regexp.MustCompile(`^\.file (\d+) "(.*)"`)
	lineDirective = regexp.MustCompile(`^\.loc (\d+):(\d+)`)
)

func (c *syncCensus) audit(ctx context.Context, p harness.Program, config harness.Configuration, folder string) error {
	options, err := config.Options()
	if err != nil {
		return err
	}
	options.Emit, options.ClangFlags = weft.Assembly, []string{"-J", folder}
	compiled, err := weft.Compile(ctx, options, weft.File(p.Path))
	if err != nil {
		return err
	}
	explained := map[string]bool{}
	for _, r := range compiled.Remarks {
		explained[r.Pos.String()] = explained[r.Pos.String()] || r.Topic == "lsync"
	}
	lines := strings.Split(string(compiled.Output), "\n")
	// replaced runs the program with something else in place of a line.
	replaced := func(i int, text ...string) error {
		path := filepath.Join(folder, "changed.s")
		if err := os.WriteFile(path, []byte(strings.Join(slices.Concat(lines[:i], text, lines[i+1:]), "\n")), 0o666); err != nil {
			return err
		}
		return p.Check(ctx, config, path)
	}
	files, file, line := map[string]string{}, "", ""
	var failures []error
	for i, text := range lines {
		if m := fileDirective.FindStringSubmatch(text); m != nil {
			files[m[1]] = m[2]
		} else if m := lineDirective.FindStringSubmatch(text); m != nil {
			file, line = files[m[1]], m[2]
		}
		switch {
		case !strings.HasPrefix(text, "\tlsync"):
		case explained[file+":"+line]:
			c.count(&c.explained)
		case strings.HasPrefix(file, "rt/"):
			c.count(&c.library)
		case weft.IsWrongRun(replaced(i)):
			c.count(&c.caught)
		case replaced(i, "\ttrap") == nil:
			c.count(&c.idle)
		default:
			failures = append(failures, fmt.Errorf("%s:%s: nothing accounts for the %s at line %d of the assembly", file, line, text[1:], i+1))
		}
	}
	return errors.Join(failures...)
}
