package ipo

import "github.com/weft/weft/pdg"

// Summarize lets the data files run that step by itself.
func Summarize(m *pdg.Module) { summarizeAll(m) }
