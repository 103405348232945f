package scalar

import "github.com/weft/weft/pdg"

// rewriteItems offers each item of f, in order, to rewrite. That may append items
// to b, and returns a replacement, or nil to keep the item after them, or the item
// itself if it has placed it. The caller removes the copies.
func rewriteItems(f *pdg.Func, rewrite func(b *pdg.Builder, v *pdg.Value) *pdg.Value) {
	var list func(*pdg.Loop)
	list = func(l *pdg.Loop) {
		b := f.Rebuilder(l)
		for _, v := range l.Items {
			switch w := rewrite(b.At(v), v); {
			case w == nil:
				b.Keep(v)
			case w != v:
				v.ReplaceWith(w)
			}
			if v.Op == pdg.Repeat {
				list(v.Loop)
			}
		}
		l.Items = b.Items
	}
	list(f.Body)
}

// countUses returns, by value ID, how many operands refer to each value.
func countUses(f *pdg.Func) []int32 {
	uses := make([]int32, f.NumValues())
	for v := range f.Body.Values() {
		for _, arg := range v.Args {
			uses[arg.ID]++
		}
	}
	return uses
}
