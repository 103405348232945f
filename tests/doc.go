// Package tests checks Weft as a whole.
//
//	cases/, corpus/      C programs, each beside the output it must print
//	testdata/script/     sessions with the weft command
//	testdata/assembly/   the code that small functions must get
//	harness/             runs a program under a configuration
//	campaign/            comparisons with native runs that are too long for CI
//	gen/                 generators of random goto graphs and loop nests
//	bench/, simspeed/    measurements of the generated code and of the simulator
package tests
