// Package scalar holds the optimizations that keep the loop tree as it is:
// promotion of memory to values, simplification, the removal of dead and
// redundant work, and code motion.
//
// They apply to vector operations as well. Each takes a function without copies
// and leaves it so, in time that is linear in its size: where a search could be
// longer, a named limit ends it with the safe answer.
package scalar
