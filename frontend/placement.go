package frontend

import (
	"strings"

	"github.com/weft/weft/pdg"
)

var places = map[string]pdg.Place{"global": pdg.InGlobal, "cluster": pdg.InCluster}

// IsPlacement reports whether d is about variables rather than a loop.
func (d Directive) IsPlacement() bool {
	word, _, _ := strings.Cut(d.Text, " ")
	return places[word] != pdg.Unplaced
}
