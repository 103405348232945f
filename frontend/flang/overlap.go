package flang

import (
	"cmp"
	"slices"
	"strings"

	"github.com/weft/weft/internal/lazy"
)

// This file finds what the value of an array assignment has to do with its variable.
// Whatever it does not recognize counts as an overlap.

var (
	acts        = lazy.Regexp(`fir\.(call|dispatch|store)|hlfir\.(assign|expr)`)
	userCall    = lazy.Regexp(`fir\.call (%|@_Q|@\w+\(.*proc_attrs)|fir\.dispatch`)
	pureCall    = lazy.Regexp(`fir\.call @\w+\(.*proc_attrs<[^>]*pure`)
	boxLoad     = lazy.Regexp(`fir\.load \S+ : !fir\.ref<!fir\.(box|class)`)
	addressType = lazy.Regexp(`!fir\.(ref|box|heap|ptr|class)<`)
	subscripted = lazy.Regexp(`^hlfir\.(?:designate (%[\w#]+) \(([^):]*)\)  :|apply (%\w+), ([^:]*) :)`)
	uniqueName  = lazy.Regexp(`uniq_name = "([^"]*)"`)
	component   = lazy.Regexp(`^hlfir\.designate \S+\{"(\w+)"\}`)
	pointing    = lazy.Regexp(`!fir\.ptr<|var_attrs<[^>]*(pointe|target|volatile)`)
	reachable   = lazy.Regexp(`storage\(|var_attrs<[^>]*_assoc`)
)

// An origin is the declared variable that an address lies in, and the way down from it.
type origin struct {
	name       string // "" if it is not known
	components []string
	pointing   bool // it is a pointer or a target, or is reached through one
	overlaid   bool // it is in COMMON or EQUIVALENCE
	public     bool // other procedures can name it
}

func (l *listing) originOf(address string) (o origin) {
	for range maxChain {
		op, _ := l.operation(address)
		o.pointing = o.pointing || pointing().MatchString(op)
		switch verb, _, _ := strings.Cut(op, " "); verb {
		case "hlfir.designate", "fir.load":
			if m := component().FindStringSubmatch(op); m != nil {
				o.components = slices.Insert(o.components, 0, m[1])
			}
			address = valueName().FindString(op)
		case "hlfir.declare":
			storage, _ := l.operation(valueName().FindString(op))
			own := storage == "" || strings.HasPrefix(storage, "fir.alloca") || strings.HasPrefix(storage, "fir.address_of")
			if name := uniqueName().FindStringSubmatch(op); name != nil && (own || reachable().MatchString(op)) { // not an ASSOCIATE name
				o.name, o.overlaid = name[1], strings.Contains(op, "storage(")
				o.public = o.pointing || reachable().MatchString(op) || !strings.Contains(o.name, "F") // F starts a procedure's scope
			}
			return o
		default:
			return o
		}
	}
	return o
}

func (o origin) mayOverlap(p origin) bool {
	if o.name == "" || p.name == "" || o.pointing && p.pointing || o.overlaid && p.overlaid {
		return true
	}
	shared := min(len(o.components), len(p.components))
	return o.name == p.name && slices.Equal(o.components[:shared], p.components[:shared])
}

// uses is what an elemental value does.
type uses struct {
	whole          string // the array through which it reads the variable, element for element
	overlaps       bool   // it may read the variable otherwise
	seesDescriptor bool   // it could notice that the variable has been reallocated
	stumps         bool   // it has something on which flang gives up
}

func (u uses) wantsLoops() bool { return u.stumps && !u.overlaps }

// maxTerms limits the depth of an expression that is examined.
const maxTerms = 200

// examine looks at the elemental that starts at a line.
func (a *assignment) examine(start int) (u uses) {
	a.examineOperation(&u, a.originOf(a.variable), start, true, 0)
	return u
}

// examineOperation is told whether the operation is used element for element.
func (a *assignment) examineOperation(u *uses, variable origin, start int, aligned bool, chain int) {
	lines := a.lines[start:a.end(start)]
	if op := definition().FindStringSubmatch(lines[0]); chain == maxTerms || op == nil {
		u.overlaps, u.seesDescriptor = true, true
		return
	} else if !elementalOp().MatchString(op[2]) { // flang may yet merge it into the loops
		u.overlaps, aligned = true, false
	}
	var counters []string
	if aligned {
		counters = valueName().FindAllString(lines[1], -1)
	}
	index := map[string]string{} // for each value made here, the counter that it stands for, if any
	for _, counter := range counters {
		index[counter] = counter
	}
	for _, line := range lines {
		if userCall().MatchString(line) && (variable.public || variable.name == "" || !pureCall().MatchString(line)) {
			u.overlaps, u.seesDescriptor = true, true
		}
		u.stumps = u.stumps || strings.Contains(line, "fir.call ")
		u.seesDescriptor = u.seesDescriptor || boxLoad().MatchString(line)
		op, inStep := line, ""
		if m := definition().FindStringSubmatch(line); m != nil {
			op, index[m[1]] = m[2], ""
			if sum, ok := strings.CutPrefix(op, "arith.addi "); ok && strings.HasSuffix(sum, ": index") { // it adds a lower bound
				index[m[1]] = index[valueName().FindString(sum)]
			}
		}
		if m := subscripted().FindStringSubmatch(op); m != nil && aligned && depth(line) == depth(lines[2]) &&
			slices.EqualFunc(valueName().FindAllString(m[2]+m[4], -1), counters, func(s, counter string) bool { return index[s] == counter }) {
			inStep = cmp.Or(m[1], m[3])
		}
		for _, operand := range valueName().FindAllString(op, -1) {
			if _, local := index[operand]; !local && !strings.HasPrefix(op, "fir.box_dims") {
				a.examineOperand(u, variable, operand, inStep, chain)
			}
		}
	}
}

func (a *assignment) examineOperand(u *uses, variable origin, operand, inStep string, chain int) {
	aligned := valueName().FindString(inStep) == operand
	own := a.spelling(a.variable, 0)
	switch op, at := a.operation(operand); {
	case strings.Contains(op, "-> !hlfir.expr"):
		a.examineOperation(u, variable, at, aligned, chain+1)
	case !addressType().MatchString(op), strings.HasPrefix(op, "fir.box_dims"),
		strings.HasPrefix(op, "fir.load") && !boxLoad().MatchString(op), strings.Contains(op, "fir.address_of(@_QQ"):
	case aligned && a.allocates && boxLoad().MatchString(op) && a.spelling(strings.Fields(op)[1], 0) == own,
		aligned && !a.allocates && a.spelling(inStep, 0) == own:
		u.whole = inStep
	default:
		read := a.originOf(operand)
		u.overlaps, u.stumps = u.overlaps || variable.mayOverlap(read), u.stumps || read.name == variable.name
	}
}
