// Package tests checks Weft as a whole.
//
//	cases/, corpus/      C and Fortran programs, each beside the output it must print
//	testdata/script/     sessions with the weft command
//	testdata/assembly/   the code that small functions must get
//	testdata/released/   files that earlier releases wrote, which must still open
//	harness/             runs a program under a configuration
//	gen/                 generators of random goto graphs and loop nests
//	audit/, browser/     check weft explain's verdicts, and drive pages in Chromium
//	campaign/            comparisons with native runs that are too long for CI
//
// The other folders are the commands that measure the figures of docs/figures.md.
package tests
