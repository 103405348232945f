package gen

import (
	"fmt"
	"slices"
	"strings"
)

var computeTypes = []kind{"double", "float", "int", "unsigned", "long", "uint64_t"}

func isFloat(c kind) bool { return c == "double" || c == "float" }

// promoted returns the type in which C computes with a c.
func promoted(c kind) kind {
	if c == "size_t" {
		return "uint64_t"
	}
	if slices.Contains(computeTypes, c) {
		return c
	}
	return "int"
}

func unsignedOf(c kind) kind {
	if c == "long" || c == "uint64_t" {
		return "uint64_t"
	}
	return "unsigned"
}

// named puts the name of a scalar for each # in text.
func named(text string, s scalar) string { return strings.ReplaceAll(text, "#", s.name) }

func convert(e *node, to kind) *node {
	switch {
	case e.kind == to:
		return e
	case isFloat(e.kind) && !isFloat(to):
		return convert(tree("int", "to_int(@)", e), to)
	}
	return tree(to, "("+string(to)+")@", e)
}

// expr returns an expression of a type, with operators nested at most size deep.
func (b *builder) expr(c kind, size int) *node {
	switch {
	case size == 0 || b.oneIn(5):
		return convert(b.operand(c), c)
	case b.oneIn(12):
		return convert(b.expr(pick(b.random, computeTypes...), size-1), c)
	case b.oneIn(10):
		return tree(c, "(@ ? @ : @)", b.condition(0), b.expr(c, size-1), b.expr(c, size-1))
	}
	form := pick(b.random, b.operators(c)...)
	parts := make([]*node, strings.Count(form, "@"))
	for i := range parts {
		parts[i] = b.expr(c, size-1)
	}
	return tree(c, strings.NewReplacer("(T)", "("+string(c)+")", "(U)", "("+string(unsignedOf(c))+")").Replace(form), parts...)
}

// operators lists forms of expression, where T is the type and U its unsigned one.
func (b *builder) operators(c kind) []string {
	forms := []string{"MIN(@, @)", "MAX(@, @)"}
	switch c {
	case "double":
		forms = append(forms, "fabs(@)", "sqrt(fabs(@))", "floor(@)", "soften(@)", "(@ / (fabs(@) + 1))")
	case "float":
		forms = append(forms, "fabsf(@)", "sqrtf(fabsf(@))", "(@ / (fabsf(@) + 1))")
	case "unsigned", "uint64_t":
		forms = append(forms, "(@ / (@ | 1))", "(@ << (@ & 15))", "(T)__builtin_popcountl(@)", "(T)(uint8_t)@")
	default:
		forms = append(forms, "(T)((U)@ + (U)@)", "(T)((U)@ - (U)@)", "(T)((U)@ * (U)@)",
			"((T)(short)@ + (int8_t)@)", "((T)(short)@ * (uint8_t)@)", "((T)abs((short)@))", "(T)divide((short)@, (int8_t)@)")
	}
	if !isFloat(c) {
		forms = append(forms, "(@ & @)", "(@ ^ @)", "(@ | @)", "(@ >> 3)", "(@ / 7)", "(@ % 10)", "(@ / 4)", "(T)(@ < @)")
	}
	if c != "int" && c != "long" {
		forms = append(forms, slices.Repeat([]string{"(@ + @)", "(@ - @)", "(@ * @)"}, 4)...)
		forms = append(forms, "(-@)")
	}
	if b.wildness > 0 && c == "double" {
		forms = append(forms, "distant(@)", "halvings(@)", "twist(@, @)")
	}
	return forms
}

func (b *builder) operand(c kind) *node {
	switch choice := b.IntN(20); {
	case choice < 2 && isFloat(c):
		return leaf(c, "(%s)%s", c, pick(b.random, "0.5", "0.1", "3", "-1.25", "0"))
	case choice < 2:
		return leaf(c, "(%s)%s", c, pick(b.random, "0", "1", "2", "7", "-1", "255", "100000", "0x7fffffff"))
	case choice < 4:
		l := b.levels[b.IntN(b.depth)]
		return tree(promoted(l.c), l.index)
	case choice < 5+b.wildness:
		s := pick(b.random, b.scalars...)
		return tree(s.c, s.name)
	case choice == 7:
		return tree("int", "shift")
	}
	a := pick(b.random, b.arrays...)
	return tree(promoted(a.c), "@", b.element(a, 0))
}

func (b *builder) condition(size int) *node {
	switch l := b.levels[b.IntN(b.depth)]; {
	case size > 0 && b.oneIn(4):
		return tree(condition, pick(b.random, "(@ && @)", "(@ || @)", "(@ && !(@))"), b.condition(size-1), b.condition(size-1))
	case b.oneIn(5):
		return tree(condition, pick(b.random, l.index+" % 3 == 1", l.index+" == 0", fmt.Sprint(l.index, " < ", l.most()/2), "shift > 1"))
	}
	c := promoted(pick(b.random, b.arrays...).c)
	return tree(condition, "@ "+pick(b.random, "<", "<", ">", "<=", ">=", "==", "!=")+" @", b.expr(c, size), b.expr(c, 0))
}
