// Package asm converts between objects and assembly text, and disassembles
// executables. The syntax of each instruction comes from its row.
//
//	.version 1
//	.machine "x1"
//	.function global twice
//		add.l a1, a1, a1 ; a comment
//		ret
package asm

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/isa"
)

// Version is the version of the assembly language.
const Version = 1

type printer struct {
	*bufio.Writer
	target *isa.Machine
	files  map[string]int
}

// Print writes an object as text that [Parse] reads back.
func Print(w io.Writer, o *isa.Object) error {
	p := printer{bufio.NewWriter(w), o.Machine, map[string]int{"": 0}}
	p.line(".version %d", Version)
	p.machine(o.Machine.Layers)
	p.fileTable(o)
	for _, name := range o.WeakRefs {
		p.line(".weakref %s", p.symbol(name))
	}
	for _, f := range o.Functions {
		p.function(f)
	}
	for _, d := range o.Data {
		p.data(d)
	}
	for _, a := range o.Aliases {
		p.line(".alias %v %s %s", a.Binding, p.symbol(a.Name), p.address(isa.Ref{Symbol: a.Target}, a.Offset))
	}
	return p.Flush()
}

// line ignores errors, which the writer keeps for Flush.
func (p *printer) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// join is a quicker line, for those that make up most of a text.
func (p *printer) join(parts ...string) {
	for _, part := range parts {
		p.WriteString(part)
	}
	p.WriteByte('\n')
}

// machine names the built-in table that the layers start with, and spells out the rest.
func (p *printer) machine(layers []isa.Layer) {
	for n := len(layers); n > 0; n-- {
		if name := layers[n-1].Name; slices.Equal(isa.BuiltinLayers(name), layers[:n]) {
			p.line(".machine %q", name)
			layers = layers[n:]
			break
		}
	}
	for _, layer := range layers {
		if layer.Name == isa.SettingLayer {
			p.line(".set %q", layer.Text)
		} else {
			p.line(".table %q %q", layer.Name, layer.Text)
		}
	}
}

func (p *printer) fileTable(o *isa.Object) {
	declare := func(file string) {
		if _, ok := p.files[file]; !ok {
			p.line(".file %d %q", len(p.files), file)
			p.files[file] = len(p.files)
		}
	}
	for _, f := range o.Functions {
		for _, l := range f.Loops {
			declare(l.Pos.File)
		}
		for i := range f.Code {
			declare(f.Code[i].Pos.File)
		}
	}
}

func (p *printer) pos(pos isa.Pos) string {
	return fmt.Sprintf("%d:%d:%d", p.files[pos.File], pos.Line, pos.Column)
}

func (p *printer) function(f *isa.Function) {
	p.line("\n.function %v %s", f.Binding, p.symbol(f.Name))
	for i, l := range f.Loops {
		p.loop(i+1, l)
	}
	labelsAt := map[int][]isa.Label{}
	for i, at := range f.Labels {
		labelsAt[at] = append(labelsAt[at], isa.Label(i+1))
	}
	var last isa.Instruction
	for i := 0; ; i++ {
		for _, l := range labelsAt[i] {
			p.line("%s:", label(l))
		}
		if i == len(f.Code) {
			return
		}
		in := f.Code[i]
		if in.Loop != last.Loop {
			p.line(".within %d", in.Loop)
		}
		if in.Pos != last.Pos {
			p.join(".loc ", p.pos(in.Pos))
		}
		p.join("\t", p.instruction(in), continuation(in.Inst))
		last = in
	}
}

func (p *printer) loop(number int, l isa.Loop) {
	fmt.Fprintf(p, ".loop %d %s at=%s", number, label(l.Header), p.pos(l.Pos))
	if l.Parent != 0 {
		fmt.Fprintf(p, " parent=%d", l.Parent)
	}
	p.line("%s", loopMarks(l.LoopNote))
}

func loopMarks(l isa.LoopNote) (marks string) {
	if l.Vector {
		marks += " vector"
	}
	if l.Streamed {
		marks += " streamed"
	}
	if l.Helper {
		marks += " helper"
	}
	if l.Failed != 0 {
		marks += fmt.Sprintf(" failed=%d", l.Failed)
	}
	if l.Unrolled != 0 {
		marks += fmt.Sprintf(" unrolled=%d", l.Unrolled)
	}
	if s := l.Pipeline; s != (isa.Pipeline{}) {
		marks += fmt.Sprintf(" interval=%d resource=%d recurrence=%d iterations=%d", s.Interval, s.Resource, s.Recurrence, s.Iterations)
	}
	for _, claim := range l.Claims {
		marks += fmt.Sprintf(" claim=%q", claim)
	}
	return marks
}

// moreMark ends each operation of a word of microcode but the last.
const moreMark = "|"

func continuation(in isa.Inst) string {
	if in.More {
		return " " + moreMark
	}
	return ""
}

func (p *printer) instruction(in isa.Instruction) string {
	return in.Row.Format(func(i int, _ *isa.Operand) string {
		if i == in.Row.Immediate && !in.Ref.IsZero() {
			return p.address(in.Ref, in.Args[i])
		}
		return in.Spell(i)
	})
}

func (p *printer) data(d *isa.Data) {
	directive := ".data"
	if d.ReadOnly {
		directive = ".const"
	}
	place := ""
	if d.Global {
		place = " place=global"
	} else if d.Share > 0 {
		place = fmt.Sprint(" place=", d.Share)
	}
	p.line("\n%s %v %s align=%d%s", directive, d.Binding, p.symbol(d.Name), max(d.Align, 1), place)
	at := int64(0)
	for _, r := range d.Relocs {
		p.bytes(d.Bytes, at, r.Offset)
		p.line(".i%d %s", 8*r.Size, p.address(r.Ref, r.Addend))
		at = r.Offset + int64(r.Size)
	}
	p.bytes(d.Bytes, at, d.Size)
}

// bytes prints a range of data that is zero past its end.
func (p *printer) bytes(data []byte, from, to int64) {
	const perLine = 32
	for end := min(to, int64(len(data))); from < end; from = min(from+perLine, end) {
		p.line(".bytes %+q", data[from:min(from+perLine, end)])
	}
	if from < to {
		p.line(".zero %d", to-from)
	}
}

const labelPrefix = ".L"

func label(l isa.Label) string { return labelPrefix + strconv.Itoa(int(l)) }

// symbol quotes a name that would not read back as itself.
func (p *printer) symbol(name string) string {
	_, isRegister := register(p.target, name)
	if isRegister || name == "" || name == "." || nameLength(name) != len(name) || strings.HasPrefix(name, labelPrefix) {
		return strconv.Quote(name)
	}
	return name
}

var partNames = []string{isa.High: "%hi", isa.Low: "%lo"}

func (p *printer) address(r isa.Ref, addend int64) string {
	var text string
	switch {
	case r.Label == 0:
		text = p.symbol(r.Symbol)
	case r.Symbol == "":
		text = label(r.Label)
	default:
		text = p.symbol(r.Symbol) + ":" + label(r.Label)
	}
	if addend != 0 {
		text += fmt.Sprintf("%+d", addend)
	}
	if r.Part != isa.Whole {
		text = partNames[r.Part] + "(" + text + ")"
	}
	return text
}
