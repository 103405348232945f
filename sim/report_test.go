package sim

import (
	"bytes"
	"context"
	"encoding/json"
	"runtime"
	"strings"
	"testing"

	"github.com/google/pprof/profile"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/sim/stats"
	"github.com/weft/weft/sim/system"
)

// streamed runs kernel twice, as the runtime and the stream translator would.
// Each processor does 3 strips of 40 lanes, 10 of them active, and calls leaf.
const streamed = `
	bnz a9, worker
	call kernel
	call kernel
	call leaf
	j exit
worker:
	msync
	call kernel.stream
	msync
	j worker
.function global kernel
	mov a30, a60
	msync
	call kernel.stream
	msync
	mov a60, a30
	ret
.function local kernel.stream
.loop 1 strip vector streamed
	mov a31, a60
	li a1, 40
	setvl vl, a1
	li a1, 10
	mfill m1, a1
	li a1, 3
.within 1
strip:
	vadd.d v1, v1, v1, m1
	add.l a1, a1, -1
	bnz a1, strip
.within 0
	call leaf
	mov a60, a31
	ret
.function global leaf
	mul.d s1, s1, s1
	lsync all
	ret`

func TestFunctionsIncludeAllProcessors(t *testing.T) {
	s := run(t, open(t, "x1"), streamed, Options{Validate: true})
	kernel, leaf := s.Functions["kernel"], s.Functions["leaf"]
	assert.NotContains(t, s.Functions, "kernel.stream")
	assert.EqualValues(t, 2*4*(3*10+1), kernel.Flops)
	assert.EqualValues(t, 2*4*3*40, kernel.VectorElements)
	assert.EqualValues(t, 2*4, kernel.Lsyncs)
	assert.EqualValues(t, 2, kernel.Calls)
	assert.EqualValues(t, 2*4+1, leaf.Flops)
	assert.EqualValues(t, 2*4+1, leaf.Calls)
	assert.EqualValues(t, 3*leaf.Calls, leaf.Instructions)
	assert.Equal(t, s.Counters, s.Functions["main"].Counters)
	assert.Less(t, kernel.Cycles, s.Cycles)
	assert.Greater(t, kernel.Cycles, int64(2*2*40), "two barriers a call")
	assert.Positive(t, s.Functions["main"].Stalls[stats.Idle])
	assert.Zero(t, kernel.Stalls[stats.Idle])
}

func TestLoops(t *testing.T) {
	s := run(t, open(t, "x1"), streamed, Options{})
	require.Len(t, s.Loops, 1)
	loop := s.Loops[0]
	assert.Equal(t, stats.Loop{
		Number: 1, Function: "kernel", Vector: true, Streamed: true, Entries: 8, Trips: 24, Instructions: 72, Flops: 240,
		VectorElements: 960, MeanVectorLength: 40, ActiveLanes: 0.25, Cycles: loop.Stalls.Total(), Stalls: loop.Stalls,
	}, loop)
}

func TestRecursionIsCountedOnce(t *testing.T) {
	s := run(t, open(t, "x1-ssp"), `
		li a1, 10
		call down
		j exit
	.function global down
		add.l a63, a63, -16
		st.l a60, [a63, 0]
		add.d s1, s1, s1
		add.l a1, a1, -1
		bz a1, done
		call down
	done:
		ld.l a60, [a63, 0]
		add.l a63, a63, 16
		ret`, Options{})
	down := s.Functions["down"]
	assert.EqualValues(t, 10, down.Flops)
	assert.EqualValues(t, 10*9-1, down.Instructions)
	assert.EqualValues(t, 10*7-1, down.UsefulOperations)
	assert.Less(t, down.Cycles, s.Cycles)
}

func TestObserversChangeNothing(t *testing.T) {
	m := open(t, "x1", "issue.width=3") // a tick is then a third of a cycle
	plain := run(t, m, streamed, Options{})
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	assert.Equal(t, plain, run(t, m, streamed, Options{Validate: true, Profile: new(bytes.Buffer), Trace: new(bytes.Buffer)}))
}

