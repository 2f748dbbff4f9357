package channel

import (
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/base/suggest"
	"tilebake/internal/command/script"
)

// A keyKind is what one of the loader's methods looks for in a bundle, as the messages call it.
type keyKind string

const (
	levelID  keyKind = "level"
	worldID  keyKind = "world"
	assetKey keyKind = "asset"
	soundKey keyKind = "sound"
	sheetKey keyKind = "sprite sheet"
	fontKey  keyKind = "font"
	anyKey   keyKind = "level or key"
	noKey    keyKind = "" // the method takes only the bundle
)

// lookups has each method of the loader that takes a bundle, by its name in lower case.
var lookups = map[string]keyKind{
	"getlevels": noKey, "load": levelID, "loaddata": levelID, "loadworld": worldID, "prefetch": anyKey,
	"getassetpath": assetKey, "loadsound": soundKey, "loadsprite": sheetKey, "loadfont": fontKey,
}

// in lists a bundle's keys of this kind.
func (kind keyKind) in(b *bundle.Bundle) []string {
	switch kind {
	case levelID:
		return namesOf(b.Levels, func(level *bundle.Level) string { return level.ID })
	case worldID:
		return namesOf(b.Worlds, func(world bundle.World) string { return world.ID })
	case assetKey:
		return namesOf(b.Assets, func(asset bundle.Asset) string { return asset.Key })
	case soundKey:
		return namesOf(b.Sounds(), func(asset bundle.Asset) string { return asset.Key })
	case sheetKey:
		return namesOf(b.Sheets, func(sheet *bundle.Sheet) string { return sheet.Key })
	case fontKey:
		return namesOf(b.Fonts, func(font *bundle.Font) string { return font.Key })
	case anyKey:
		return slices.Concat(levelID.in(b), sheetKey.in(b), fontKey.in(b), assetKey.in(b))
	}
	return nil
}

func hasFontSize(b *bundle.Bundle, key string, size int) bool {
	return slices.ContainsFunc(b.Fonts, func(font *bundle.Font) bool { return font.Key == key && font.Size == size })
}

func namesOf[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}

// checkCalls warns of what the game's scripts ask the runtime for by a literal name, and that is not there.
func (p *Package) checkCalls(game *script.Game) {
	if p.failed() || !p.Result.Config.Target().Packed {
		return
	}
	for _, call := range game.Calls {
		wants, isLoaders := lookups[call.Method]
		if first, ok := call.Argument(0).Literal(); ok && isLoaders && len(p.Diagnostics) <= diag.MaxPerList {
			p.checkLookup(call, wants, first.Value, first.At)
		}
	}
	p.checkLiteralNames(game)
}

func (p *Package) checkLookup(call script.Call, wants keyKind, bundleName string, at diag.Pos) {
	keys := namesOf(call.Argument(1).Literals(), func(key script.Literal) string { return key.Value })
	has := func(b *bundle.Bundle, key string) bool { return slices.Contains(wants.in(b), key) }
	bundles := namesOf(p.Result.Bundles, func(b *bundle.Bundle) string { return b.Name })
	if i := slices.Index(bundles, bundleName); i >= 0 {
		for _, key := range keys {
			asItIs := (wants == assetKey || wants == soundKey) && strings.HasPrefix(key, "pkg:/") // and is checked as any such address
			if wants != noKey && !asItIs && !has(p.Result.Bundles[i], key) {
				p.Diagnostics.Add(diag.NotInBundle, at, "", "bundle %q has no %s %q%s", bundleName, wants, key, p.whyNot(i, key, wants))
			} else if size := call.Argument(2).Number(); wants == fontKey && size != 0 && !hasFontSize(p.Result.Bundles[i], key, size) {
				p.Diagnostics.Add(diag.NotInBundle, at, "", `the font %q has no size %d; only a TTF or OTF has sizes, which its entry lists under "sizes"`, key, size)
			}
		}
		return
	}
	// The game's own objects may have a load too, so something else must show this to be the loader's.
	hint := suggest.DidYouMean(bundleName, bundles)
	elsewhere := keys != nil && slices.ContainsFunc(p.Result.Bundles, func(b *bundle.Bundle) bool { return has(b, keys[0]) })
	if elsewhere || (keys != nil || wants == noKey) && (hint != "" || strings.Contains(call.Receiver, "loader")) {
		p.Diagnostics.Add(diag.NotInBundle, at, "", "there is no bundle %q%s", bundleName, hint)
	}
}
