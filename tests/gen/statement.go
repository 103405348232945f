package gen

import "fmt"

// loops returns one or two loops of the current depth.
func (b *builder) loops() *node {
	header := b.header()
	if !b.oneIn(4) {
		return b.loop(header)
	}
	return block(b.loop(header), b.loop(pick(b.random, header, header, b.header())))
}

func (b *builder) loop(header string) *node {
	b.depth++
	defer func() { b.depth-- }()
	if b.depth == 1 && b.oneIn(8) {
		return tree(statement, header+" {\n@}\n", block(b.rowWork(), b.statements(b.IntN(2), 1)))
	}
	if b.depth == len(b.levels) && b.oneIn(12) {
		return tree(statement, header+" {\n@}\n", b.unrolled())
	}
	if b.depth == len(b.levels) {
		return tree(statement, header+" {\n@}\n", b.statements(1+b.IntN(3+b.wildness), 2))
	}
	if b.dense {
		return tree(statement, header+" {\n@}\n", b.loops())
	}
	before, inner := b.statements(pick(b.random, 0, 0, 1, 2), 1), b.loops()
	if b.oneIn(10) {
		inner = tree(statement, "if (@) {\n@}\n", b.condition(1), inner)
	}
	return tree(statement, header+" {\n@}\n", block(before, inner, b.statements(pick(b.random, 0, 0, 1), 1)))
}

// header returns the head of a loop. Its index stays from 0 to the level's bound.
func (b *builder) header() string {
	l := b.levels[b.depth]
	forms := []string{
		"for (%[3]s %[1]s = 0; %[1]s < %[2]s; %[1]s++)",
		"for (%[3]s %[1]s = 0; %[1]s < %[2]s; %[1]s++)",
		"for (%[3]s %[1]s = 0; %[1]s < %[2]s; %[1]s++)",
		"for (%[1]s = 0; %[1]s < %[2]s; %[1]s++)",
		"for (%[3]s %[1]s = 0; %[1]s != %[2]s; %[1]s++)",
		"for (%[3]s %[1]s = 1; %[1]s <= %[2]s; %[1]s++)",
		"for (%[3]s %[1]s = shift; %[1]s + 1 < %[2]s; %[1]s++)",
		"for (%[3]s %[1]s = 0; %[1]s < %[2]s; %[1]s += 3)",
		"for (%[3]s %[1]s = %[2]s; %[1]s-- > 0;)",
		"for (%[3]s %[1]s = %[2]s; %[1]s > 0; %[1]s--)",
		"for (%[3]s %[1]s = 0; %[1]s < shift + 63 && %[1]s < %[2]s; %[1]s++)",
	}
	if b.dense {
		forms = forms[:5]
	} else if b.depth > 0 {
		outer := b.levels[b.depth-1]
		forms = append(forms, "for (%[3]s %[1]s = "+outer.index+"; %[1]s < %[2]s; %[1]s++)")
		forms = append(forms, "for (%[3]s %[1]s = 0; %[1]s < %[2]s && %[1]s + "+outer.index+" <= 65; %[1]s++)")
		if outer.most() <= l.most() {
			forms = append(forms, "for (%[3]s %[1]s = 0; %[1]s < "+outer.index+"; %[1]s++)")
		}
	}
	return fmt.Sprintf(pick(b.random, forms...), l.index, l.bound, l.c)
}

// unrolled returns copies of some statements, each one element further on.
func (b *builder) unrolled() *node {
	var copies []*node
	outer, seed := b.random, b.Int()
	for b.copy.of = 2 + b.IntN(3); b.copy.number < b.copy.of; b.copy.number++ {
		b.random = seeded(seed)
		copies = append(copies, b.statements(1+b.IntN(2), 0))
	}
	b.random, b.copy.number, b.copy.of = outer, 0, 0
	return block(copies...)
}

// statements returns n statements, in which conditions nest at most so deep.
func (b *builder) statements(n, nesting int) *node {
	list := make([]*node, n)
	for i := range list {
		list[i] = b.statement(nesting)
	}
	return block(list...)
}

func (b *builder) statement(nesting int) *node {
	switch choice := b.IntN(15 + 3*b.wildness); {
	case choice < 8:
		return b.store()
	case choice < 12:
		return b.update(pick(b.random, b.scalars...))
	case choice < 15 && nesting > 0:
		return b.conditional(nesting - 1)
	case choice == 15:
		return b.exit()
	case choice == 16 && b.advances > 0:
		b.advances--
		return b.pack()
	case choice == 17 && nesting > 0:
		return b.divergentLoop()
	case choice == 18 && nesting > 0:
		return b.selection()
	case choice == 19:
		return tree(statement, "note(@);\n", b.expr("unsigned", 1))
	}
	return b.store()
}

func (b *builder) target() *array {
	a := b.arrays[b.IntN(1+b.IntN(len(b.arrays)))]
	if a.written = true; a.owner != nil {
		a.owner.written = true
	}
	return a
}

func (b *builder) store() *node {
	a := b.target()
	c, operator := promoted(a.c), "="
	if b.oneIn(3) {
		if operator = pick(b.random, "+=", "-="); !isFloat(c) {
			c, operator = unsignedOf(c), pick(b.random, "+=", "+=", "^=", "|=")
		}
	}
	return tree(statement, "@ "+operator+" @;\n", b.element(a, 1), b.expr(c, 1+b.IntN(3)))
}

