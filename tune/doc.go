// Package tune measures many versions of one program.
//
// A [Sweep] varies the machine, macros and flags over a grid. A [Search] varies
// the schedules of the program's loop nests, to find the fastest. Both hand their
// simulations to a [job.Runner], and both give the same bytes however often they
// are interrupted, and wherever their jobs run. docs/tuning.md is the manual.
package tune
