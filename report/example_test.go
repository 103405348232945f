package report_test

import (
	"context"
	"fmt"
	"log"

	"github.com/weft/weft/report"
)

// What holds back the loop of one function.
func ExampleExplain() {
	r, err := report.Explain(context.Background(), report.Options{}, "../examples/smooth.c")
	if err != nil {
		log.Fatal(err)
	}
	for _, loop := range r.Loops {
		if loop.Function == "smooth" && len(loop.Blockers) > 0 {
			b := loop.Blockers[0]
			fmt.Printf("line %d: %s on %s, at distance %d\n", loop.Line, b.Kind, b.Name, b.Distance)
		}
	}
	// Output: line 11: dependence on signal, at distance 1
}
