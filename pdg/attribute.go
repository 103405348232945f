package pdg

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/weft/weft/isa"
)

// The attributes of the text form are the words in square brackets: the names of
// flags and traits, and the plain fields of the structs that describe symbols,
// references and loops, in lower case.

var (
	flagNames = map[Flags]string{
		NoSignedWrap: "nsw", NoUnsignedWrap: "nuw", Reassociate: "reassociate", FiniteOnly: "finite",
		NoSignedZeros: "nsz", Reciprocal: "reciprocal", Contract: "contract", Volatile: "volatile",
		Speculative: "speculative", NoAllocate: "noallocate", NoInline: "noinline", Serial: "serial", Sparse: "sparse", Isolated: "isolated",
		Restrict: "restrict", Borrowed: "borrowed", Seldom: "seldom", Mostly: "mostly",
	}
	traitNames = map[Traits]string{
		Cold: "cold", NeverInline: "neverinline", AlwaysInline: "alwaysinline", InlineHint: "inlinehint", NoReturn: "noreturn",
		CallsSetjmp: "callssetjmp", Terminates: "terminates", NoReads: "noreads", NoWrites: "nowrites",
		OnlyArgMemory: "onlyargmemory", NoCapture: "nocapture", FreshResult: "freshresult", Solo: "solo", Unshared: "unshared",
	}
)

type attributes []string

func (a attributes) String() string {
	if len(a) == 0 {
		return ""
	}
	return "[" + strings.Join(a, " ") + "]"
}

func (a *attributes) add(format string, args ...any) { *a = append(*a, fmt.Sprintf(format, args...)) }

func bitAttributes[T Flags | Traits](bits T, names map[T]string) attributes {
	var a attributes
	for ; bits != 0; bits &= bits - 1 {
		lowest := bits & -bits
		a = append(a, cmp.Or(names[lowest], fmt.Sprintf("bit%#x", uint64(lowest))))
	}
	return a
}

// plainFields returns the Boolean, integer and string fields of a struct by name.
func plainFields[T any](record *T) func(yield func(string, reflect.Value) bool) {
	return func(yield func(string, reflect.Value) bool) {
		for field, x := range reflect.ValueOf(record).Elem().Fields() {
			plain := x.CanInt() || x.Kind() == reflect.Bool || x.Kind() == reflect.String
			if plain && field.IsExported() && field.Name != "Name" && !yield(strings.ToLower(field.Name), x) {
				return
			}
		}
	}
}

func fieldAttributes[T any](record *T) attributes {
	var a attributes
	for name, x := range plainFields(record) {
		switch {
		case x.IsZero():
		case x.Kind() == reflect.Bool:
			a = append(a, name)
		case x.CanInt():
			a.add("%s=%d", name, x.Int())
		default:
			a.add("%s=%q", name, x.String())
		}
	}
	return a
}

func funcAttributes(f *Func) attributes {
	a := append(fieldAttributes(f.Symbol), bitAttributes(f.Traits, traitNames)...)
	if f.Globals != nil {
		a.add("globals")
		for _, s := range f.Globals.Read {
			a.add("reads=%s", symbolText(s))
		}
		for _, s := range f.Globals.Written {
			a.add("writes=%s", symbolText(s))
		}
	}
	return append(a, loopAttributes(f.Body)...)
}

func dataAttributes(s *Symbol) attributes {
	a := append(fieldAttributes(s), fieldAttributes(s.Data)...)
	if len(s.Data.Bytes) > 0 {
		a.add("bytes=%s", strconv.QuoteToASCII(string(s.Data.Bytes)))
	}
	for _, pointer := range s.Data.Pointers {
		a.add("pointer=%d:%s%+d", pointer.Offset, symbolText(pointer.Symbol), pointer.Addend)
	}
	return a
}

func loopAttributes(l *Loop) attributes {
	a := append(fieldAttributes(&l.Hints), fieldAttributes(&l.Plan)...)
	for _, scope := range l.Scopes {
		a.add("scope=%d", scope)
	}
	return a
}

func valueAttributes(v *Value) attributes {
	a := bitAttributes(v.Flags&^Laned, flagNames)
	if v.Name != "" && !isIdentifier(v.Name) {
		a.add("name=%q", v.Name)
	}
	if v.Bits != 0 && v.Op != Param {
		a.add("bits=%d", v.Bits)
	}
	switch {
	case v.Op == Repeat:
		a = append(a, loopAttributes(v.Loop)...)
	case v.Frame != nil:
		a = append(a, fieldAttributes(v.Frame)...)
	case v.Cases != nil:
		a = append(a, fieldAttributes(v.Cases)...)
		for _, c := range v.Cases.List {
			a.add("case=%d:%d", c.Value, c.Arm)
		}
	case v.Access != nil:
		if v.Access.Elem != v.plainElem() {
			a.add("elem=%v", v.Access.Elem)
		}
		a = append(a, fieldAttributes(v.Access)...)
		for _, tag := range v.Access.Tags {
			a.add("tag=%d:%d", tag.Scope, tag.Group)
		}
	}
	return a
}

// plainElem returns the element type that a memory reference need not state.
func (v *Value) plainElem() isa.Type {
	if v.Op.IsStore() && len(v.Args) > 0 && (!v.Has(Laned) || len(v.Args) > 2) && v.Stored() != nil {
		return v.Stored().Type.Elem()
	}
	return v.Type.Elem()
}
