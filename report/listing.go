package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"sort"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/weft/weft/internal/numeral"
	"github.com/weft/weft/sim/stats"
)

// This file writes the listing: the source with marks in the margin, and after each
// nest the verdicts of its loops.
//
//	11  M-----<  for (int i = 1; i < n - 1; i++)
//	12  M V---<    for (int j = 1; j < n - 1; j++)
//	13  M V-->>      to[i][j] = from[i][j];

const (
	maxMargin  = 24    // deeper nests push their text to the right
	leastHeat  = 0.001 // of the run, for a loop to be in the table of hot loops
	leastShare = 0.05  // of a loop's cycles, for a cause to be named
)

// The terminal's codes for styles.
const (
	plain  = "0"
	bold   = "1"
	faint  = "2"
	green  = "32"
	yellow = "33"
)

type listing struct {
	*Report
	out    *bufio.Writer
	colour bool
	syncs  map[Place]Lsync
}

// WriteListing writes the source with its loops' marks and verdicts.
func (r *Report) WriteListing(w io.Writer, colour bool) error {
	t := &listing{Report: r, out: bufio.NewWriter(w), colour: colour, syncs: map[Place]Lsync{}}
	for _, sync := range r.Lsyncs {
		t.syncs[sync.Place] = sync
	}
	t.line(bold, "%s", r.heading())
	if r.Run != nil {
		t.line(plain, "%s", r.Run.summary())
		t.hotLoops()
	}
	for _, file := range r.files {
		t.file(file)
	}
	t.legend()
	return t.out.Flush()
}

func (t *listing) styled(style, text string) string {
	if t.colour && style != plain {
		return "\x1b[" + style + "m" + text + "\x1b[m"
	}
	return text
}

// line ignores errors, which the writer keeps for Flush.
func (t *listing) line(style, format string, args ...any) {
	t.out.WriteString(t.styled(style, printable(fmt.Sprintf(format, args...))) + "\n")
}

func (r *Report) heading() string {
	text := fmt.Sprintf("%s on %s at %s", numeral.Counted(len(r.Loops), "loop"), r.Machine, r.Level)
	if !r.Linked {
		text += ", compiled apart from the rest of the program"
	}
	return text
}

