// Package tool finds and runs LLVM's front ends.
package tool

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A Tool is a front end that may be installed.
type Tool struct {
	Name     string // of the command, without a version
	Language string
	Variable string // of the environment, which names the command to use
	Oldest   int    // the first version whose IR Weft reads
}

// Find returns the path of the command that the tool's variable names, or else
// of the one with the highest version on PATH.
func (t Tool) Find() (string, error) {
	if name := os.Getenv(t.Variable); name != "" {
		path, err := exec.LookPath(name)
		if err != nil {
			return "", fmt.Errorf("%s: %w", t.Variable, err)
		}
		return path, nil
	}
	name, newest := t.Name, t.Oldest-1
	for _, command := range commands() {
		if suffix, ok := strings.CutPrefix(command, t.Name+"-"); ok {
			if version, err := strconv.Atoi(suffix); err == nil && version > newest {
				name, newest = command, version
			}
		}
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("compiling %s needs %s %d or later: install it (on Debian, apt-get install %[2]s-22) or set %[4]s",
			t.Language, t.Name, t.Oldest, t.Variable)
	}
	return path, nil
}

// commands lists the names in the folders of PATH. That is a good part of a small
// compilation, so it sorts nothing, and reads a folder with two names once.
func commands() (names []string) {
	var seen []os.FileInfo
	for _, path := range filepath.SplitList(os.Getenv("PATH")) {
		info, err := os.Stat(path) // PATH may name folders that do not exist
		if err != nil || !info.IsDir() || slices.ContainsFunc(seen, func(old os.FileInfo) bool { return os.SameFile(old, info) }) {
			continue
		}
		seen = append(seen, info)
		if dir, err := os.Open(path); err == nil {
			own, _ := dir.Readdirnames(0)
			names = append(names, own...)
			dir.Close()
		}
	}
	return names
}

// An Error reports that a front end failed.
type Error struct {
	Path        string
	Diagnostics string // all that it printed
	Err         error
}

func (e *Error) Error() string {
	if text := strings.TrimSpace(e.Diagnostics); text != "" {
		return text
	}
	return filepath.Base(e.Path) + " failed: " + e.Err.Error()
}

func (e *Error) Unwrap() error { return e.Err }

// Run runs a front end, with input as its standard input unless that is nil.
func Run(ctx context.Context, path string, args []string, input []byte) (output []byte, diagnostics string, err error) {
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(ctx, path, args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if input != nil {
		command.Stdin = bytes.NewReader(input)
	}
	if err := command.Run(); err != nil {
		return nil, "", errors.Join(ctx.Err(), &Error{path, stderr.String(), err})
	}
	return stdout.Bytes(), stderr.String(), nil
}

// Operand keeps a path from being taken for a flag or a response file.
func Operand(path string) string {
	if len(path) > 1 && (path[0] == '-' || path[0] == '@') {
		return "./" + path
	}
	return path
}
