package stream

import (
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file repairs the regions within an SDO region. The first processor of each
// cluster runs the SDO loop, and the rest serve it as all serve processor 0 outside:
//
//	first                          the others
//	  for i in the cluster's share   loop
//	    post task and arguments        clusterbarrier
//	    clusterbarrier                 task(arguments)       if there is one
//	    task(arguments)                clusterbarrier        likewise
//	    clusterbarrier               while there was one
//	  post none; clusterbarrier
//
// The arguments are on the first one's stack, and the notice in its cluster's memory.

const (
	noticesName = "weft.notices"
	noticeSize  = 64 // the task, its arguments, and the rest of a cache line
)

// notice returns the addresses of the two words of a processor's cluster.
func (r *repairer) notice(b *pdg.Builder, processor *pdg.Value) (task, arguments *pdg.Value) {
	if r.notices == nil {
		data := &pdg.Data{Size: noticeSize * int64(r.machine.Clusters()), Align: noticeSize, Share: noticeSize}
		r.notices = r.m.Add(&pdg.Symbol{Name: noticesName, Data: data})
	}
	cluster := b.Binary(pdg.DivU, processor, b.Int(int64(r.machine.ClusterSize())))
	task = b.Binary(pdg.Offset, b.F.Address(r.notices), b.Binary(pdg.Mul, cluster, b.Int(noticeSize)))
	return task, b.Binary(pdg.Offset, task, b.Int(cellSize))
}

// post starts a worker on the rest of the caller's cluster, or dismisses them if it is 0.
func (r *repairer) post(b *pdg.Builder, worker, arguments *pdg.Value) {
	task, argumentsCell := r.notice(b, b.Emit(pdg.Processor, pdg.I64))
	store(b, cellAccess(pdg.I64), task, worker)
	store(b, cellAccess(pdg.I64), argumentsCell, arguments)
	b.Emit(pdg.ClusterBarrier, pdg.Void)
}

// serve appends to the function of an SDO region what its other processors do, and
// their dismissal.
func (r *repairer) serve(b *pdg.Builder, processor *pdg.Value) {
	f, first := b.F, leads(b, r.machine, processor)
	taskCell, argumentsCell := r.notice(b, processor)
	b.Pred = first
	r.post(b, b.Int(0), b.Int(0))

	b.Pred = f.Test(f.True, first.Cond, 1-first.Arm)
	loop := b.Loop()
	loop.Emit(pdg.ClusterBarrier, pdg.Void)
	task := loop.Load(&pdg.Access{Elem: isa.I64}, taskCell)
	loop.Pred = f.If(f.True, loop.Binary(pdg.Ne, task, b.Int(0)))
	loop.Call(task, nil, loop.Load(&pdg.Access{Elem: isa.I64}, argumentsCell))
	loop.Emit(pdg.ClusterBarrier, pdg.Void)
	loop.While(loop.Pred)
	b.Pred = f.True
}
