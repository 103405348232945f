package frontend_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/pdg/interp"
)

// A vectorProgram is a random function of long vectors that reads @in and fills @out.
type vectorProgram struct {
	*rand.Rand
	lanes        int
	code         []string
	declarations []string
	values       map[string][]string // by element type
	stored       int
}

const (
	inputSize  = 8192
	outputStep = 4096
	steps      = 24
)

var laneTypes = []string{"i8", "i16", "i32", "i64", "double"}

func oneOf[T any](p *vectorProgram, choices ...T) T { return choices[p.IntN(len(choices))] }

func (p *vectorProgram) vector(elem string) string { return fmt.Sprintf("<%d x %s>", p.lanes, elem) }

// emit adds an instruction and returns its name.
func (p *vectorProgram) emit(format string, args ...any) string {
	name := fmt.Sprintf("%%v%d", len(p.code))
	p.code = append(p.code, name+" = "+fmt.Sprintf(format, args...))
	return name
}

// call calls an intrinsic, whose arguments alternate with their types.
func (p *vectorProgram) call(result, name string, args ...string) string {
	var params, typed []string
	for pair := range slices.Chunk(args, 2) {
		params, typed = append(params, pair[0]), append(typed, pair[0]+" "+pair[1])
	}
	name = fmt.Sprintf("@llvm.%s.n%d", name, len(p.declarations))
	p.declarations = append(p.declarations, fmt.Sprintf("declare %s %s(%s)", result, name, strings.Join(params, ", ")))
	call := fmt.Sprintf("call %s %s(%s)", result, name, strings.Join(typed, ", "))
	if result == "void" {
		p.code = append(p.code, call)
		return ""
	}
	return p.emit("%s", call)
}

func (p *vectorProgram) constant(elem string, lane func(i int) int) string {
	lanes := make([]string, p.lanes)
	for i := range lanes {
		lanes[i] = fmt.Sprint(elem, " ", lane(i))
	}
	return "<" + strings.Join(lanes, ", ") + ">"
}

// indices returns constant lanes below limit, in the patterns that compilers use.
func (p *vectorProgram) indices(elem string, limit int) string {
	first, step, period := p.IntN(limit), oneOf(p, 0, 1, 1, -1, 2, 3), oneOf(p, 2, 8)
	return p.constant(elem, oneOf(p,
		func(i int) int { return (first + i*step + 3*limit*p.lanes) % limit },
		func(i int) int { return p.lanes - 1 - i },
		func(i int) int { return (p.lanes - 1 + i) % limit },
		func(i int) int { return (i/period + i%period*p.lanes) % limit },
		func(int) int { return p.IntN(limit) }))
}

func (p *vectorProgram) input() string {
	return p.emit("getelementptr i8, ptr @in, i64 %d", 8*p.IntN(64))
}

func (p *vectorProgram) output() string {
	p.stored++
	return p.emit("getelementptr i8, ptr @out, i64 %d", p.stored*outputStep)
}

func (p *vectorProgram) scalar(elem string) string { return p.emit("load %s, ptr %s", elem, p.input()) }

func (p *vectorProgram) pointers(elem, base string) string {
	index := p.emit("add nsw %s %s, splat (i32 %d)", p.vector("i32"), p.indices("i32", 4*p.lanes), p.IntN(9))
	return p.emit("getelementptr inbounds %s, ptr %s, %s %s", elem, base, p.vector("i32"), index)
}

// value returns an old or a new vector.
func (p *vectorProgram) value(elem string) string {
	if old := p.values[elem]; len(old) > 0 && p.IntN(3) > 0 {
		return oneOf(p, old...)
	}
	v := p.newValue(elem)
	p.values[elem] = append(p.values[elem], v)
	return v
}

func (p *vectorProgram) newValue(elem string) string {
	t, mask := p.vector(elem), p.vector("i1")
	switch choice := p.IntN(14); {
	case len(p.code) > 400 && elem != "i1":
	case choice == 0:
		return p.emit("shufflevector %[1]s %[2]s, %[1]s %[3]s, %[4]s %[5]s", t, p.value(elem), p.value(elem), p.vector("i32"), p.indices("i32", 2*p.lanes))
	case choice == 1:
		return p.emit("insertelement %s %s, %s %s, i32 %s", t, p.value(elem), elem, p.element(elem), p.lane())
	case choice == 2:
		one := p.emit("insertelement %s poison, %s %s, i32 0", t, elem, p.element(elem))
		return p.emit("shufflevector %[1]s %[2]s, %[1]s poison, %[3]s zeroinitializer", t, one, p.vector("i32"))
	case choice == 3:
		return p.emit("select %s %s, %[3]s %[4]s, %[3]s %[5]s", mask, p.value("i1"), t, p.value(elem), p.value(elem))
	case choice == 4:
		return p.call(t, "vector.reverse", t, p.value(elem))
	case elem == "i1":
		return p.newMask()
	case choice == 5:
		return p.call(t, oneOf(p, "masked.load", "masked.expandload"), "ptr", p.input(), mask, p.value("i1"), t, p.value(elem))
	case choice == 6:
		return p.call(t, "masked.gather", p.vector("ptr"), p.pointers(elem, p.input()), mask, p.value("i1"), t, p.value(elem))
	case choice > 10:
	case elem == "double":
		return oneOf(p,
			func() string { return p.emit("sitofp %s %s to %s", p.vector("i16"), p.value("i16"), t) },
			func() string { return p.call(t, oneOf(p, "floor", "fabs"), t, p.value(elem)) },
			func() string { return p.emit("fneg %s %s", t, p.value(elem)) })()
	default:
		return p.newInteger(elem)
	}
	return p.emit("load %s, ptr %s", t, p.input())
}

