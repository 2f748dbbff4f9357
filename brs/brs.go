// Package brs turns compiled bundles into what a Roku runs and reads: the
// BrightScript runtime, its generated tables and the packed levels.
package brs

import (
	"fmt"

	"tilebake/bundle"
	"tilebake/internal/memo"
)

// Dir is where the runtime and its tables go in a channel.
const Dir = "source/tilebake"

// Files returns all that the runtime reads, but for images and assets.
func Files(_ []*bundle.Bundle, _ *memo.Table) ([]bundle.File, error) {
	tables := fmt.Appendf(nil, "function Hs2dTablesVersion() as Integer\n    return %d\nend function\n", bundle.FormatVersion)
	return []bundle.File{{Path: Dir + "/tables.brs", Data: tables, Shipped: true}}, nil
}

// TextureBytes is the most texture memory that a level takes on the device.
func TextureBytes(level *bundle.Level) int {
	total := 0
	for _, image := range level.Images() {
		total += image.TextureBytes()
	}
	return total
}
