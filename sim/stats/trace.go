package stats

import (
	"encoding/json"
	"fmt"
	"io"
)

// A Span is the time for which one instruction holds a unit, in cycles.
type Span struct {
	Processor   int
	Unit        string
	Instruction string
	Source      string
	Start, End  float64
}

// An event is a record of the Trace Event Format, which Perfetto opens.
type event struct {
	Name     string            `json:"name"`
	Phase    string            `json:"ph"`
	Process  int               `json:"pid"`
	Thread   int               `json:"tid"`
	Time     float64           `json:"ts"`
	Duration float64           `json:"dur,omitempty"`
	Args     map[string]string `json:"args"`
}

// WriteTrace writes a timeline with a process for each processor and a track
// for each of its units. The viewer's microsecond stands for a cycle.
//
// A track can show only spans that do not overlap, so a unit with several
// instructions in flight gets as many tracks as it needs.
func WriteTrace(w io.Writer, spans []Span) error {
	type unit struct {
		processor int
		name      string
	}
	type track struct {
		thread int
		free   float64
	}
	events, threads := []event{}, 0
	named := map[int]bool{}
	tracks := map[unit][]track{}
	for _, s := range spans {
		process := s.Processor + 1 // the viewer reserves process 0
		if !named[process] {
			named[process] = true
			events = append(events, nameEvent("process_name", process, 0, fmt.Sprint("processor ", s.Processor)))
		}
		u, row := unit{s.Processor, s.Unit}, 0
		for row < len(tracks[u]) && tracks[u][row].free > s.Start {
			row++
		}
		if row == len(tracks[u]) {
			threads++
			tracks[u] = append(tracks[u], track{thread: threads})
			events = append(events, nameEvent("thread_name", process, threads, s.Unit))
		}
		t := &tracks[u][row]
		t.free = s.End
		events = append(events, event{s.Instruction, "X", process, t.thread, s.Start, s.End - s.Start, map[string]string{"source": s.Source}})
	}
	return json.NewEncoder(w).Encode(map[string][]event{"traceEvents": events})
}

func nameEvent(kind string, process, thread int, name string) event {
	return event{Name: kind, Phase: "M", Process: process, Thread: thread, Args: map[string]string{"name": name}}
}
