package flang

import (
	"bytes"
	"os"
	"slices"
	"strings"

	"github.com/weft/weft/internal/lazy"
)

// A source can be compiled only after those whose modules it uses, which flang
// leaves to its caller. These patterns find the statements that say which.
var (
	moduleStatement    = lazy.Regexp(`^module\s+(\w+)\s*(?:$|!)`)
	submoduleStatement = lazy.Regexp(`^submodule\s*\(\s*(\w+)\s*(?::\s*(\w+)\s*)?\)\s*(\w+)`)
	useStatement       = lazy.Regexp(`^use\b\s*(?:,\s*\w+\s*)?(?:::)?\s*(\w+)`)
)

// modules returns the modules that a source defines and uses, as flang names their files.
func (s Source) modules() (defined, used []string) {
	for line := range bytes.Lines(bytes.TrimPrefix(s.Text, byteOrderMark)) {
		for statement := range bytes.SplitSeq(line, []byte(";")) {
			if statement = bytes.TrimSpace(statement); len(statement) == 0 || !strings.ContainsRune("mMsSuU", rune(statement[0])) {
				continue
			}
			text := strings.ToLower(string(statement))
			if m := moduleStatement().FindStringSubmatch(text); m != nil {
				defined = append(defined, m[1])
			} else if m := submoduleStatement().FindStringSubmatch(text); m != nil {
				defined, used = append(defined, m[1]+"-"+m[3]), append(used, m[1], m[1]+"-"+m[2])
			} else if m := useStatement().FindStringSubmatch(text); m != nil {
				used = append(used, m[1])
			}
		}
	}
	return defined, used
}

var byteOrderMark = []byte("\ufeff")

// Providers returns the indices of the sources that define modules, each after
// those that it uses, and otherwise in order.
func Providers(sources []Source) (order []int) {
	provider, uses := map[string]int{}, make([][]string, len(sources))
	var definers []int
	for i, s := range sources {
		var defined []string
		if defined, uses[i] = s.modules(); defined != nil {
			definers = append(definers, i)
		}
		for _, name := range defined {
			provider[name] = i
		}
	}
	visited := make([]bool, len(sources))
	var visit func(i int)
	visit = func(i int) {
		if visited[i] {
			return
		}
		visited[i] = true
		for _, name := range uses[i] {
			if j, ok := provider[name]; ok {
				visit(j)
			}
		}
		order = append(order, i)
	}
	for _, i := range definers {
		visit(i)
	}
	return order
}

// buildOrder returns the indices of all the sources, [Providers] first.
func buildOrder(sources []Source) []int {
	order := Providers(sources)
	providers := len(order)
	for i := range sources {
		if !slices.Contains(order[:providers], i) {
			order = append(order, i)
		}
	}
	return order
}

// Shadowed reports whether the working directory has a file for a module that
// the sources define. Flang reads such a file before any other, however stale.
func Shadowed(sources []Source) bool {
	return slices.ContainsFunc(sources, func(s Source) bool {
		defined, _ := s.modules()
		return slices.ContainsFunc(defined, func(name string) bool {
			_, err := os.Stat(name + ".mod")
			return err == nil
		})
	})
}
