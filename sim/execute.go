package sim

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/weft/weft/sim/memory"
	"github.com/weft/weft/sim/stats"
)

// A uop is a micro-operation: an instruction, bound to one case of the fast
// loop and to its registers. An immediate is a constant register. It fills one
// line of the host's cache.
type uop struct {
	kind    kind
	shift   uint8 // scales b
	last    bool  // in its block
	skipped uint8 // of an observe: how many before it validation has not seen
	latency int32
	a, b, c *scalar
	d       *scalar
	spent   int64 // ticks charged for issue and for waiting on operands
	site    *site
	block   *block
}

// following returns the next micro-operation of a block, where u is not the last.
func (u *uop) following() *uop { return (*uop)(unsafe.Add(unsafe.Pointer(u), unsafe.Sizeof(*u))) }

// address returns what a load or store refers to.
func (u *uop) address() uint64 { return u.a.bits + u.b.bits<<(u.shift&63) }

// A kind is a case of the fast loop.
type kind uint8

// An I32 travels sign-extended, so logic and comparisons serve both widths.
const (
	move kind = iota
	add64
	add32
	addScaled
	sub64
	sub32
	mul64
	mul32
	mulHigh64
	mulHigh32
	mulHighU64
	mulHighU32
	div64
	div32
	divU64
	divU32
	rem64
	remU64
	remU32
	and
	or
	xor
	shiftOr
	shl64
	shl32
	shr64
	shr32
	shrU64
	shrU32
	extend8
	extend16
	extend32
	minimum
	maximum
	clamp
	choose
	equal
	unequal
	less
	lessOrEqual
	lessU
	lessOrEqualU

	addF64
	subF64
	mulF64
	divF64
	sqrtF64
	equalF64
	unequalF64
	lessF64
	lessOrEqualF64
	addF32
	subF32
	mulF32
	divF32
	sqrtF32
	equalF32
	unequalF32
	lessF32
	lessOrEqualF32
	intToF64
	intToF32
	f32ToF64
	f64ToF32
	f64ToInt
	f32ToInt

	load64
	loadI32 // also of 8 and 16 bits, of which the rest is junk
	loadF32
	store64
	store32
	store16
	store8

	// The fast loop stops at these.
	lsync
	prefetch
	vectorOperation
	compute // works out any other meaning, for the move that follows
	observe // precedes an instruction, for validation or a trace
)

func (k kind) refers() bool { return load64 <= k && k <= store8 }
func (k kind) stores() bool { return store64 <= k && k <= store8 }

