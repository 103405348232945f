package loop

import "github.com/weft/weft/pdg"

// maxChainedSize bounds the items of all the copies in a chain.
const maxChainedSize = 64

// Chain unrolls an innermost loop that has no count, and returns how many iterations a trip
// then makes. Each copy keeps its tests, but the steps of the counters fold together, and
// only the last branch is taken.
//
//	loop                       loop
//	  c = ne a[i], key           c = ne a[i], key
//	  i++                        d = ne a[i+1], key     if c
//	while c                      i += 2                 if c and d
//	                           while c and d
func Chain(f *pdg.Func, l *pdg.Loop) (factor int) {
	c, ok := surveyCopy(l, maxChainedSize/2)
	stops := waysOut(f, l)
	if !ok || c.nested || c.calls || l.Hints.NoUnroll || stops == nil || !f.AllowAt(l.Item, "chain") {
		return 1
	}
	factor = min(maxFactor, maxChainedSize/max(c.size, 1))
	b, s, running := f.Builder(l), state(l.Carried), f.True
	b.Pos = l.Item.Pos
	results := make([][]outcome, len(l.Exits))
	for range factor {
		turn := iteration(b, running, l, s)
		turn.Items(l.Items...)
		for i, exit := range l.Exits {
			for _, stop := range stops {
				results[i] = append(results[i], outcome{turn.Pred(stop), turn.Value(exit.Args[0])})
			}
		}
		s, running = nextState(turn, l), turn.Pred(l.Continue)
	}
	for i, exit := range l.Exits {
		exit.Args[0] = choose(b, exit.Type, results[i]...)
	}
	for i, v := range l.Carried {
		v.Args[1] = available(b, f.True, s[i])
	}
	b.While(running)
	return factor
}

// waysOut returns the predicates under which l ends, or nil unless it continues on plain tests alone.
func waysOut(f *pdg.Func, l *pdg.Loop) (stops []*pdg.Pred) {
	for p := l.Continue; p.Parent != nil; p = p.Parent {
		if p.Cond == nil || p.Cond.Type != pdg.Bool {
			return nil
		}
		stops = append(stops, f.Test(p.Parent, p.Cond, 1-p.Arm))
	}
	return stops
}
