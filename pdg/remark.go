package pdg

import "fmt"

// A Remark tells the user of a decision and its reason.
type Remark struct {
	Pos     Pos    // of the loop or call
	Topic   string // such as "vector", "stream", "inline" or "lsync"
	Done    bool   // false for a refusal
	Message string
	Remedy  string // what the user could change, if anything
}

func (r Remark) String() string {
	text := fmt.Sprintf("%v: %s: %s", r.Pos, r.Topic, r.Message)
	if r.Remedy != "" {
		text += " (" + r.Remedy + ")"
	}
	return text
}

// Remark records a remark about f, unless f belongs to the runtime.
func (f *Func) Remark(r Remark) {
	if !f.Symbol.Runtime {
		f.Remarks = append(f.Remarks, r)
	}
}
