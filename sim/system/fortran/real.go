package fortran

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// A decimal is the number 0.digits × 10^exponent. Zero has no digits.
type decimal struct {
	negative bool
	digits   string // the last is not 0
	exponent int
}

// exactDigits is enough for any double to be written in full.
const exactDigits = 767

// parseDecimal reads a magnitude in the form d.ddde±dd.
func parseDecimal(text string, negative bool) decimal {
	mantissa, power, _ := strings.Cut(text, "e")
	exponent, _ := strconv.Atoi(power)
	digits := strings.TrimRight(strings.Replace(mantissa, ".", "", 1), "0")
	return decimal{negative, digits, either(digits == "", 0, exponent+1)}
}

// decimalOf converts a finite datum exactly, or with the fewest digits that read back as it.
func decimalOf(d datum, shortest bool) decimal {
	x := d.float()
	if !shortest || x == 0 {
		return parseDecimal(strconv.FormatFloat(math.Abs(x), 'e', exactDigits, 64), math.Signbit(x))
	}
	below, above := roundingBounds(d)
	// Of the shortest numbers between them, flang takes the middle one, not the nearest.
	for n := 1; ; n++ {
		low, high := below.places(below.exponent-above.exponent, below.exponent-above.exponent+n), above.places(0, n)
		if low != high {
			last := high[n-1] - (high[n-1]-low[n-1])/2
			return decimal{x < 0, high[:n-1] + string(last), above.exponent}
		}
	}
}

// roundingBounds returns the points halfway to the neighbours of a datum's magnitude.
// The upper one is lowered a little, so that it rounds to the datum.
func roundingBounds(d datum) (below, above decimal) {
	x := math.Abs(d.float())
	less, more := math.Nextafter(x, 0), math.Nextafter(x, math.Inf(1))
	if len(d.bytes) == 4 {
		less, more = float64(math.Nextafter32(float32(x), 0)), float64(math.Nextafter32(float32(x), float32(math.Inf(1))))
	}
	halfway := func(gap float64) decimal {
		const bits = 64
		half := new(big.Float).SetMantExp(big.NewFloat(gap), -1)
		return parseDecimal(new(big.Float).SetPrec(bits).Add(big.NewFloat(x), half).Text('e', exactDigits+1), false)
	}
	below, above = halfway(less-x), halfway(either(math.IsInf(more, 0), x-less, more-x))
	last := len(above.digits) - 1
	above.digits = above.digits[:last] + string(above.digits[last]-1) + strings.Repeat("9", 20)
	if above.digits[0] == '0' {
		above.digits, above.exponent = above.digits[1:], above.exponent-1
	}
	return below, above
}

// round keeps n digits; n may be 0 or less, for a place to the left of them all.
func (x decimal) round(n int, mode byte) decimal {
	if n >= len(x.digits) || x.digits == "" {
		return x
	}
	kept, dropped := x.digits[:max(n, 0)], zeros(min(-n, 1))+x.digits[max(n, 0):]
	var up bool
	switch mode {
	case 'U', 'D':
		up = x.negative == (mode == 'D')
	case 'C':
		up = dropped >= "5"
	case 'Z':
	default:
		up = dropped > "5" || dropped == "5" && n > 0 && kept[n-1]&1 != 0
	}
	if !up {
		kept = strings.TrimRight(kept, "0")
		return decimal{x.negative, kept, either(kept == "", 0, x.exponent)}
	}
	if kept = strings.TrimRight(kept, "9"); kept == "" {
		return decimal{x.negative, "1", x.exponent + 1 - min(n, 0)}
	}
	return decimal{x.negative, kept[:len(kept)-1] + string(kept[len(kept)-1]+1), x.exponent}
}

// places returns the digits from index from up to index to, with zeros around them.
func (x decimal) places(from, to int) string {
	lead := zeros(min(to, 0) - from)
	digits := x.digits[min(max(from, 0), len(x.digits)):min(max(to, 0), len(x.digits))]
	return lead + digits + zeros(to-from-len(lead)-len(digits))
}

// precision returns the decimal precision of a real datum's kind.
func precision(d datum) int { return either(len(d.bytes) == 4, 6, 15) }

func nonFinite(m modes, x float64) (text string, ok bool) {
	if math.IsNaN(x) {
		return "NaN", true
	}
	return m.sign(x < 0) + "Inf", math.IsInf(x, 0)
}

