package cache

// wordBytes is the unit in which global memory is interleaved.
const wordBytes = 8

// Global times a memory of word-interleaved banks that no cache holds. Each
// element of a reference is one request.
type Global struct {
	all   calendar   // the banks as one resource
	banks []calendar // booked only by references that miss some banks
}

// NewGlobal returns an idle memory whose banks, a power of two, together move a
// byte in so many ticks.
func NewGlobal(banks int, byteTicks float64) *Global {
	g := &Global{banks: make([]calendar, banks)}
	g.all.setCost(wordBytes * byteTicks)
	for i := range g.banks {
		g.banks[i].setCost(wordBytes * byteTicks * float64(banks))
	}
	return g
}

// Scattered returns when n requests that spread over the banks have been served.
func (g *Global) Scattered(now int64, n int) int64 { return g.all.book(now, n) }

// Strided is like Scattered for addresses a stride apart. An even number of words
// keeps them to some of the banks.
func (g *Global) Strided(now int64, address, stride uint64, n int) int64 {
	served, words, banks := g.all.book(now, n), stride/wordBytes, uint64(len(g.banks))
	if stride%(2*wordBytes) != 0 {
		return served
	}
	spacing := words & -words
	if spacing == 0 || spacing > banks {
		spacing = banks
	}
	used := min(int(banks/spacing), n)
	for i := range uint64(used) {
		bank := (address/wordBytes + i*words) % banks
		served = max(served, g.banks[bank].book(now, n/used))
	}
	return served
}
