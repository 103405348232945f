package fortran

import (
	"encoding/binary"
	"math"
)

// A category is a kind of data, numbered as in flang's type information.
type category uint8

const (
	integer category = iota
	unsigned
	floating
	complexPair
	character
	logical
	derived
	unsupported
)

func (c category) String() string {
	return [...]string{"INTEGER", "UNSIGNED", "REAL", "COMPLEX", "CHARACTER", "LOGICAL", "derived", "unsupported"}[c]
}

// categoryOf decodes a type code of ISO_Fortran_binding.h.
func categoryOf(code byte) category {
	switch code {
	case 7, 8, 9, 10, 11:
		return integer
	case 45, 46, 47, 48, 49:
		return unsigned
	case 27, 28:
		return floating
	case 34, 35:
		return complexPair
	case 40:
		return character
	case 39, 13, 14, 15:
		return logical
	case 42:
		return derived
	}
	return unsupported
}

// A datum is a copy of one scalar of an intrinsic type.
type datum struct {
	category category
	bytes    []byte
}

// parts returns the real and imaginary parts of a complex datum.
func (d datum) parts() [2]datum {
	half := len(d.bytes) / 2
	return [2]datum{{floating, d.bytes[:half]}, {floating, d.bytes[half:]}}
}

func (d datum) float() float64 {
	if len(d.bytes) == 4 {
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(d.bytes)))
	}
	return math.Float64frombits(binary.LittleEndian.Uint64(d.bytes))
}

func (d datum) setFloat(x float64) {
	if len(d.bytes) == 4 {
		binary.LittleEndian.PutUint32(d.bytes, math.Float32bits(float32(x)))
	} else {
		binary.LittleEndian.PutUint64(d.bytes, math.Float64bits(x))
	}
}

// An item is a scalar or an array in the program's memory.
type item struct {
	address  uint64
	category category
	size     int64 // of an element
	dims     []dimension
	info     uint64 // the address of a derived type's description
}

type dimension struct{ lower, extent, stride int64 }

// words reads n 64-bit words.
func (r *Runtime) words(address uint64, n int) []int64 {
	bytes, words := make([]byte, 8*n), make([]int64, n)
	r.host.Load(address, bytes)
	for i := range words {
		words[i] = int64(binary.LittleEndian.Uint64(bytes[8*i:]))
	}
	return words
}

func (r *Runtime) word(address uint64) uint64 { return uint64(r.words(address, 1)[0]) }

func (r *Runtime) text(address uint64, length int64) string {
	bytes := make([]byte, min(max(length, 0), maxRecord))
	r.host.Load(address, bytes)
	return string(bytes)
}

// describe reads a descriptor.
func (r *Runtime) describe(address uint64) item {
	head := r.words(address, 3)
	rank, code := int(uint8(head[2]>>32)), byte(head[2]>>40)
	it := item{address: uint64(head[0]), size: head[1], category: categoryOf(code)}
	for w := r.words(address+24, 3*rank); len(w) > 0; w = w[3:] {
		it.dims = append(it.dims, dimension{w[0], w[1], w[2]})
	}
	if hasAddendum := head[2]>>56&1 != 0; hasAddendum && it.category == derived {
		it.info = r.word(address + 24 + 24*uint64(rank))
	}
	return it
}

// elements yields the address of each element, in array order.
func (it item) elements(yield func(uint64) bool) {
	var walk func(address uint64, dims []dimension) bool
	walk = func(address uint64, dims []dimension) bool {
		if len(dims) == 0 {
			return yield(address)
		}
		last := dims[len(dims)-1]
		for i := range last.extent {
			if !walk(address+uint64(i*last.stride), dims[:len(dims)-1]) {
				return false
			}
		}
		return true
	}
	walk(it.address, it.dims)
}

// A component is a member of a derived type. Its address is an offset.
type component struct {
	name string
	item
}

// Offsets in flang's descriptions of a derived type and of a component.
// rt/src/fortran/derived.h has the whole structures.
const (
	typeSize        = 88
	typeComponents  = 232
	typeSpecialSet  = 424
	definedTransfer = 0b1111 << 3 // the special bindings READ and WRITE

	componentSize   = 256
	componentBounds = 160
)

// maxComponents bounds what damaged type information can ask for.
const maxComponents = 1 << 16

// components reads the description of a derived type.
func (r *Runtime) components(info uint64) ([]component, error) {
	if info == 0 || r.word(info+typeSpecialSet)&definedTransfer != 0 {
		return nil, failure(genericError, "Defined I/O of derived types is not supported")
	}
	table := r.words(info+typeComponents, 5)
	all := make([]component, min(max(table[4], 0), maxComponents))
	for i := range all {
		at := uint64(table[0]) + uint64(i)*componentSize
		w := r.words(at, 8)
		genre, kind, rank := byte(w[3]), int64(byte(w[3]>>16)), int(byte(w[3]>>24))
		if genre != 1 {
			return nil, failure(genericError, "I/O of a pointer or allocatable component")
		}
		c := component{r.text(uint64(w[0]), w[1]), item{address: uint64(w[4]), category: category(w[3] >> 8), size: kind}}
		switch c.category {
		case complexPair:
			c.size *= 2
		case character:
			c.size *= w[6]
		case derived:
			c.info = uint64(w[7])
			c.size = int64(r.word(c.info + typeSize))
		}
		stride := c.size
		for b := r.words(r.word(at+componentBounds), 4*rank); len(b) > 0; b = b[4:] {
			extent := max(b[3]-b[1]+1, 0)
			c.dims, stride = append(c.dims, dimension{b[1], extent, stride}), stride*extent
		}
		all[i] = c
	}
	return all, nil
}

// maxTypeDepth bounds the nesting of derived types.
const maxTypeDepth = 100

// eachScalar visits the scalars of intrinsic type that make up an item.
func (r *Runtime) eachScalar(it item, depth int, visit func(item) error) (err error) {
	var members []component
	switch {
	case depth > maxTypeDepth || it.size < 0 || it.size > maxRecord:
		return errFault
	case it.category == derived:
		if members, err = r.components(it.info); err != nil {
			return err
		}
	case !it.isSupported():
		return errUnsupported
	}
	for address := range it.elements {
		if it.category != derived {
			err = visit(item{address: address, category: it.category, size: it.size})
		}
		for i := 0; i < len(members) && err == nil; i++ {
			member := members[i].item
			member.address += address
			err = r.eachScalar(member, depth+1, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (it item) isSupported() bool {
	switch it.category {
	case floating:
		return it.size == 4 || it.size == 8
	case complexPair:
		return it.size == 8 || it.size == 16
	case integer, unsigned, logical:
		return 1 <= it.size && it.size <= 16
	}
	return it.category == character
}