// realText converts a datum under F, E, EN, ES, EX, D or G. The text is too long
// for the field if the number does not fit.
func realText(e edit, m modes, d datum) string {
	if text, ok := nonFinite(m, d.float()); ok {
		return text
	}
	if e.code == "EX" {
		return hexadecimalText(e, m, d)
	}
	x := decimalOf(d, e.digits == absent)
	switch e.code {
	case "F":
		return fixedText(e, m, x)
	case "G":
		return generalText(e, m, x, precision(d))
	}
	return exponentText(e, m, x)
}

// join assembles a number. A zero goes before the point if there is room or no other digit.
func join(e edit, m modes, x decimal, whole, fraction, exponent string) string {
	sign, rest := m.sign(x.negative), string(m.point())+fraction+exponent
	if whole == "" && (fraction == "" || len(sign)+len(rest) < e.width) {
		whole = "0"
	}
	return sign + whole + rest
}

func fixedText(e edit, m modes, x decimal) string {
	if x.digits != "" {
		x.exponent += m.scale
	}
	if e.digits == absent {
		e.digits = max(len(x.digits)-x.exponent, 0)
	}
	x = x.round(x.exponent+e.digits, m.rounding)
	return join(e, m, x, x.places(0, max(x.exponent, 0)), x.places(x.exponent, x.exponent+e.digits), "")
}

func exponentText(e edit, m modes, x decimal) string {
	before := func() int { // the digits before the point; if negative, the zeros after it
		switch e.code {
		case "ES":
			return 1
		case "EN":
			return either(x.digits == "", 1, ((x.exponent-1)%3+3)%3+1)
		}
		return m.scale
	}
	after := e.digits
	switch {
	case after == absent:
		after = max(len(x.digits)-before(), 0)
	case len(e.code) == 1 && m.scale > 0:
		after -= m.scale - 1
	}
	if after < 0 || before()+after <= 0 && e.digits != absent {
		return strings.Repeat("*", max(e.width, 1))
	}
	x = x.round(before()+after, m.rounding)
	k := before()
	whole, power := x.places(0, max(k, 0)), x.exponent-k
	if x.digits == "" {
		power = 0
	}
	exponent, fits := exponentField(e, power)
	if !fits {
		return strings.Repeat("*", e.width)
	}
	return join(e, m, x, whole, x.places(k, k+after), exponent)
}

func exponentField(e edit, power int) (text string, fits bool) {
	letter, digits := either(e.code == "D", "D", "E"), strconv.Itoa(max(power, -power))
	switch {
	case e.code == "EX":
		letter = "P"
	case e.exponent == absent && len(digits) > 2:
		letter = ""
	case e.exponent == absent:
		e.exponent = max(len(digits), 2)
	}
	text = letter + either(power < 0, "-", "+") + zeros(e.exponent-len(digits)) + digits
	return text, e.exponent <= 0 || len(digits) <= e.exponent || e.width <= 0
}

func generalText(e edit, m modes, x decimal, precision int) string {
	significant := either(e.digits == absent, precision, e.digits)
	magnitude := either(x.digits == "", 1, x.round(significant, m.rounding).exponent)
	if magnitude < 0 || magnitude > significant || significant == 0 && e.width > 0 {
		if e.width <= 0 && e.exponent == absent {
			e.exponent = 0
		}
		return exponentText(e, m, x)
	}
	blanks := 0
	if e.width > 0 {
		blanks = either(e.exponent > 0, e.exponent+2, 4)
	}
	if e.digits != absent {
		e.digits = max(e.digits-magnitude, 0)
	}
	e.width, m.scale = e.width-blanks, 0
	return fixedText(e, m, x) + strings.Repeat(" ", blanks)
}

func hexadecimalText(e edit, m modes, d datum) string {
	x := d.float()
	text := strconv.FormatFloat(math.Abs(x), 'X', either(e.digits > 0, e.digits, -1), 64)
	mantissa, exponent, _ := strings.Cut(text, "P")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	power, _ := strconv.Atoi(exponent)
	exponent, _ = exponentField(e, power)
	return join(e, m, decimal{negative: math.Signbit(x)}, whole, fraction, exponent)
}

// listedReal writes the fewest digits that read back as the datum.
func listedReal(m modes, d datum) string {
	if text, ok := nonFinite(m, d.float()); ok {
		return text
	}
	e, x := edit{code: "ES", digits: absent, exponent: 2}, decimalOf(d, true)
	if magnitude := decimalOf(d, false).round(1, m.rounding).exponent; magnitude < 0 || magnitude > precision(d) {
		return exponentText(e, m, x)
	}
	return fixedText(e, m, x)
}
