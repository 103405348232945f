package job

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/weft/weft"
)

// A Runner finds the results of jobs: in its folder, or else by running them.
type Runner struct {
	Folder
	Workers int // jobs at a time; 0 for one on each core

	// Export makes the runner run nothing. It writes each job that lacks a result
	// to a file, for [RunFile], and returns an [*Exported] if there are any.
	Export bool

	// Progress, if not nil, is called as results come in, by one goroutine at a time.
	Progress func(Progress)
}

// Progress counts the jobs of one call of [Runner.Run].
type Progress struct {
	Total int
	Found int // their results were in the folder
	Done  int // with those that were found
}

// Exported is the error that ends work whose jobs have to be run elsewhere first.
type Exported struct {
	Folder string // holds the files 1.json to Count.json
	Count  int
}

func (e *Exported) Error() string { return fmt.Sprintf("%d jobs are waiting in %s", e.Count, e.Folder) }

// Run returns the results of jobs, in their order.
func (r *Runner) Run(ctx context.Context, jobs []Job) ([]*Result, error) {
	results := make([]*Result, len(jobs))
	var missing []int
	for i, j := range jobs {
		if results[i] = r.result(j); results[i] == nil {
			missing = append(missing, i)
		}
	}
	if r.Export {
		return results, r.export(jobs, missing)
	}

	var mu sync.Mutex
	found := len(jobs) - len(missing)
	progress := Progress{Total: len(jobs), Found: found}
	advance := func(n int) {
		mu.Lock()
		defer mu.Unlock()
		if progress.Done += n; r.Progress != nil {
			r.Progress(progress)
		}
	}
	advance(found)
	return results, r.Each(ctx, len(missing), func(ctx context.Context, n int) (err error) {
		i := missing[n]
		if results[i], err = r.run(ctx, jobs[i]); err == nil {
			advance(1)
		}
		return err
	})
}

// Each does work for 0 to n-1 on the runner's workers, until one fails.
func (r *Runner) Each(ctx context.Context, n int, work func(ctx context.Context, i int) error) error {
	group, inner := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(r.Workers, runtime.GOMAXPROCS(0)))
	for i := 0; i < n && inner.Err() == nil; i++ {
		group.Go(func() error { return work(inner, i) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

func (f *Folder) run(ctx context.Context, j Job) (*Result, error) {
	result, err := f.execute(ctx, j)
	if err != nil {
		return nil, err
	}
	return result, store(f.resultPath(j), encode(result))
}

// export replaces the files of the last export with those of the missing jobs.
func (f *Folder) export(jobs []Job, missing []int) error {
	folder := filepath.Join(f.Path, jobsPart)
	path := func(n int) string { return filepath.Join(folder, strconv.Itoa(n)+".json") }
	for n := len(missing) + 1; os.Remove(path(n)) == nil; n++ {
	}
	for n, i := range missing {
		if err := store(path(n+1), encode(&jobs[i])); err != nil {
			return err
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return &Exported{folder, len(missing)}
}

// RunFile runs an exported job, unless it has run before, and leaves its result
// in the folder that the job was exported to.
func RunFile(ctx context.Context, path string) (*Result, error) {
	text, err := weft.ReadFile(path)
	if err != nil {
		return nil, err
	}
	j, err := decode(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	f := &Folder{filepath.Join(filepath.Dir(path), "..")}
	if result := f.result(j); result != nil {
		return result, nil
	}
	for name, digest := range j.Files {
		if here, err := digestOfFile(name); err != nil || here != digest {
			return nil, fmt.Errorf("%s: the program's file %s is missing here, or has changed since the export", path, name)
		}
	}
	return f.run(ctx, j)
}

func decode(text []byte) (j Job, err error) {
	switch err := json.Unmarshal(text, &j); {
	case err != nil:
		return j, fmt.Errorf("not a job of Weft: %w", err)
	case j.Version != Version:
		return j, fmt.Errorf("the job has version %d, and this Weft reads version %d", j.Version, Version)
	case j.Weft != weft.Version:
		return j, fmt.Errorf("the job is for Weft %.20q, and this is %s", j.Weft, weft.Version)
	case j.Level < weft.DefaultLevel || j.Level > weft.O3:
		return j, fmt.Errorf("there is no level %d", j.Level)
	}
	return j, nil
}