func f64(r *scalar) float64 { return math.Float64frombits(r.bits) }
func f32(r *scalar) float32 { return math.Float32frombits(uint32(r.bits)) }

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// execute is the fast loop. It runs from u until a micro-operation needs help,
// or until one has ended a block that has no known successor or that ends the
// turn. It returns that micro-operation, and whether it was the latter.
//
// It calls nothing, so that its state stays in host registers.
func (p *processor) execute(u *uop) (_ *uop, ended bool) {
	c := p.clock
	for {
		a, b := u.a, u.b
		start := max(c.dispatch, a.ready, b.ready)
		var x uint64
		var double float64
		var single float32
		switch u.kind {
		case move:
			x = a.bits
		case add64:
			x = a.bits + b.bits
		case add32:
			x = uint64(int32(a.bits + b.bits))
		case addScaled:
			x = u.address()
		case sub64:
			x = a.bits - b.bits
		case sub32:
			x = uint64(int32(a.bits - b.bits))
		case mul64:
			x = a.bits * b.bits
		case mul32:
			x = uint64(int32(a.bits * b.bits))
		case mulHigh64:
			x, _ = bits.Mul64(a.bits, b.bits)
			x -= uint64(int64(a.bits)>>63)&b.bits + uint64(int64(b.bits)>>63)&a.bits
		case mulHigh32:
			x = uint64(int64(a.bits*b.bits) >> 32)
		case mulHighU64:
			x, _ = bits.Mul64(a.bits, b.bits)
		case mulHighU32:
			x = uint64(int64(uint64(uint32(a.bits))*uint64(uint32(b.bits))) >> 32)
		case div64:
			if b.bits == 0 {
				goto help
			}
			x = uint64(int64(a.bits) / int64(b.bits))
		case div32:
			if int32(b.bits) == 0 {
				goto help
			}
			x = uint64(int32(a.bits) / int32(b.bits))
		case divU64:
			if b.bits == 0 {
				goto help
			}
			x = a.bits / b.bits
		case divU32:
			if uint32(b.bits) == 0 {
				goto help
			}
			x = uint64(int32(uint32(a.bits) / uint32(b.bits)))
		case rem64:
			if b.bits == 0 {
				goto help
			}
			x = uint64(int64(a.bits) % int64(b.bits))
		case remU64:
			if b.bits == 0 {
				goto help
			}
			x = a.bits % b.bits
		case remU32:
			if uint32(b.bits) == 0 {
				goto help
			}
			x = uint64(int32(uint32(a.bits) % uint32(b.bits)))
		case and:
			x = a.bits & b.bits
		case or:
			x = a.bits | b.bits
		case xor:
			x = a.bits ^ b.bits
		case shiftOr:
			x = a.bits<<(u.shift&63) | b.bits
		case shl64:
			x = a.bits << (b.bits & 63)
		case shl32:
			x = uint64(int32(a.bits) << (b.bits & 31))
		case shr64:
			x = uint64(int64(a.bits) >> (b.bits & 63))
		case shr32:
			x = uint64(int32(a.bits) >> (b.bits & 31))
		case shrU64:
			x = a.bits >> (b.bits & 63)
		case shrU32:
			x = uint64(int32(uint32(a.bits) >> (b.bits & 31)))
		case extend8:
			x = uint64(int8(a.bits))
		case extend16:
			x = uint64(int16(a.bits))
		case extend32:
			x = uint64(int32(a.bits))
		case minimum:
			x = uint64(min(int64(a.bits), int64(b.bits)))
		case maximum:
			x = uint64(max(int64(a.bits), int64(b.bits)))
		case clamp:
			x = uint64(max(0, min(int64(a.bits), int64(b.bits))))
		case choose:
			x = u.c.bits ^ (b.bits^u.c.bits)&-truth(a.bits != 0)
			start = max(start, u.c.ready)
		case equal:
			x = truth(a.bits == b.bits)
		case unequal:
			x = truth(a.bits != b.bits)
		case less:
			x = truth(int64(a.bits) < int64(b.bits))
		case lessOrEqual:
			x = truth(int64(a.bits) <= int64(b.bits))
		case lessU:
			x = truth(a.bits < b.bits)
		case lessOrEqualU:
			x = truth(a.bits <= b.bits)

		case addF64:
			double = f64(a) + f64(b)
			goto checkDouble
		case subF64:
			double = f64(a) - f64(b)
			goto checkDouble
		case mulF64:
			double = f64(a) * f64(b)
			goto checkDouble
		case divF64:
			double = f64(a) / f64(b)
			goto checkDouble
		case sqrtF64:
			double = math.Sqrt(f64(a))
			goto checkDouble
		case f32ToF64:
			double = float64(f32(a))
			goto checkDouble
		case equalF64:
			x = truth(f64(a) == f64(b))
		case unequalF64:
			x = truth(f64(a) != f64(b))
		case lessF64:
			x = truth(f64(a) < f64(b))
		case lessOrEqualF64:
			x = truth(f64(a) <= f64(b))
		case addF32:
			single = f32(a) + f32(b)
			goto checkSingle
		case subF32:
			single = f32(a) - f32(b)
			goto checkSingle
		case mulF32:
			single = f32(a) * f32(b)
			goto checkSingle
		case divF32:
			single = f32(a) / f32(b)
			goto checkSingle
		case sqrtF32:
			single = float32(math.Sqrt(float64(f32(a))))
			goto checkSingle
		case f64ToF32:
			single = float32(f64(a))
			goto checkSingle
		case equalF32:
			x = truth(f32(a) == f32(b))
		case unequalF32:
			x = truth(f32(a) != f32(b))
		case lessF32:
			x = truth(f32(a) < f32(b))
		case lessOrEqualF32:
			x = truth(f32(a) <= f32(b))
		case intToF64:
			x = math.Float64bits(float64(int64(a.bits)))
		case intToF32:
			x = uint64(math.Float32bits(float32(int64(a.bits))))
		case f64ToInt:
			if !(math.Abs(f64(a)) < math.MaxInt32) {
				goto help
			}
			x = uint64(int64(f64(a)))
		case f32ToInt:
			if !(math.Abs(float64(f32(a))) < math.MaxInt32) {
				goto help
			}
			x = uint64(int64(f32(a)))

		case load64, loadI32, loadF32:
			address := u.address()
			number, line := p.private.Guess(address)
			if line.Readable != number {
				goto help
			}
			line.Used = c.count
			start = max(start, line.Arrives, p.fence)
			if store := &p.stores[address/4%recentStores]; store.address == address {
				start = max(start, store.ready)
			}
			switch u.kind {
			case load64:
				x = *memory.At[uint64](p.base, address)
			case loadI32:
				x = uint64(*memory.At[int32](p.base, address))
			default:
				x = uint64(*memory.At[uint32](p.base, address))
			}
		case store64, store32, store16, store8:
			address := u.address()
			number, line := p.private.Guess(address)
			if line.Writable != number {
				goto help
			}
			line.Used = c.count
			start = max(start, u.c.ready, p.fence)
			store := &p.stores[address/4%recentStores]
			store.address, store.ready = address, start
			switch u.kind {
			case store64:
				*memory.At[uint64](p.base, address) = u.c.bits
			case store32:
				*memory.At[uint32](p.base, address) = uint32(u.c.bits)
			case store16:
				*memory.At[uint16](p.base, address) = uint16(u.c.bits)
			default:
				*memory.At[uint8](p.base, address) = uint8(u.c.bits)
			}
		default:
			goto help
		}
		goto finish

	checkSingle:
		if single != single { // the bits of a NaN are not the host's to choose
			goto help
		}
		x = uint64(math.Float32bits(single))
		goto finish
	checkDouble:
		if double != double {
			goto help
		}
		x = math.Float64bits(double)
	finish:
		done := start + int64(u.latency)
		d := u.d
		d.bits, d.ready = x, done
		c = c.advance(p, &u.spent, done)
		if !u.last {
			u = u.following()
			continue
		}

		block := u.block
		block.runs++
		p.counters.Flops += block.flops
		p.counters.UsefulOperations += block.useful
		p.helpers += block.helpers
		if least := p.blockEnd + block.least; least > c.retire {
			c = c.blame(u.site, stats.Unit, least)
			c.retire = least
		}
		p.blockEnd = c.retire
		next := block.next
		if predictor := block.predictor; predictor != nil {
			if x != 0 {
				next = block.taken
				block.takenRuns++
			}
			if !predictor.learn(x != 0) {
				c.dispatch = max(c.dispatch, done+p.mispredict)
				c = c.blame(u.site, stats.Issue, c.dispatch)
			}
		}
		if next == nil || c.retire >= p.deadline {
			p.clock = c
			return u, true
		}
		u = next
	}
help:
	p.clock = c
	return u, false
}

// A predictor is a saturating two-bit counter for one branch.
type predictor int8

const (
	weaklyNotTaken predictor = 1
	weaklyTaken    predictor = 2
)

// learn reports whether the branch was predicted rightly.
func (p *predictor) learn(taken bool) bool {
	before := *p
	if taken {
		*p = min(before+1, weaklyTaken+1)
		return before >= weaklyTaken
	}
	*p = max(before-1, weaklyNotTaken-1)
	return before <= weaklyNotTaken
}
