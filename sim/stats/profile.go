package stats

import (
	"io"

	"github.com/google/pprof/profile"
)

// A Frame is a line of a function.
type Frame struct {
	Function string
	File     string
	Line     int
}

// A Sample is the cycles spent at the first frame of a call stack.
type Sample struct {
	Stack  []Frame // innermost first
	Stalls Stalls
}

// WriteProfile writes a pprof profile. Its default value, "cycles", leaves out
// idle processors; each cause is a value too.
func WriteProfile(w io.Writer, samples []Sample) error {
	// A mapping that claims its symbols keeps pprof from looking for a binary.
	mapping := &profile.Mapping{ID: 1, HasFunctions: true, HasFilenames: true, HasLineNumbers: true}
	p := &profile.Profile{
		DefaultSampleType: "cycles",
		SampleType:        []*profile.ValueType{{Type: "cycles", Unit: "count"}},
		Mapping:           []*profile.Mapping{mapping},
	}
	for _, name := range causeNames {
		p.SampleType = append(p.SampleType, &profile.ValueType{Type: name, Unit: "count"})
	}
	functions, locations := map[Frame]*profile.Function{}, map[Frame]*profile.Location{}
	locate := func(f Frame) *profile.Location {
		whole := Frame{Function: f.Function, File: f.File}
		if functions[whole] == nil {
			functions[whole] = &profile.Function{ID: uint64(len(functions) + 1), Name: f.Function, Filename: f.File}
			p.Function = append(p.Function, functions[whole])
		}
		if locations[f] == nil {
			id := uint64(len(locations) + 1)
			line := profile.Line{Function: functions[whole], Line: int64(f.Line)}
			locations[f] = &profile.Location{ID: id, Mapping: mapping, Line: []profile.Line{line}}
			p.Location = append(p.Location, locations[f])
		}
		return locations[f]
	}
	for _, s := range samples {
		sample := &profile.Sample{Value: append([]int64{s.Stalls.Total() - s.Stalls[Idle]}, s.Stalls[:]...)}
		for _, frame := range s.Stack {
			sample.Location = append(sample.Location, locate(frame))
		}
		p.Sample = append(p.Sample, sample)
	}
	return p.Write(w)
}
