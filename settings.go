package weft

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/frontend/object"
	"github.com/weft/weft/isa"
)

// settings are those of a whole program. Inlining mixes its units, so one set
// serves them all: the highest level among them, no feature that one disables,
// and contraction only if each allows it.
type settings struct {
	target
	contract, poisonStack bool
}

// override applies what the options state to the settings of a unit.
func (c *compilation) override(s object.Settings) object.Settings {
	o := &c.options
	if o.Level != DefaultLevel {
		s.Level = int(o.Level - O0)
	}
	if o.Machine != nil {
		s.Machine = o.Machine.Layers
	}
	s.Placement, s.Candidates = cmp.Or(int(o.Placement), s.Placement), cmp.Or(o.Candidates, s.Candidates)
	s.Disabled |= uint(o.Disable)
	s.PoisonStack = s.PoisonStack || o.PoisonStack
	return s
}

func (c *compilation) settle() (*settings, error) {
	machine, err := c.machine()
	if err != nil {
		return nil, err
	}
	s := &settings{target: target{machine: machine, level: O0}, contract: true}
	for _, u := range c.units {
		own := c.override(u.Settings)
		s.level = max(s.level, O0+Level(own.Level))
		s.placement, s.candidates = max(s.placement, Place(own.Placement)), max(s.candidates, min(own.Candidates, MaxCandidates))
		s.disabled |= Features(own.Disabled)
		s.poisonStack = s.poisonStack || own.PoisonStack
		s.contract = s.contract && own.Contract
	}
	if c.options.Schedules != nil && c.options.Level == DefaultLevel { // the level at which they are tuned
		s.level = O3
	}
	if machine.IsMicrocoded() {
		s.disabled |= Vectorization | Streaming
	}
	return s, nil
}

// machine returns the one machine that the options and the units agree on. The
// options override an object's, whose IR suits any, but not that of assembly.
func (c *compilation) machine() (machine *Machine, err error) {
	machine, source := c.options.Machine, "the command line asks for"
	for _, u := range c.units {
		own := c.override(u.Settings).Machine
		if u.code != nil {
			own = u.code.Machine.Layers
		}
		switch {
		case own == nil:
		case machine != nil:
			if !slices.EqualFunc(own, machine.Layers, func(a, b isa.Layer) bool { return a.Text == b.Text }) {
				return nil, fmt.Errorf("%s was compiled for another machine, or with other --set entries, than %s", u.Name, source)
			}
		case u.code != nil:
			machine, source = u.code.Machine, u.Name
		default:
			if machine, err = isa.Build(own); err != nil {
				return nil, err
			}
			source = u.Name
		}
	}
	if machine == nil {
		return isa.Open(DefaultMachine)
	}
	return machine, nil
}