// update makes of a scalar a temporary, a reduction or a recurrence.
func (b *builder) update(s scalar) *node {
	sum := s.c
	forms := []string{"# = @;\n", "# = @;\n", "# = MAX(#, @);\n", "# = MIN(@, #);\n"}
	if !isFloat(s.c) {
		sum = unsignedOf(s.c)
	}
	switch b.IntN(7) {
	case 6:
		return b.idiom(s)
	case 0, 1:
		return tree(statement, s.name+pick(b.random, " += @;\n", " += @;\n", " -= @;\n"), b.expr(sum, 2))
	case 2:
		if b.oneIn(3) {
			return leaf(statement, "%s += (%s)3;\n", s.name, sum)
		}
		if isFloat(s.c) {
			return tree(statement, named("# = # / 2 + @;\n", s), b.expr(sum, 1))
		}
		return tree(statement, named(pick(b.random, "# ^= @;\n", "# |= @;\n", "# &= ~@;\n", "# *= @ | 1;\n"), s), b.expr(sum, 1))
	case 3:
		where := pick(b.random, b.scalars...).name + " = " + b.levels[b.depth-1].index
		comparison := pick(b.random, "<", ">", "<=", ">=")
		return tree(statement, named(fmt.Sprintf("{\n%s t = @;\nif (t %s #) {\n%s;\n# = t;\n}\n}\n", s.c, comparison, where), s), b.expr(s.c, 1))
	}
	return tree(statement, named(pick(b.random, forms...), s), b.expr(s.c, 2))
}

// idiom makes of a scalar a narrow reduction, a flag, or a value that comes round again.
func (b *builder) idiom(s scalar) *node {
	switch {
	case isFloat(s.c):
		return tree(statement, named("# = -#;\n", s))
	case b.oneIn(3):
		return tree(statement, named(pick(b.random, "# = !!# | (@);\n", "# = !!# & (@);\n"), s), b.condition(0))
	case s.c == unsignedOf(s.c) && b.oneIn(2):
		return tree(statement, named(pick(b.random, "# = (# + 1) % 7;\n", "if (++# == 70) # = 0;\n", "if (++# >= shift + 2) # = 0;\n", "# ^= 5;\n"), s))
	}
	return tree(statement, named(pick(b.random, "# = (uint8_t)(# + @);\n", "# = (uint16_t)((short)# * @);\n"), s), b.expr(unsignedOf(s.c), 1))
}

func (b *builder) conditional(nesting int) *node {
	c, then := b.condition(1), b.statements(1+b.IntN(2), nesting)
	if b.oneIn(8) { // work that is worth compressing
		a := b.target()
		then = block(tree(statement, "@ = @;\n", b.element(a, 0), convert(tree("double", "heavy(@)", b.expr("double", 1)), promoted(a.c))), then)
	}
	if b.oneIn(2) {
		return tree(statement, "if (@) {\n@}\n", c, then)
	}
	return tree(statement, "if (@) {\n@} else {\n@}\n", c, then, b.statements(1, nesting))
}

// exit leaves seldom, so that loops still run a while.
func (b *builder) exit() *node {
	if b.oneIn(4) {
		return tree(statement, "if (@) continue;\n", b.condition(1))
	}
	way := pick(b.random, "break", "break", "goto done")
	rarely := fmt.Sprintf("if (@ %% %du == %d) %s;\n", pick(b.random, 31, 97, 211), b.IntN(30), way)
	return tree(statement, rarely, b.expr("unsigned", 1))
}

// pack compresses into an array, or expands from it, as far as it has one axis.
func (b *builder) pack() *node {
	a := b.target()
	if len(a.axes) > 1 {
		return tree(statement, "if (@) count++;\n", b.condition(1))
	}
	a.axes[0].size = max(a.axes[0].size, b.mostCount()+1)
	if to := b.target(); b.oneIn(3) {
		packed := convert(leaf(promoted(a.c), "%s[count]", a.name), promoted(to.c))
		return tree(statement, "if (@) {\n@ = @;\ncount++;\n}\n", b.condition(1), b.element(to, 0), packed)
	}
	return tree(statement, "if (@) {\n"+a.name+"[count] = @;\ncount++;\n}\n", b.condition(1), b.expr(promoted(a.c), 1))
}

// divergentLoop runs a different number of times in each iteration around it.
func (b *builder) divergentLoop() *node {
	body := b.store()
	if b.oneIn(2) {
		body = b.update(pick(b.random, b.scalars...))
	}
	step := pick(b.random, "w--", "w >>= 1")
	return tree(statement, "for (unsigned w = @ & 7; w; "+step+") {\n@}\n", b.expr("unsigned", 1), body)
}

func (b *builder) selection() *node {
	return tree(statement, "switch (@ % 5u) {\ncase 0:;\n@break;\ncase 1:\ncase 3:;\n@default:;\n@}\n",
		b.expr("unsigned", 1), b.statements(1, 0), b.statements(1, 0), b.statements(1, 0))
}
