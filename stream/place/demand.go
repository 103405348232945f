package place

import (
	"fmt"

	"github.com/weft/weft/pdg"
)

// A demand finds the addresses that processors outside the first cluster may use.
type demand struct {
	*flow
	needs search
	far   map[*pdg.Func]bool  // such a processor may call it
	own   map[*pdg.Value]bool // the items in regions that allocate on its stack
	hosts map[pdg.Pos]*pdg.Func
}

// isOwn reports whether each processor that uses o has its own, unless a pointer to
// it goes through memory.
func (d *demand) isOwn(o object) bool {
	return o.value != nil && (d.far[o.in] || d.own[o.value] || o.value.Op == pdg.Slot && o.value.Frame.Private)
}

func (d *demand) collect(m *pdg.Module, open bool) {
	d.hosts = map[pdg.Pos]*pdg.Func{}
	for f := range m.Funcs() {
		var region *pdg.Value
		for v := range f.Body.Values() {
			switch {
			case region != nil && v.Op == pdg.RegionEnd && v.Args[0] == region:
				region = nil
			case region != nil:
				d.own[v] = v.Op == pdg.StackAlloc
				d.item(v, region.Pos)
			case v.Op == pdg.RegionBegin && pdg.Level(v.Bits) != pdg.OneCluster:
				region, d.hosts[v.Pos] = v, f
			case v.Op == pdg.Store && v.Args[0].Op == pdg.Address && v.Args[0].Symbol.Name == pdg.TaskName,
				v.Op == pdg.Call && v.Callee() == nil && v.Args[0].Op == pdg.Address && v.Args[0].Symbol.Name == pdg.ForkName:
				d.callAny(pdg.Pos{}) // threads start in a function whose address is taken
			}
		}
	}
	if task := m.Lookup(pdg.TaskName); task != nil {
		d.needs.add(node{symbol: task}, pdg.Pos{})
	}
	if open {
		d.needOutside(m)
	}
}

// item notes that any processor may run v, because of the loop at a position.
func (d *demand) item(v *pdg.Value, at pdg.Pos) {
	for _, address := range addresses(v) {
		d.needs.add(nodeOf(address), at)
	}
	switch {
	case v.Op == pdg.Call && v.Callee() != nil:
		d.call(v.Callee(), at)
	case v.Op == pdg.Call && v.Args[0].Op != pdg.Address:
		d.callAny(at)
	case v.Op == pdg.Call || v.Op == pdg.Service: // it may follow any pointer
		d.needs.add(node{shared: memory}, at)
	}
}

func (d *demand) call(f *pdg.Func, at pdg.Pos) {
	if !d.far[f] {
		d.far[f] = true
		for v := range f.Body.Values() {
			d.item(v, at)
		}
	}
}

func (d *demand) callAny(at pdg.Pos) {
	d.needs.add(node{shared: memory}, at)
	for _, f := range d.taken {
		d.call(f, at)
	}
}

// needOutside assumes that the other parts of the program use, on every cluster, all
// that they can reach.
func (d *demand) needOutside(m *pdg.Module) {
	d.needs.add(node{shared: memory}, pdg.Pos{})
	d.needs.add(node{shared: heap}, pdg.Pos{})
	for _, s := range m.Symbols {
		if s.Exported {
			d.needs.add(node{symbol: s}, pdg.Pos{})
			d.needs.add(node{result: s.Func}, pdg.Pos{})
		}
	}
}

// admitOutsiders notes that whatever comes from those parts is in global memory.
func (d *demand) admitOutsiders(m *pdg.Module, global search) {
	global.add(node{shared: memory}, pdg.Pos{})
	for _, s := range m.Symbols {
		if s.Func == nil && s.Data == nil {
			global.add(node{symbol: s}, pdg.Pos{})
		} else if s.Func != nil && s.Exported {
			for _, param := range s.Func.Params {
				global.add(nodeOf(param), pdg.Pos{})
			}
		}
	}
}

func (d *demand) remark(o object, at pdg.Pos) {
	if f := d.hosts[at]; f != nil && o.name() != "" && (o.symbol == nil || !o.symbol.Runtime) && (o.in == nil || !o.in.Symbol.Runtime) {
		f.Remark(pdg.Remark{Pos: at, Topic: "place", Done: true,
			Message: fmt.Sprintf("%s is in global memory, as this loop may use it on every cluster", o.name())})
	}
}
