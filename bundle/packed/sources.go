package packed

import "tilebake/bundle"

// A source's code is its tile's ID, in units, and these flags.
const (
	sourceFlipD = 1 << iota
	sourceFlipV
	sourceFlipH
	sourceChanged // it is not the kind that its tileset gives for the ID

	sourceIDUnit
)

// tilesets gives each tileset, with the tiles that its kinds came from.
func tilesets(atlas *bundle.Atlas) (all []object) {
	kinds := make([][]int, len(atlas.Tilesets))
	for i := range atlas.Kinds {
		if tileset := atlas.Kinds[i].Tileset; tileset >= 0 {
			kinds[tileset] = append(kinds[tileset], i)
		}
	}
	for i, t := range atlas.Tilesets {
		names := firstByName(len(t.Tiles), func(j int) (string, int) { return atlas.Kinds[t.Tiles[j].Kind].Name(), t.Tiles[j].Kind })
		first, changes := sources(atlas, t.Tiles, kinds[i])
		own := object{{"_names", names}, {"_first", first}, {"_sources", string(encode(changes))}}
		all = append(all, append(described(t.Name, t.Class, t.Properties), own...))
	}
	return all
}

// firstByName gives, for each name that some entries have, the number of the first such entry.
func firstByName(count int, entry func(i int) (name string, number int)) (members object) {
	seen := map[string]bool{"": true}
	for i := range count {
		if name, number := entry(i); !seen[name] {
			seen[name] = true
			members = append(members, named(name, number))
		}
	}
	return members
}

// sources gives, for each kind from a tileset's first to its last, how its code
// differs from the one before. That is 0 for a kind between them that is not the tileset's.
func sources(atlas *bundle.Atlas, tiles []bundle.SourceTile, kinds []int) (first int, changes []int) {
	if len(kinds) == 0 {
		return 0, nil
	}
	unchanged := make(map[int]bool, len(tiles))
	for _, tile := range tiles {
		unchanged[tile.Kind] = true
	}
	first, last := kinds[0], -1
	changes = make([]int, kinds[len(kinds)-1]-first+1)
	for _, kind := range kinds {
		source := atlas.Kinds[kind].Source
		code := source.ID*sourceIDUnit | flag(sourceFlipD, source.FlipD) | flag(sourceFlipV, source.FlipV) | flag(sourceFlipH, source.FlipH) | flag(sourceChanged, !unchanged[kind])
		changes[kind-first] = code - last
		last = code
	}
	return first, changes
}

func flag(bit int, set bool) int {
	if set {
		return bit
	}
	return 0
}