func (r *Run) summary() string {
	text := fmt.Sprintf("%s cycles, %s flops (%s of peak)", numeral.Grouped(r.Cycles), numeral.Grouped(r.Flops), percent(r.ShareOfPeak))
	if first, _, _ := strings.Cut(r.Stopped, "\n"); first != "" {
		return text + "; stopped: " + first
	} else if r.Status != 0 {
		return fmt.Sprintf("%s; exit status %d", text, r.Status)
	}
	return text
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func count(x float64) string {
	if x >= 100 {
		return numeral.Grouped(int64(math.Round(x)))
	}
	return strconv.FormatFloat(math.Round(100*x)/100, 'f', -1, 64)
}

func (t *listing) hotLoops() {
	hot := slices.DeleteFunc(slices.Clone(t.Run.Hottest), func(id int) bool { return ratio(t.Loops[id-1].Run.Cycles, t.Run.Cycles) < leastHeat })
	if len(hot) == 0 {
		return
	}
	t.line(plain, "")
	table := tabwriter.NewWriter(t.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "own\tcycles\tloop\tmarks\ttrips\tlength\tactive\tpeak\t  time goes to")
	for _, id := range hot {
		l := t.Loops[id-1]
		run, trips, length, active := l.Run, "-", "-", "-"
		if run.TripCount > 0 {
			trips = count(run.TripCount)
		}
		if l.ranVectors() {
			length, active = fmt.Sprintf("%.1f", run.MeanVectorLength), fmt.Sprintf("%.0f%%", 100*run.ActiveLanes)
		}
		fmt.Fprintf(table, "%s\t%s\t%s:%d\t%s\t%s\t%s\t%s\t%s\t  %s\n", percent(ratio(run.OwnCycles, t.Run.Cycles)), numeral.Grouped(run.Cycles),
			strings.ReplaceAll(printable(filepath.Base(l.File)), "\t", " "), l.Line, l.marksAsRun(), trips, length, active, percent(run.ShareOfPeak), causes(run.Stalls))
	}
	table.Flush()
}

// causes names the main causes among some cycles.
func causes(stalls stats.Stalls) string {
	var main []stats.Cause
	for cause := range stats.NumCauses {
		if ratio(stalls[cause], stalls.Total()) >= leastShare {
			main = append(main, cause)
		}
	}
	slices.SortStableFunc(main, func(a, b stats.Cause) int { return cmp.Compare(stalls[b], stalls[a]) })
	texts := make([]string, len(main))
	for i, cause := range main {
		texts[i] = fmt.Sprintf("%v %.0f%%", cause, 100*ratio(stalls[cause], stalls.Total()))
	}
	return strings.Join(texts, ", ")
}

// loopsIn returns the loops of a file.
func (r *Report) loopsIn(file *source) []*Loop {
	from := sort.Search(len(r.Loops), func(i int) bool { return r.Loops[i].File >= file.path })
	to := sort.Search(len(r.Loops), func(i int) bool { return r.Loops[i].File > file.path })
	return r.Loops[from:to]
}

// margins returns the margin of each line of a file, padded to one width.
func (r *Report) margins(file *source) []string {
	type margin struct{ marks, ends string }
	all, depths := make([]margin, len(file.lines)), map[*Loop]int{}
	for _, l := range r.loopsIn(file) {
		depths[l] = depths[l.parent] + 1
		marks := cmp.Or(l.Marks, strconv.Itoa(depths[l]))
		for n := max(l.Line, 1); n <= min(l.EndLine, len(all)); n++ {
			m := &all[n-1]
			if m.marks += marks + " "; n == l.Line && !strings.Contains(m.ends, "<") {
				m.ends = "<" + m.ends
			}
			if n == l.EndLine && !strings.Contains(m.ends, ">") {
				m.ends += ">"
			}
		}
	}
	width := 0
	for _, m := range all {
		width = min(max(width, len(m.marks)+len(m.ends)), maxMargin)
	}
	texts := make([]string, len(all))
	for i, m := range all {
		fill := " "
		if m.ends != "" {
			fill = "-"
		}
		marks := strings.TrimSuffix(m.marks, " ")
		texts[i] = marks + strings.Repeat(fill, max(width-len(marks)-len(m.ends), 0)) + m.ends
	}
	return texts
}

// flags returns the letters for what is done on one line.
func (r *Report) flags(at Place) (text string) {
	if r.inlined[at] {
		text = "I"
	}
	if _, found := slices.BinarySearchFunc(r.Lsyncs, at, func(s Lsync, at Place) int { return comparePlaces(s.Place, at) }); found {
		text += "L"
	}
	return text
}

func (t *listing) file(file *source) {
	loops, margins := t.loopsIn(file), t.margins(file)
	if len(loops) == 0 && isHeader(file.path) {
		return
	}
	t.line(plain, "")
	t.line(bold, "%s", file.path)
	for i, text := range file.lines {
		at := Place{file.path, i + 1}
		if isHeader(file.path) && strings.TrimSpace(margins[i]) == "" {
			continue
		}
		share := ""
		if t.Run != nil {
			if share = "       "; ratio(t.Run.lines[at], t.Run.Cycles) >= 0.0005 {
				share = fmt.Sprintf("%7s", percent(ratio(t.Run.lines[at], t.Run.Cycles)))
			}
		}
		number, margin := fmt.Sprintf("%5d%s %-2s", at.Line, share, t.flags(at)), margins[i]
		t.out.WriteString(strings.TrimRight(t.styled(faint, number)+" "+t.styled(green, margin)+" "+expandTabs(printable(text)), " ") + "\n")
		if sync, found := t.syncs[at]; found && sync.Loop == 0 {
			t.line(yellow, "    lsync: %s", strings.Join(sync.Reasons, "; "))
		}
		// The verdicts of a nest come after its last line.
		done := 0
		for done < len(loops) && (loops[done].parent != nil && done > 0 || loops[done].EndLine <= at.Line) {
			done++
		}
		t.verdicts(loops[:done])
		loops = loops[done:]
	}
	t.verdicts(loops)
}

// expandTabs lets text keep its shape beside a margin of any width.
func expandTabs(text string) string {
	const stop = 8
	parts := strings.Split(text, "\t")
	for i, part := range parts[:len(parts)-1] {
		parts[i] += strings.Repeat(" ", stop-utf8.RuneCountInString(part)%stop)
	}
	return strings.Join(parts, "")
}

func (t *listing) verdicts(loops []*Loop) {
	if len(loops) == 0 {
		return
	}
	t.line(plain, "")
	for _, l := range loops {
		t.verdict(l)
	}
	t.line(plain, "")
}

func (t *listing) verdict(l *Loop) {
	t.line(bold, "%s:%d: %s", l.File, l.Line, l.Summary)
	for _, item := range t.account(l) {
		if item.Label != "" {
			t.line(yellow, "    %s: %s", item.Label, item.Text)
		} else {
			t.line(plain, "    %s", item.Text)
		}
		if item.Remedy != "" {
			t.line(green, "      remedy: %s", item.Remedy)
		}
	}
	if l.Run != nil {
		t.line(plain, "    measured: %s; %s", l.wordRun(), cmp.Or(causes(l.Run.Stalls), "no wait"))
	}
	if l.Alternatives != nil {
		prices := make([]string, len(l.Alternatives))
		for i, a := range l.Alternatives {
			prices[i] = a.What + " " + a.price()
		}
		t.line(faint, "    estimated cycles: %s", strings.Join(prices, "; "))
	}
	for _, a := range l.Forms {
		t.line(faint, "    form of the nest: %s: %s", a.What, a.price())
	}
}

func (a Alternative) price() string {
	if a.Chosen {
		return count(a.Cycles) + " (chosen)"
	}
	return count(a.Cycles)
}

// usedMarks returns the part of the legend that the margins need.
func (r *Report) usedMarks() []Mark {
	used := map[rune]bool{'I': len(r.inlined) > 0, 'L': len(r.Lsyncs) > 0}
	for _, l := range r.Loops {
		for _, letter := range l.Marks {
			used[letter] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(legend), func(m Mark) bool { return !used[rune(m.Letter[0])] })
}

func (t *listing) legend() {
	var entries []string
	for _, m := range t.usedMarks() {
		entries = append(entries, m.Letter+" "+m.Meaning)
	}
	if entries != nil {
		t.line(plain, "")
		t.line(faint, "%s", strings.Join(entries, ", "))
	}
}
