package cache

// Admit gives a checked address a line at once, for a machine whose memory takes
// no time beyond the latency of its rows.
func (c *Private) Admit(address uint64, write bool) {
	number := address >> c.shift
	line := c.find(number)
	if line.Readable != number {
		*line = Line{Readable: number, Writable: noLine}
	}
	if write {
		line.Writable = number
	}
	c.hints[number%hintCount] = line
}
