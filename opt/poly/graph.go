package poly

import "slices"

// Components returns the strongly connected components of a small graph, in which
// after[i][j] says that node i must come after node j. They are in an order that
// respects those edges, and otherwise keeps that of the nodes.
func Components(after [][]bool) (components [][]int) {
	reaches := Closure(after)
	placed := make([]bool, len(after))
	ready := func(i int) bool {
		for j := range after {
			if reaches[i][j] && !reaches[j][i] && !placed[j] {
				return false
			}
		}
		return !placed[i]
	}
	for i := 0; i < len(after); i++ {
		if !ready(i) {
			continue
		}
		var component []int
		for j := range after {
			if j == i || reaches[i][j] && reaches[j][i] {
				component, placed[j] = append(component, j), true
			}
		}
		components, i = append(components, component), -1
	}
	return components
}

// Closure returns the transitive closure of a relation.
func Closure(relation [][]bool) [][]bool {
	closure := make([][]bool, len(relation))
	for i, row := range relation {
		closure[i] = slices.Clone(row)
	}
	for k, onward := range closure {
		for _, row := range closure {
			for j := range row {
				row[j] = row[j] || row[k] && onward[j]
			}
		}
	}
	return closure
}
