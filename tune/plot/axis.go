package plot

import (
	"math"
	"slices"
	"strconv"
)

// An Axis chooses its range and its ticks from the data. It is logarithmic if the
// data is positive and spans a wide range.
type Axis struct {
	Label string
	// Ticks, if not nil, are the only places to mark.
	Ticks map[float64]string
	// Linear rules out a logarithmic scale.
	Linear bool
}

const (
	logarithmicSpan = 16 // the least ratio of the extremes for a logarithmic scale
	maxTicks        = 12
)

// A scale maps data to pixels.
type scale struct {
	low, high   float64
	from, to    float64 // the pixels of low and high
	logarithmic bool
	ticks       []tick
}

type tick struct {
	at    float64
	label string
}

func (a Axis) fit(data []float64, from, to float64) *scale {
	for at := range a.Ticks {
		data = append(data, at)
	}
	s := &scale{high: 1, from: from, to: to}
	if len(data) > 0 {
		s.low, s.high = slices.Min(data), slices.Max(data)
	}
	s.logarithmic = !a.Linear && s.low > 0 && s.high >= logarithmicSpan*s.low
	switch {
	case a.Ticks != nil:
		slices.Sort(data)
		for _, at := range slices.Compact(data) {
			s.ticks = append(s.ticks, tick{at, a.Ticks[at]})
		}
	case s.logarithmic:
		s.markRatios()
	default:
		s.markSteps()
	}
	s.thin()
	return s
}

func (s *scale) pixel(at float64) float64 {
	share := 0.5
	switch {
	case s.logarithmic:
		share = math.Log(at/s.low) / math.Log(s.high/s.low)
	case s.high > s.low:
		share = (at - s.low) / (s.high - s.low)
	}
	return s.from + float64(share*(s.to-s.from))
}

// round returns the nth of the numbers ..., 0.5, 1, 2, 5, 10, ..., where 1 is the 0th.
func round(n int) float64 {
	place := (n%3 + 3) % 3
	return [...]float64{1, 2, 5}[place] * math.Pow10((n-place)/3)
}

// roundBelow returns the n of the largest round number that is at most x.
func roundBelow(x float64) int {
	n := 3 * int(math.Floor(math.Log10(x))+1)
	for round(n) > x {
		n--
	}
	return n
}

// markSteps widens the scale to zero and to a round step, and marks the steps.
func (s *scale) markSteps() {
	const fewestSteps = 4
	s.low = min(s.low, 0)
	step := round(roundBelow(max(s.high-s.low, fewestSteps) / fewestSteps))
	first, last := math.Floor(s.low/step), math.Ceil(s.high/step)
	s.low, s.high = first*step, last*step
	for n := first; n <= last; n++ {
		s.mark(n * step)
	}
}

// markRatios widens the scale to round numbers, and marks those between.
func (s *scale) markRatios() {
	first, last := roundBelow(s.low), roundBelow(s.high)+1
	s.low, s.high = round(first), round(last)
	for n := first; n <= last; n++ {
		if last-first < maxTicks || n%3 == 0 {
			s.mark(round(n))
		}
	}
}

func (s *scale) mark(at float64) {
	value, prefixes := at, []string{"", "k", "M", "G", "T"}
	for math.Abs(value) >= 1000 && len(prefixes) > 1 {
		value, prefixes = value/1000, prefixes[1:]
	}
	s.ticks = append(s.ticks, tick{at, strconv.FormatFloat(value, 'g', 4, 64) + prefixes[0]})
}

// thin drops the ticks that would crowd the one before.
func (s *scale) thin() {
	gap, last := math.Abs(s.to-s.from)/(maxTicks+2), math.Inf(-1)
	s.ticks = slices.DeleteFunc(s.ticks, func(t tick) bool {
		crowded := math.Abs(s.pixel(t.at)-last) < gap
		if !crowded {
			last = s.pixel(t.at)
		}
		return crowded
	})
}
