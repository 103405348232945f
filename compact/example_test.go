package compact_test

import (
	"context"
	"fmt"
	"log"

	"github.com/weft/weft"
	"github.com/weft/weft/compact"
)

// A session takes the commands that the prompt does.
func ExampleOpen() {
	ctx := context.Background()
	machine, err := weft.OpenMachine("trace28")
	if err != nil {
		log.Fatal(err)
	}
	session, err := compact.Open(ctx, compact.Options{Compile: weft.Options{Machine: machine}}, weft.File("../examples/heat.c"))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := session.Do(ctx, "compact-blocks"); err != nil {
		log.Fatal(err)
	}
	executable, err := session.Executable()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(weft.IsExecutable(executable))
	// Output: true
}
