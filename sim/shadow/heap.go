package shadow

import "math"

// A liveness counts the live bytes at the start of each granule of a page.
// Blocks start at multiples of the granule.
type liveness [pageSize / granule]uint8

const granule = 8

// allLive is shared by the pages that lie wholly within a block, and never changes.
var allLive = func() *liveness {
	var l liveness
	for i := range l {
		l[i] = granule
	}
	return &l
}()

// Callers are the numbers of an instruction and of the innermost calls that led to it.
type Callers struct {
	Processor    int
	Count        int
	Instructions [4]int32
}

// A Block is a heap block, live or freed.
type Block struct {
	Address, Size uint64
	Freed         bool
	By            Callers // what allocated it, or freed it
	when          Stamp
}

// Allocate makes a block live and forgets the references to its bytes.
func (h *History) Allocate(address, size uint64, by Callers) {
	h.blocks[address] = Block{address, size, false, by, h.now}
	h.eachPage(address, size, func(p *page, start, end uint64) {
		if end-start == pageSize {
			*p = page{live: allLive}
			return
		}
		if p.cells != nil {
			clear(p.cells[start>>p.shift : (end-1)>>p.shift+1])
		}
		live := p.ownLiveness()
		for at := start; at < end; at += granule {
			live[at/granule] = uint8(min(end-at, granule))
		}
	})
}

// Free ends the block at address, and reports whether a live one starts there.
func (h *History) Free(address uint64, by Callers) bool {
	block, found := h.blocks[address]
	if !found || block.Freed {
		return false
	}
	h.blocks[address] = Block{address, block.Size, true, by, h.now}
	h.eachPage(address, block.Size, func(p *page, start, end uint64) {
		if end-start == pageSize {
			*p = page{}
			return
		}
		clear(p.ownLiveness()[start/granule : (end-1)/granule+1])
	})
	return true
}

func (p *page) ownLiveness() *liveness {
	switch p.live {
	case nil:
		p.live = new(liveness)
	case allLive:
		p.live = new(*allLive)
	}
	return p.live
}

func (h *History) eachPage(address, size uint64, visit func(p *page, start, end uint64)) {
	for size > 0 {
		start := address % pageSize
		end := min(start+size, pageSize)
		visit(h.page(address), start, end)
		address, size = address+end-start, size-(end-start)
	}
}

// Live reports whether all size bytes at address belong to live blocks.
func (h *History) Live(address, size uint64) bool {
	for end := address + size; address < end; {
		switch live := h.page(address).live; live {
		case nil:
			return false
		case allLive:
			address = address&^(pageSize-1) + pageSize
		default:
			first := address &^ (granule - 1)
			if uint64(live[address%pageSize/granule]) < min(end-first, granule) {
				return false
			}
			address = first + granule
		}
	}
	return true
}

// Nearest returns the block that a wild reference to address most likely meant:
// the closest, and of those the latest.
func (h *History) Nearest(address uint64) (nearest Block, found bool) {
	least := uint64(math.MaxUint64)
	for _, b := range h.blocks {
		distance := address - min(b.Address+b.Size, address)
		if address < b.Address {
			distance = b.Address - address
		}
		later := b.when > nearest.when || b.when == nearest.when && b.Address < nearest.Address
		if distance < least || distance == least && later {
			nearest, least, found = b, distance, true
		}
	}
	return nearest, found
}
