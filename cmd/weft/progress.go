package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/weft/weft"
	"github.com/weft/weft/internal/numeral"
)

// A progress meter keeps one line of the terminal up to date during a long run.
// It gives way whenever the program prints.
type progress struct {
	next    time.Time // nothing is drawn before
	shown   bool
	midLine bool // the program has printed part of a line
}

func (p *progress) attach(options *weft.RunOptions) {
	const delay, interval = time.Second, 200 * time.Millisecond
	p.next = time.Now().Add(delay)
	options.Stderr = yielding{p, options.Stderr}
	if options.Terminal {
		options.Stdout = yielding{p, options.Stdout}
	}
	options.Progress = func(c weft.Counters) {
		if now := time.Now(); now.After(p.next) && !p.midLine {
			p.draw(fmt.Sprintf("%s cycles, %s instructions so far", numeral.Grouped(c.Cycles), numeral.Grouped(c.Instructions)))
			p.next = now.Add(interval)
		}
	}
}

func (p *progress) draw(text string) {
	fmt.Fprint(os.Stderr, "\rweft: ", text, "\x1b[K")
	p.shown = true
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		p.shown = false
	}
}

// yielding is a stream of the program that shares the meter's terminal.
type yielding struct {
	meter *progress
	w     io.Writer
}

func (y yielding) Write(text []byte) (int, error) {
	y.meter.clear()
	y.meter.midLine = !bytes.HasSuffix(text, []byte("\n"))
	return y.w.Write(text)
}
