package report_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/report"
)

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func on(t *testing.T, name string) report.Options {
	t.Helper()
	machine, err := weft.OpenMachine(name)
	require.NoError(t, err)
	return report.Options{Options: weft.Options{Machine: machine}}
}

func running(options report.Options) report.Options {
	options.Run = &weft.RunOptions{}
	return options
}

func explain(t *testing.T, options report.Options, paths ...string) *report.Report {
	t.Helper()
	r, err := report.Explain(t.Context(), options, paths...)
	require.NoError(t, err)
	return r
}