func (p *vectorProgram) newInteger(elem string) string {
	t := p.vector(elem)
	order := []string{"i1", "i8", "i16", "i32", "i64"}
	switch other := oneOf(p, order...); {
	case p.IntN(4) == 0:
		return p.call(t, oneOf(p, "smax", "umin", "sadd.sat", "usub.sat"), t, p.value(elem), t, p.value(elem))
	case p.IntN(2) == 0 || other == elem:
		return p.emit("%s %s %s, %s", oneOf(p, "add", "sub", "mul", "xor"), t, p.value(elem), oneOf(p, p.value(elem), p.indices(elem, 128)))
	case slices.Index(order, other) > slices.Index(order, elem):
		return p.emit("trunc %s %s to %s", p.vector(other), p.value(other), t)
	default:
		return p.emit("%s %s %s to %s", oneOf(p, "sext", "zext"), p.vector(other), p.value(other), t)
	}
}

func (p *vectorProgram) newMask() string {
	t := p.vector("i1")
	switch elem := oneOf(p, laneTypes[:4]...); p.IntN(6) {
	case 0:
		return p.emit("%s %s %s, %s", oneOf(p, "and", "and", "or", "xor"), t, p.value("i1"), p.value("i1"))
	case 1, 2:
		limit := p.emit("zext i8 %s to i64", p.scalar("i8"))
		return p.call(t, "get.active.lane.mask", "i64", fmt.Sprint(p.IntN(160)), "i64", limit)
	case 3:
		count, period := p.IntN(p.lanes), oneOf(p, 7, p.lanes)
		return p.constant("i1", func(i int) int { return min(1, max(0, count%period-i%period)) })
	default:
		return p.emit("icmp %s %s %s, %s", oneOf(p, "slt", "ule"), p.vector(elem), p.value(elem), p.emit("load %s, ptr %s", p.vector(elem), p.input()))
	}
}

func (p *vectorProgram) lane() string {
	return oneOf(p, fmt.Sprint(p.IntN(p.lanes)), p.emit("urem i32 %s, %d", p.scalar("i32"), p.lanes))
}

func (p *vectorProgram) element(elem string) string {
	switch t := p.vector(elem); {
	case p.IntN(3) == 0:
		return p.emit("extractelement %s %s, i32 %s", t, p.value(elem), p.lane())
	case p.IntN(4) == 0 && elem != "double":
		count := p.IntN(p.lanes)
		first := p.constant("i1", func(i int) int { return min(1, max(0, count-i)) })
		return p.call(elem, "vector.reduce.add", t, p.emit("select %s %s, %[3]s %[4]s, %[3]s zeroinitializer", p.vector("i1"), first, t, p.value(elem)))
	case p.IntN(2) == 0 && elem != "double":
		return p.call(elem, "vector.reduce."+oneOf(p, "add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"), t, p.value(elem))
	}
	return p.scalar(elem)
}

func (p *vectorProgram) store() {
	elem, mask := oneOf(p, laneTypes...), p.vector("i1")
	plain := func(t, v string) { p.code = append(p.code, fmt.Sprintf("store %s %s, ptr %s", t, v, p.output())) }
	switch t := p.vector(elem); p.IntN(8) {
	case 0, 1:
		p.call("void", oneOf(p, "masked.store", "masked.store", "masked.compressstore"), t, p.value(elem), "ptr", p.output(), mask, p.value("i1"))
	case 2:
		p.call("void", "masked.scatter", t, p.value(elem), p.vector("ptr"), p.pointers(elem, p.output()), mask, p.value("i1"))
	case 3:
		plain(elem, p.element(elem))
	case 4:
		plain(mask, p.value("i1"))
	case 5:
		plain("i32", p.call("i32", "experimental.cttz.elts", mask, p.value("i1"), "i1", "0"))
	default:
		plain(t, p.value(elem))
	}
}

func randomVectorProgram(seed uint64) string {
	p := &vectorProgram{Rand: rand.New(rand.NewPCG(seed, 2)), values: map[string][]string{}}
	p.lanes = oneOf(p, 16, 24, 64, 64, 72)
	for range steps {
		p.store()
	}
	var input strings.Builder
	for range inputSize {
		fmt.Fprintf(&input, `\%02X`, p.IntN(256))
	}
	return fmt.Sprintf("@in = constant [%d x i8] c\"%s\"\n@out = global [%d x i8] zeroinitializer\ndefine void @f() {\n%s\nret void\n}\n%s\n",
		inputSize, &input, (steps+2)*outputStep, strings.Join(p.code, "\n"), strings.Join(p.declarations, "\n"))
}

// The oracle is the same program on a machine with no vector unit.
func TestLongVectorsMatchScalars(t *testing.T) {
	for seed := range uint64(80) {
		text := randomVectorProgram(seed)
		var want []byte
		for _, length := range []int{0, 16, 64, 256} {
			m, err := lower(frontend.Options{Roots: []string{"f", "out"}, Runtime: runtimeUnit, VectorLength: length}, text)
			require.NoError(t, err, "seed %d, length %d", seed, length)
			p := interp.Load(m, interp.Config{VectorLength: length})
			_, err = p.Call(m.Lookup("f").Func)
			require.NoError(t, err, "seed %d, length %d", seed, length)
			got, undefined := p.Contents(m.Lookup("out"))
			require.Zero(t, slices.Max(undefined), "seed %d, length %d", seed, length)
			if want == nil {
				want = got
			}
			require.True(t, slices.Equal(want, got), "seed %d, length %d", seed, length)
		}
	}
}
