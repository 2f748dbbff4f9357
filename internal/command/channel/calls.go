package channel

import (
	"regexp"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/base/suggest"
)

// A lookup is what one of the loader's methods looks for in the bundle that it is given.
type lookup struct {
	what  string
	names func(b *bundle.Bundle) []string // nil if it takes only the bundle
}

// lookups has each method of the loader that takes a bundle, by its name in lower case.
var lookups = map[string]lookup{
	"getlevels":    {},
	"load":         {"level", levelIDs},
	"loaddata":     {"level", levelIDs},
	"loadworld":    {"world", worldIDs},
	"getassetpath": {"asset", assetKeys},
	"loadsound":    {"sound", soundKeys},
	"loadsprite":   {"sprite sheet", sheetKeys},
	"loadfont":     {"font", fontKeys},
	"prefetch": {"level or key", func(b *bundle.Bundle) []string {
		return slices.Concat(levelIDs(b), sheetKeys(b), fontKeys(b), assetKeys(b))
	}},
}

func levelIDs(b *bundle.Bundle) []string {
	return namesOf(b.Levels, func(level *bundle.Level) string { return level.ID })
}

func worldIDs(b *bundle.Bundle) []string {
	return namesOf(b.Worlds, func(world bundle.World) string { return world.ID })
}

func assetKeys(b *bundle.Bundle) []string {
	return namesOf(b.Assets, func(asset bundle.Asset) string { return asset.Key })
}

func soundKeys(b *bundle.Bundle) []string {
	return namesOf(b.Sounds(), func(asset bundle.Asset) string { return asset.Key })
}

func sheetKeys(b *bundle.Bundle) []string {
	return namesOf(b.Sheets, func(sheet *bundle.Sheet) string { return sheet.Key })
}

func fontKeys(b *bundle.Bundle) []string {
	return namesOf(b.Fonts, func(font *bundle.Font) string { return font.Key })
}

func namesOf[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}

const quoted = `"(?:[^"\n]|"")*"`

var (
	// beforeBundle ends at a call's first argument, and gives the object and the method.
	beforeBundle = regexp.MustCompile(`(\w*)(?:\(\))?\??\.(\w+)\s*\($`)
	// fromBundle gives that argument, and the next if it is a string or an array of nothing else.
	fromBundle = regexp.MustCompile(`^(` + quoted + `)\s*(?:\)|,\s*(?:(` + quoted + `|\[(?:[\s,]|` + quoted + `)*\])\s*[,)])?)`)
	anyQuoted  = regexp.MustCompile(quoted)
)

// checkCalls warns of calls to the loader whose literal bundle, level or key is not there.
func (a *assembly) checkCalls(text *diag.Text) {
	if a.failed() || !a.result.Config.Target().Packed {
		return
	}
	const reach = 80
	for offset := range stringLiterals(text.Body) {
		start := offset - len(`"`)
		before := strings.TrimRight(text.Body[max(0, start-reach):start], " \t\r\n")
		if !strings.HasSuffix(before, "(") || len(a.Diagnostics) > diag.MaxPerList {
			continue
		}
		call, arguments := beforeBundle.FindStringSubmatch(before), fromBundle.FindStringSubmatch(text.Body[start:])
		if call != nil && arguments != nil {
			keys := namesOf(anyQuoted.FindAllString(arguments[2], -1), unquote)
			a.checkCall(diag.Pos{Text: text, Offset: offset}, call[1], call[2], unquote(arguments[1]), keys)
		}
	}
}

func unquote(literal string) string { return strings.ReplaceAll(literal[1:len(literal)-1], `""`, `"`) }

func (a *assembly) checkCall(at diag.Pos, object, method, bundleName string, keys []string) {
	wants, ok := lookups[strings.ToLower(method)]
	if !ok {
		return
	}
	has := func(b *bundle.Bundle, key string) bool {
		return wants.names != nil && slices.Contains(wants.names(b), key)
	}
	bundles := namesOf(a.result.Bundles, func(b *bundle.Bundle) string { return b.Name })
	if i := slices.Index(bundles, bundleName); i >= 0 {
		for _, key := range keys {
			asItIs := (wants.what == "asset" || wants.what == "sound") && strings.HasPrefix(key, "pkg:/") // and is checked as any such address
			if wants.names != nil && !asItIs && !has(a.result.Bundles[i], key) {
				a.Diagnostics.Add(diag.NotInBundle, at, "", "bundle %q has no %s %q%s", bundleName, wants.what, key, a.whyNot(i, key, wants))
			}
		}
		return
	}
	// The game's own objects may have a load too, so something else must show this to be the loader's.
	hint := suggest.DidYouMean(bundleName, bundles)
	elsewhere := keys != nil && slices.ContainsFunc(a.result.Bundles, func(b *bundle.Bundle) bool { return has(b, keys[0]) })
	if elsewhere || (keys != nil || wants.names == nil) && (hint != "" || strings.Contains(strings.ToLower(object), "loader")) {
		a.Diagnostics.Add(diag.NotInBundle, at, "", "there is no bundle %q%s", bundleName, hint)
	}
}
