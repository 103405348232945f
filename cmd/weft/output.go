package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/weft/weft"
	"github.com/weft/weft/internal/atomicfile"
)

// checkOutputs finds what is better known before a long run.
func checkOutputs(outputs, inputs []string) error {
	for _, output := range outputs {
		if _, err := os.Stat(filepath.Dir(output)); err != nil {
			return fmt.Errorf("cannot write %s: %w", output, errors.Unwrap(err))
		}
		if err := refuseToOverwrite(output, inputs); err != nil {
			return err
		}
		// An option whose FILE was forgotten takes the first source for it.
		if _, err := os.Stat(output); err == nil && weft.IsSource(output) {
			return fmt.Errorf("the output would overwrite the source file %s", output)
		}
	}
	return nil
}

func refuseToOverwrite(output string, inputs []string) error {
	existing, err := os.Stat(output)
	if err != nil || !existing.Mode().IsRegular() {
		return nil
	}
	for _, path := range inputs {
		if input, err := os.Stat(path); err == nil && os.SameFile(input, existing) {
			return fmt.Errorf("the output would overwrite the input %s", path)
		}
	}
	return nil
}

func writeOutput(path string, data []byte, perm fs.FileMode) error {
	if path == "-" {
		_, err := os.Stdout.Write(data)
		return err
	}
	return atomicfile.Write(path, data, perm)
}

// save writes an output, if the user has named a file for it.
func save(path string, data []byte) error {
	if path == "" {
		return nil
	}
	return writeOutput(path, data, 0o666)
}
