package pdg

// Inline appends a copy of the body of callee, a function other than the builder's,
// and returns its results for these arguments.
func (b *Builder) Inline(callee *Func, args []*Value) (results []*Value, copies *Cloner) {
	cloner, items := b.Importer(), callee.Body.Items
	for i, param := range callee.Params {
		cloner.Set(param, args[i].Source())
	}
	cloner.Items(items[:len(items)-1]...)
	for _, result := range items[len(items)-1].Args {
		results = append(results, cloner.Value(result))
	}
	return results, cloner
}

// CopyAs defines s in m as a copy of f, with more parameters if any are given.
func (f *Func) CopyAs(m *Module, s *Symbol, more ...Type) (*Func, *Cloner) {
	var params []Type
	for _, param := range f.Params {
		params = append(params, param.Type)
	}
	g := m.Define(s, append(params, more...), f.Results)
	g.Pos, g.Traits, g.Globals = f.Pos, f.Traits, f.Globals
	for i, param := range f.Params {
		g.Params[i].Name, g.Params[i].Flags = param.Name, param.Flags
	}
	b := g.Builder(g.Body)
	results, cloner := b.Inline(f, g.Params)
	b.At(f.Body.Items[len(f.Body.Items)-1]).Pred = g.True
	b.Emit(Return, Void, results...)
	b.While(g.False)
	for _, scope := range f.Body.Scopes {
		g.Body.Scopes = append(g.Body.Scopes, cloner.Scope(scope))
	}
	return g, cloner
}
