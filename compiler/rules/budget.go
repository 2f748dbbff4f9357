package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tilebake/brs"
	"tilebake/bundle"
	"tilebake/compiler/diag"
)

// A Cost is a share of a level's texture memory.
type Cost struct {
	Name  string
	Bytes int
}

// TextureCosts says where a level's texture memory goes, largest part first.
func TextureCosts(level *bundle.Level, target bundle.Target) (costs []Cost, total int) {
	total = TextureBytes(level, target)
	rest, counted := total-screenBytes, map[*bundle.Image]bool{}
	charge := func(name string, images []*bundle.Image) {
		cost := Cost{Name: name}
		for _, bitmap := range images {
			if !counted[bitmap] {
				counted[bitmap] = true
				cost.Bytes += bitmap.TextureBytes()
			}
		}
		costs = append(costs, cost)
		rest -= cost.Bytes
	}
	charge("tiles", level.Pages())
	for i, layer := range level.Layers {
		alone := bundle.Level{Layers: level.Layers[i : i+1]}
		charge(fmt.Sprintf("layer %q", layer.Name), alone.PictureImages())
	}
	costs = append(costs, Cost{"screen", screenBytes}, Cost{"drawing cache", rest})
	costs = slices.DeleteFunc(costs, func(cost Cost) bool { return cost.Bytes == 0 })
	slices.SortStableFunc(costs, func(a, b Cost) int { return cmp.Compare(b.Bytes, a.Bytes) })
	return costs, total
}

// screenBytes is the two buffers of a 1280×720 screen.
const screenBytes = 2 * 4 * 1280 * 720

// TextureBytes is the most texture memory that a game takes on a target, to show a level.
func TextureBytes(level *bundle.Level, target bundle.Target) int {
	if !target.Packed {
		return screenBytes + level.ImageBytes()
	}
	return screenBytes + brs.TextureBytes(level)
}

// Memory prints an amount of memory.
func Memory(bytes int) string {
	if bytes < 1<<20 {
		return fmt.Sprintf("%d KiB", bytes>>10)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(bytes)/(1<<20)), ".0") + " MiB"
}

func checkTextures(in Input) (problems diag.List) {
	budgets := in.Config.Budgets
	for _, b := range in.Bundles {
		for _, level := range b.Levels {
			if in.TextureBytes(level) > budgets.TextureBytes {
				costs, total := TextureCosts(level, in.Config.Target())
				var largest []string
				for _, cost := range costs[:min(len(costs), 3)] {
					largest = append(largest, cost.Name+" "+Memory(cost.Bytes))
				}
				problems.Add(diag.TextureBudget, in.Locate(level, -1, -1), "",
					"the level needs %s of texture memory, over the budget of %s; largest: %s",
					Memory(total), Memory(budgets.TextureBytes), strings.Join(largest, ", "))
			}
			for _, bitmap := range level.Images() {
				if max(bitmap.Width, bitmap.Height) > budgets.ImageSize {
					d := diag.New(diag.ImageBudget, in.Locate(level, -1, -1), "", "%s is %d×%d pixels, over the budget of %d a side",
						bitmap.Path, bitmap.Width, bitmap.Height, budgets.ImageSize)
					d.Fix = "Set atlas.maxSize in tilebake.json to no more than budgets.imageSize."
					problems = append(problems, d)
				}
			}
		}
	}
	return problems
}
