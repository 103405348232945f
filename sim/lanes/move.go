package lanes

import (
	"slices"

	"github.com/weft/weft/isa"
)

// Fill sets every lane of d to x.
func Fill(d []uint64, x uint64) {
	for ; len(d) >= 4; d = d[4:] {
		d[0], d[1], d[2], d[3] = x, x, x, x
	}
	for i := range d {
		d[i] = x
	}
}

// Merge copies the active lanes of a to d.
func Merge(d, a, active []uint64) {
	if a = a[:len(d)]; len(active) == len(d) {
		copy(d, a)
		return
	}
	for _, lane := range active {
		d[lane] = a[lane]
	}
}

// Iota sets lane i to i times step.
func Iota(d []uint64, t isa.Type, step uint64) {
	unused, x := uint(64-t.Bits())&63, uint64(0)
	for i := range d {
		d[i] = uint64(int64(x<<unused) >> unused)
		x += step
	}
}

// Scan sets lane i to step times the lanes of mask that are set before i.
func Scan(d []uint64, t isa.Type, mask []uint64, step uint64) {
	unused, x := uint(64-t.Bits())&63, uint64(0)
	for i, bit := range mask[:len(d)] {
		d[i] = uint64(int64(x<<unused) >> unused)
		x += step & -bit
	}
}

// Compress packs the lanes of a that are set in mask, or all if it is nil, at
// the front of d.
func Compress(d, a, mask []uint64) {
	packed := 0
	for i, x := range a {
		if mask == nil || mask[i] != 0 {
			d[packed] = x
			packed++
		}
	}
}

var numbers = func() (n [256]uint64) {
	Iota(n[:], isa.I64, 1)
	return n
}()

// Numbers returns 0 to n-1, which the caller must not change.
func Numbers(n int) []uint64 { return numbers[:n] }

// Active returns the numbers of the set lanes of mask, reusing a buffer.
func Active(buffer, mask []uint64) []uint64 {
	buffer = slices.Grow(buffer[:0], len(mask))[:len(mask)]
	i, count := 0, uint64(0)
	for ; i+4 <= len(mask); i += 4 { // count is at most i, so four more fit
		bit, next, lane := four(mask, i), four(buffer, int(count)), uint64(i)
		one := bit[0] & 1
		two := one + bit[1]&1
		three := two + bit[2]&1
		next[0], next[one], next[two], next[three] = lane, lane+1, lane+2, lane+3
		count += three + bit[3]&1
	}
	for ; i < len(mask); i++ {
		buffer[count] = uint64(i)
		count += mask[i] & 1
	}
	return buffer[:count]
}

// First returns the first lane of a mask that is set, or its length.
func First(mask []uint64) int {
	i := 0
	for i < len(mask) && mask[i] == 0 {
		i++
	}
	return i
}

// Last returns the last lane of a mask that is set, or -1.
func Last(mask []uint64) int {
	i := len(mask) - 1
	for i >= 0 && mask[i] == 0 {
		i--
	}
	return i
}

// Pack stores a mask, eight lanes to a byte.
func Pack(bytes []byte, mask []uint64) {
	clear(bytes)
	for i, bit := range mask {
		bytes[i/8] |= byte(bit) << (i % 8)
	}
}

// Unpack is the inverse of [Pack].
func Unpack(mask []uint64, bytes []byte) {
	for i := range mask {
		mask[i] = uint64(bytes[i/8] >> (i % 8) & 1)
	}
}
