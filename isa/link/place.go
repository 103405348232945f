package link

import "github.com/weft/weft/isa/exe"

// groupByPlace returns the symbols with those in global memory last, so that an
// executable has few places.
func groupByPlace(symbols []*symbol) []*symbol {
	var own, global []*symbol
	for _, s := range symbols {
		if s.data.Global {
			global = append(global, s)
		} else {
			own = append(own, s)
		}
	}
	return append(own, global...)
}

// notePlaces records whose memory the data is in. The symbols go by address.
func (l *linker) notePlaces(symbols []*symbol) {
	current := 0
	place := func(address int64, cluster int) {
		if cluster != current {
			l.out.Places, current = append(l.out.Places, exe.Place{Address: uint64(address), Cluster: cluster}), cluster
		}
	}
	for _, s := range symbols {
		d := s.data
		if d.Global {
			place(s.address, exe.Global)
			continue
		}
		place(s.address, 0)
		for c := 1; d.Share > 0 && c < l.machine.Clusters() && int64(c)*d.Share < d.Size; c++ {
			place(s.address+int64(c)*d.Share, c)
		}
	}
}