func TestEnvironmentMovesNothing(t *testing.T) {
	status := func(env ...string) int {
		options := Options{Config: system.Config{Args: []string{"a", "b"}, Env: env}}
		result, err := Run(t.Context(), assemble(t, open(t, "x1-ssp"), `
			xor.l a2, a2, a63
			shr.l a2, a2, 4
			li a1, 0
			service`), options)
		require.NoError(t, err)
		return result.Status
	}
	assert.Equal(t, status(), status("NAME="+strings.Repeat("long", 50)))
}

func TestStatisticsFile(t *testing.T) {
	s := run(t, open(t, "x1"), streamed, Options{})
	var text bytes.Buffer
	require.NoError(t, s.WriteJSON(&text))
	assert.Contains(t, text.String(), `"peak_flops_per_cycle": 16,`)
	var read stats.Stats
	require.NoError(t, json.Unmarshal(text.Bytes(), &read))
	s.Loops[0].Number = 0 // it has a meaning only beside the executable
	assert.Equal(t, *s, read)
}

func TestProfile(t *testing.T) {
	var file bytes.Buffer
	s := run(t, open(t, "x1"), streamed, Options{Profile: &file})
	p, err := profile.Parse(&file)
	require.NoError(t, err)
	byStack, total := map[string]int64{}, int64(0)
	for _, sample := range p.Sample {
		var names []string
		for _, l := range sample.Location {
			names = append(names, l.Line[0].Function.Name)
		}
		byStack[strings.Join(names, " ")] += sample.Value[0]
		total += sample.Value[0]
	}
	assert.Equal(t, s.Stalls.Total()-s.Stalls[stats.Idle], total)
	assert.Equal(t, s.Functions["leaf"].Stalls.Total(), byStack["leaf main"]+byStack["leaf kernel.stream kernel main"])
	assert.NotContains(t, byStack, "kernel.stream main")
}

func TestTrace(t *testing.T) {
	spans := func(text string, from int64) (byName map[string][]float64, count int) {
		var file bytes.Buffer
		run(t, open(t, "x1"), text, Options{Trace: &file, TraceFrom: from})
		var trace struct {
			TraceEvents []struct {
				Name, Ph string
				Dur      float64
			}
		}
		require.NoError(t, json.Unmarshal(file.Bytes(), &trace))
		byName = map[string][]float64{}
		for _, e := range trace.TraceEvents {
			if e.Ph == "X" {
				byName[e.Name], count = append(byName[e.Name], e.Dur), count+1
			}
		}
		return byName, count
	}
	byName, _ := spans(streamed, 0)
	assert.Len(t, byName["vadd.d v1, v1, v1, m1"], 24)
	assert.Contains(t, byName["vadd.d v1, v1, v1, m1"], 20.0)
	assert.Contains(t, byName["mul.d s1, s1, s1"], 8.0)
	byName, count := spans(loopOf("loop:", 20_000), 100)
	assert.Equal(t, TraceLimit, count)
	assert.NotContains(t, byName, "ssp a9")
}

func TestCycleLimit(t *testing.T) {
	for _, loop := range []string{"j again", "msync\nj again", "afadd.l a1, [a10], a0\nj again"} {
		m := open(t, "x1")
		result, err := Run(t.Context(), assemble(t, m, "again:\n"+loop), Options{MaxCycles: 5000, Detail: true})
		assert.ErrorAs(t, err, new(*CycleLimit))
		assert.InDelta(t, 5000, result.Stats.Cycles, 100)
		assertConsistent(t, m, result.Stats)
	}
}

func TestInterrupt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := Run(ctx, assemble(t, open(t, "x1"), "again: j again"), Options{Progress: func(c stats.Counters) {
		if c.Instructions > 0 {
			cancel()
		}
	}})
	assert.ErrorIs(t, err, context.Canceled)
	assert.Positive(t, result.Stats.Instructions)
}
