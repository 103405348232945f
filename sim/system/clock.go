package system

import (
	"fmt"
	"strings"
	"time"
)

// The clocks, as Linux numbers them. Any other counts from the program's start.
const (
	clockRealTime   = 0
	clockProcessCPU = 2
	clockThreadCPU  = 3
)

// epoch is the date at which every program starts, so that runs repeat.
var epoch = time.Date(2003, time.January, 1, 0, 0, 0, 0, time.UTC)

func (c *call) clock() (int64, error) {
	switch running := c.guest.Elapsed(); c.int(0) {
	case clockProcessCPU, clockThreadCPU:
		return int64(running), nil
	case clockRealTime:
		return epoch.Add(running + c.slept).UnixNano(), nil
	default:
		return int64(running + c.slept), nil
	}
}

// sleep moves the clocks on, and takes no cycles.
func (c *call) sleep() (int64, error) {
	c.slept += max(0, time.Duration(c.args[0]))
	return 0, nil
}

// A calendarTime holds the fields of a struct tm, which need not agree.
type calendarTime struct {
	second, minute, hour, day, month, year, weekday, yearDay int
}

func (c *call) formatTime() (int64, error) {
	var t calendarTime
	for i, field := range []*int{&t.second, &t.minute, &t.hour, &t.day, &t.month, &t.year, &t.weekday, &t.yearDay} {
		*field = int(int32(c.loadInteger(c.args[3]+4*uint64(i), 4)))
	}
	t.year += 1900
	text := t.format(formatText(c.loadString(c.args[2])))
	if uint64(len(text)) >= c.args[1] {
		return 0, nil
	}
	c.storeString(c.args[0], []byte(text))
	return int64(len(text)), nil
}

// format returns what strftime gives in the C locale.
func (t calendarTime) format(f formatText) string {
	var out strings.Builder
	for {
		plain, directive, found := strings.Cut(string(f), "%")
		if out.WriteString(plain); !found {
			return out.String()
		}
		f = formatText(directive)
		var flag byte
		if f != "" && strings.IndexByte("-_0^", f[0]) >= 0 {
			flag = f.next()
		}
		_ = f.accept("E") || f.accept("O") // the C locale has no other forms
		text, ok := t.field(f.next(), flag)
		if !ok {
			text = "%" + directive[:len(directive)-len(f)]
		} else if flag == '^' {
			text = strings.ToUpper(text)
		}
		out.WriteString(text)
	}
}

// timeShorthands are the directives that stand for another format.
var timeShorthands = map[byte]formatText{
	'c': "%a %b %e %H:%M:%S %Y", 'D': "%m/%d/%y", 'x': "%m/%d/%y", 'F': "%Y-%m-%d", 'h': "%b",
	'r': "%I:%M:%S %p", 'R': "%H:%M", 'T': "%H:%M:%S", 'X': "%H:%M:%S",
	'n': "\n", 't': "\t", 'z': "+0000", 'Z': "GMT",
}

func (t calendarTime) field(verb, flag byte) (text string, ok bool) {
	if format, ok := timeShorthands[verb]; ok {
		return t.format(format), true
	}
	if value, width := t.number(verb); width > 0 {
		switch {
		case flag == '-':
			return fmt.Sprint(value), true
		case flag == '_' || flag != '0' && strings.IndexByte("ekl", verb) >= 0:
			return fmt.Sprintf("%*d", width, value), true
		}
		return fmt.Sprintf("%0*d", width, value), true
	}
	name := func(full fmt.Stringer, valid bool) string {
		switch {
		case !valid:
			return "?"
		case verb >= 'a':
			return full.String()[:3]
		}
		return full.String()
	}
	switch verb {
	case 'a', 'A':
		return name(time.Weekday(t.weekday), uint(t.weekday) < 7), true
	case 'b', 'B':
		return name(time.Month(t.month+1), uint(t.month) < 12), true
	case 'p':
		return time.Time{}.Add(time.Duration(t.hour) * time.Hour).Format("PM"), true
	case 'P':
		return strings.ToLower(t.format("%p")), true
	}
	return "%", verb == '%'
}

// number returns a numeric field and its width, which is 0 for another verb.
func (t calendarTime) number(verb byte) (value, width int) {
	isoYear, isoWeek := time.Date(t.year, time.January, t.yearDay+1, 0, 0, 0, 0, time.UTC).ISOWeek()
	sinceMonday := (t.weekday + 6) % 7
	switch verb {
	case 'C':
		return t.year / 100, 2
	case 'd', 'e':
		return t.day, 2
	case 'g':
		return isoYear % 100, 2
	case 'G':
		return isoYear, 1
	case 'H', 'k':
		return t.hour, 2
	case 'I', 'l':
		return (t.hour+11)%12 + 1, 2
	case 'j':
		return t.yearDay + 1, 3
	case 'm':
		return t.month + 1, 2
	case 'M':
		return t.minute, 2
	case 's':
		return int(time.Date(t.year, time.Month(t.month+1), t.day, t.hour, t.minute, t.second, 0, time.UTC).Unix()), 1
	case 'S':
		return t.second, 2
	case 'u':
		return sinceMonday + 1, 1
	case 'U':
		return (t.yearDay + 7 - t.weekday) / 7, 2
	case 'V':
		return isoWeek, 2
	case 'w':
		return t.weekday, 1
	case 'W':
		return (t.yearDay + 7 - sinceMonday) / 7, 2
	case 'y':
		return t.year % 100, 2
	case 'Y':
		return t.year, 1
	}
	return 0, 0
}
