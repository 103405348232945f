package shadow

// A Doubt marks a value that the program must not use, such as what a
// speculative load read out of bounds. Its user numbers the reasons from 1.
type Doubt uint32

// A Scalar is what is known of the value in a scalar register.
type Scalar struct {
	After Loads // that it was computed from
	Doubt Doubt
}

// A Width is the size of the elements that a lane was written as.
type Width uint8

// The widths. AnyWidth agrees with the others: masks and reloaded spills have it.
const (
	AnyWidth Width = 0
	Narrow   Width = 32
	Wide     Width = 64
)

// Agrees reports whether a lane of width w may be read at another.
func (w Width) Agrees(other Width) bool { return w == other || w == AnyWidth || other == AnyWidth }

// A Lane is what is known of one element of a register.
type Lane struct {
	Doubt  Doubt
	Width  Width
	Writer int32 // the number of the instruction
}

// A Vector is what is known of the lanes of a vector or mask register. In the
// usual case its first lanes are alike and free of doubt, and are kept as one.
type Vector struct {
	After      Loads
	afterLanes int // how many lanes After covers

	plain  int // the lanes that common stands for
	common Lane
	lanes  []Lane
}

// NewVector returns the state of a register that was never written.
func NewVector(length int) Vector { return Vector{plain: length, lanes: make([]Lane, length)} }

// IsPlain reports whether the first n lanes are known to be good to read at a width.
func (v *Vector) IsPlain(n int, w Width) bool { return n <= v.plain && v.common.Width.Agrees(w) }

// IsLike reports whether writing l to some of the first n lanes leaves them alike.
func (v *Vector) IsLike(n int, l Lane) bool { return n <= v.plain && v.common.Width == l.Width }

// Lane returns the state of lane i.
func (v *Vector) Lane(i int) Lane {
	if i < v.plain {
		return v.common
	}
	return v.lanes[i]
}

// Fill sets the first n lanes to l, which has no doubt.
func (v *Vector) Fill(n int, l Lane) {
	for i := n; i < v.plain; i++ {
		v.lanes[i] = v.common
	}
	v.plain, v.common = n, l
}

// Set sets the first lanes.
func (v *Vector) Set(lanes []Lane) {
	v.Fill(len(lanes), Lane{})
	copy(v.lanes, lanes)
	for v.plain = 0; v.plain < len(lanes); v.plain++ {
		l := lanes[v.plain]
		if l.Doubt != 0 || l.Width != lanes[0].Width {
			break
		}
		v.common = l
	}
}

// Follows notes the loads behind a write of the first n lanes, or of some of them.
func (v *Vector) Follows(after Loads, n int, all bool) {
	if !all || n < v.afterLanes {
		after, n = after|v.After, max(n, v.afterLanes)
	}
	v.After, v.afterLanes = after, n
}
