package tune

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// A Table is rows of text, the first of which names the columns.
type Table [][]string

// CSV returns the table for a spreadsheet. A cell that would be taken for a
// formula gets a leading apostrophe.
func (t Table) CSV() []byte {
	var text bytes.Buffer
	w := csv.NewWriter(&text)
	for _, row := range t {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = cell; isFormula(cell) {
				cells[i] = "'" + cell
			}
		}
		w.Write(cells) // a Buffer cannot fail
	}
	w.Flush()
	return text.Bytes()
}

func isFormula(cell string) bool {
	_, isNumber := number(cell)
	return !isNumber && strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r\n") == 0
}

// number parses a finite decimal number.
func number(text string) (float64, bool) {
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil && strings.Trim(text, "0123456789+-.eE") == ""
}

// Print writes the table in aligned columns, of which the last is ragged.
func (t Table) Print(w io.Writer) error {
	columns := tabwriter.NewWriter(w, 0, 0, 0, ' ', tabwriter.AlignRight)
	for _, row := range t {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = printable(cell); i > 0 && cell != "" {
				cells[i] = "  " + cells[i]
			}
		}
		fmt.Fprintln(columns, strings.Join(cells, "\t"))
	}
	return columns.Flush()
}

// printable keeps a user's text from steering the terminal.
func printable(text string) string {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return strconv.Quote(text)
	}
	return text
}

func integer[T int | int64](n T) string { return strconv.FormatInt(int64(n), 10) }

func fixed(x float64, places int) string { return strconv.FormatFloat(x, 'f', places, 64) }
