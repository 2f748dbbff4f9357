package tree

import (
	"cmp"
	"fmt"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/formats"
)

// A target is what a file of a bundle is called on the device.
type target struct {
	value   string
	levelOf *Bundle // nil for all but a level
	keyedIn string  // the bundle from which it must be loaded, if its value is a key
}

// Targets returns a function that says what a file is called on the device, when a property in the file
// from names it: the ID of a level or a world, the key of a sheet, a font or a hosted asset, a pkg:/ path,
// or "" if it does not ship. prepared are the bundles, with their assets. For a single map it returns nil.
func (t *Tree) Targets(prepared []*bundle.Bundle) func(from, file string) (value string, isLevel bool, problem string) {
	if t.SingleMap {
		return nil
	}
	targets, users := map[string]target{}, t.UsingBundles()
	for i, b := range t.Bundles {
		for _, level := range b.Levels {
			targets[level.Source] = target{value: level.Key, levelOf: b}
		}
		for _, world := range b.Worlds {
			targets[world.Source] = target{value: world.Key}
		}
		for _, asset := range prepared[i].Assets {
			targets[asset.Source] = target{value: "pkg:/" + asset.Path}
			if b.URL != "" {
				targets[asset.Source] = target{value: asset.Key, keyedIn: b.Name}
			}
		}
		for _, art := range b.Art {
			targets[art.Source] = target{value: art.Key, keyedIn: b.Name}
		}
	}
	return func(from, file string) (string, bool, string) {
		to, ok := targets[file]
		switch {
		case !ok:
			path, problem := t.inChannel(file)
			return path, false, problem
		case to.keyedIn != "" && slices.ContainsFunc(users[from], func(name string) bool { return name != to.keyedIn }):
			return to.value, false, fmt.Sprintf("is in another bundle, so its key must be loaded from %q", to.keyedIn)
		case to.levelOf == nil:
			return to.value, false, ""
		}
		// If from has no users, it holds a class's defaults, which apply in every bundle.
		problem := ""
		for _, b := range t.Bundles {
			if b == to.levelOf || users[from] != nil && !slices.Contains(users[from], b.Name) {
				continue
			}
			if b.hasLevel(to.value) {
				return "", false, fmt.Sprintf("is a level of bundle %q, but its ID would mean another level in bundle %q", to.levelOf.Name, b.Name)
			} else if users[from] != nil {
				problem = fmt.Sprintf("is a level of bundle %q, so its ID loads nothing from bundle %q", to.levelOf.Name, b.Name)
			}
		}
		return to.value, true, problem
	}
}

// UsingBundles names, for each map and all that it uses, the bundles that are
// compiled from it. It returns nil if there is only one bundle.
func (t *Tree) UsingBundles() map[string][]string {
	if len(t.Bundles) < 2 {
		return nil
	}
	users := map[string][]string{}
	for _, b := range t.Bundles {
		for _, level := range b.Levels {
			for _, file := range append([]string{level.Source}, t.Uses[level.Source]...) {
				if !slices.Contains(users[file], b.Name) {
					users[file] = append(users[file], b.Name)
				}
			}
		}
	}
	return users
}

// inChannel gives the pkg:/ path of a file that is no asset, if the channel's globs choose it.
func (t *Tree) inChannel(name string) (path, problem string) {
	const unshipped = "is neither a level nor a file that ships"
	if file, ok := t.File(name); ok && !file.OfChannel {
		return "", unshipped + ": " + file.Why
	}
	dest, chosen := t.Deploy.Place(name)
	_, isSource := slices.BinarySearch(t.Sources, name)
	if !chosen || isSource || t.Excludes(name) != "" || ByName(name).Role != Asset && !t.IsShipped(name) {
		return "", unshipped
	}
	return "pkg:/" + dest, ""
}

func (b *Bundle) hasLevel(id string) bool {
	_, found := slices.BinarySearchFunc(b.Levels, id, func(level Item[formats.Level], id string) int { return cmp.Compare(level.Key, id) })
	return found
}
