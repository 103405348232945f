package tune_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/weft/weft"
	"github.com/weft/weft/tune"
	"github.com/weft/weft/tune/job"
)

// One program on machines with one and with four processors.
func ExampleSweep() {
	folder, err := os.MkdirTemp("", "results")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	axis, err := tune.ParseAxis("processors=1,4", nil)
	if err != nil {
		log.Fatal(err)
	}
	sweep := tune.Sweep{Inputs: weft.Files("../examples/heat.c"), Axes: []tune.Axis{axis}}
	survey, err := sweep.Run(context.Background(), &job.Runner{Folder: job.Folder{Path: folder}})
	if err != nil {
		log.Fatal(err)
	}
	one, four := survey.Points[0], survey.Points[1]
	fmt.Printf("%.0f times as fast\n", float64(one.Cycles)/float64(four.Cycles))
	// Output: 4 times as fast
}
