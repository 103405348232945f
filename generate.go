package weft

import (
	"context"
	"errors"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

func (d *driver) generate(context.Context, *target, *pdg.Module) (*isa.Object, error) {
	return nil, errors.New("there is no code generator yet; use --stop-after")
}
