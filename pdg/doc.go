// Package pdg is the optimizer's only intermediate form: a program dependence
// graph in predicated SSA.
//
// A function is a tree of loops, and a loop is an ordered list of items. An
// item is an instruction or an inner loop. There are no blocks or branches:
// each item carries a [Pred], and runs if that holds in the current iteration
// of its loop. List order is always a legal schedule.
//
//	for (i = 0; i < n; i++)        loop
//	    if (a[i] > 0)                i  = carried 0, i1
//	        s += a[i];               s  = carried 0, s2
//	                                 c  = lt i, n
//	                                 x  = load a[i]             if c
//	                                 d  = lt 0, x               if c
//	                                 s1 = add s, x              if c&d
//	                                 s2 = phi c&d: s1, c&!d: s  if c
//	                                 i1 = add i, 1              if c
//	                               while c
//	                                 r  = exit s
//
// An operand is an earlier item of the same or an enclosing list, a value that
// such a loop carries, an exit of an earlier loop in those lists, or a leaf.
// The predicate of a use implies that of the definition.
//
// Values keep no list of their uses. A pass retires a value with
// [Value.ReplaceWith] and calls [Func.RemoveCopies] once, when it is done. It
// edits a list by building a new one with a [Builder].
//
// [Loop.Flow] turns a list back into blocks and branches. It needs no more
// branches than the source had as long as items stay grouped by predicate: an
// item placed amid others that have stronger predicates costs a second test.
package pdg
