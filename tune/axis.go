package tune

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/weft/weft"
)

// MaxPoints bounds the points of a sweep.
const MaxPoints = 100_000

var errTooManyPoints = fmt.Errorf("a sweep has at most %d points", MaxPoints)

// A Variant is one way to compile and run a program.
type Variant struct {
	Options  weft.Options // but for its Machine
	Machine  string       // a name or a file; empty for the program's own, or the default
	Settings []string     // KEY=VALUE, over the machine's table
	Args     []string     // after those that all variants get
}

// An Axis is one thing that a sweep varies.
type Axis struct {
	Name   string
	Values []string
	// Apply changes a variant to one of the values. It may append to slices.
	Apply func(v *Variant, value string) error
}

// ParseAxis reads KEY=V1,V2,... The values are one line of CSV, and each may be
// a range of integers: 1..4, 0..100+25 or 16..256*2. The keys are:
//
//	machine    built-in machines or table files
//	flags      flags of the compiler, which applyFlags interprets
//	args       further arguments of the program
//	-DNAME     a macro; the -D may be left out if the name starts with a capital
//	any other  an entry of the machine's table
func ParseAxis(text string, applyFlags func(v *Variant, flags []string) error) (Axis, error) {
	key, list, _ := strings.Cut(text, "=")
	if key = strings.TrimSpace(key); key == "" || key == "-D" || strings.TrimSpace(list) == "" {
		return Axis{}, fmt.Errorf("%q is not KEY=V1,V2", text)
	}
	values, err := parseValues(list)
	if err != nil {
		return Axis{}, fmt.Errorf("%s: %w", printable(key), err)
	}
	name, isMacro := strings.CutPrefix(key, "-D")
	return Axis{name, values, func(v *Variant, value string) error {
		switch {
		case key == "machine":
			v.Machine = value
		case key == "flags":
			return applyFlags(v, strings.Fields(value))
		case key == "args":
			v.Args = append(v.Args, strings.Fields(value)...)
		case isMacro || 'A' <= key[0] && key[0] <= 'Z':
			v.Options.ClangFlags = append(v.Options.ClangFlags, "-U"+name, "-D"+name+"="+value)
		default:
			v.Settings = append(v.Settings, key+"="+value)
		}
		return nil
	}}, nil
}

var rangePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(-?\d{1,9})\.\.(-?\d{1,9})(?:([+*])(\d{1,9}))?$`)
})

func parseValues(list string) (values []string, err error) {
	reader := csv.NewReader(strings.NewReader(list))
	reader.TrimLeadingSpace, reader.LazyQuotes = true, true
	lines, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	for _, item := range slices.Concat(lines...) {
		item = strings.TrimSpace(item)
		if parts := rangePattern().FindStringSubmatch(item); parts == nil {
			values = append(values, item)
		} else if values, err = appendRange(values, parts); err != nil {
			return nil, fmt.Errorf("%s: %w", item, err)
		}
	}
	return values, nil
}

// appendRange is given a match of rangePattern.
func appendRange(values, parts []string) ([]string, error) {
	field := func(i int) int64 {
		n, _ := strconv.ParseInt(parts[i], 10, 64) // the pattern allows few digits
		return n
	}
	low, high, step := field(1), field(2), field(4)
	next := map[string]func(int64) int64{
		"":  func(n int64) int64 { return n + 1 },
		"+": func(n int64) int64 { return n + step },
		"*": func(n int64) int64 { return n * step },
	}[parts[3]]
	if low > high || next(low) <= low || parts[3] == "*" && low < 0 {
		return nil, errors.New("a range must rise")
	}
	for n := low; n <= high; n = next(n) {
		if values = append(values, integer(n)); len(values) > MaxPoints {
			return nil, errTooManyPoints
		}
	}
	return values, nil
}

// grid returns every choice of one value from each axis. The last varies fastest.
func grid(axes []Axis) ([][]string, error) {
	points := [][]string{nil}
	for i, axis := range axes {
		if slices.ContainsFunc(axes[:i], func(a Axis) bool { return a.Name == axis.Name && a.Name != "flags" && a.Name != "args" }) {
			return nil, fmt.Errorf("%s is varied twice", printable(axis.Name))
		}
		if len(points)*len(axis.Values) > MaxPoints {
			return nil, errTooManyPoints
		}
		var longer [][]string
		for _, point := range points {
			for _, value := range axis.Values {
				longer = append(longer, append(slices.Clip(point), value))
			}
		}
		points = longer
	}
	return points, nil
}

// describe writes a point as "a=1 b=2", leaving out one axis unless skip is -1.
func describe(axes []Axis, values []string, skip int) string {
	var parts []string
	for i, axis := range axes {
		if i != skip {
			parts = append(parts, printable(axis.Name+"="+values[i]))
		}
	}
	return strings.Join(parts, " ")
}
