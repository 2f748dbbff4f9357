package tree

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// asTyped composes the accents that macOS stores decomposed. A name then equals the
// one typed in the game's code, on whichever system it is built.
func asTyped(name string) string { return norm.NFC.String(name) }

// SafePath rewrites a relative path so that a Roku's file system takes it.
// Letters beyond ASCII are spelled out, so that names in other scripts stay apart.
func SafePath(name string) string {
	var safe strings.Builder
	for _, c := range asTyped(name) {
		switch {
		case c >= utf8.RuneSelf:
			fmt.Fprintf(&safe, "u%04x", c)
		case c <= ' ' || c == 0x7f || strings.ContainsRune(`<>:"\|?*`, c):
			safe.WriteByte('_')
		default:
			safe.WriteRune(c)
		}
	}
	parts := strings.Split(safe.String(), "/")
	for i, part := range parts {
		// Windows drops a final dot, and ".." would leave the output folder.
		if part == "" || strings.HasSuffix(part, ".") {
			parts[i] += "_"
		}
	}
	return strings.Join(parts, "/")
}

// checkNames reports outputs that would overwrite each other, on a Roku or on a
// disk that ignores letter case.
func (t *Tree) checkNames() {
	type claim struct {
		source, out string
		isDir       bool
	}
	claims := map[string]claim{}
	take := func(c claim) bool {
		other, taken := claims[strings.ToLower(c.out)]
		if !taken {
			claims[strings.ToLower(c.out)] = c
		} else if !c.isDir || !other.isDir {
			rival := "tilebake's own files"
			if other.source != "" {
				rival = fmt.Sprintf("%q", source.Relative(t.Root, other.source))
			}
			t.Problems.Add(diag.NameClash, diag.File(c.source), "", "this and %s would both be written to %s", rival, c.out)
		}
		return !taken
	}
	takeFile := func(source, out string) {
		t.checkLength(source, out)
		take(claim{source, out, false})
		for dir := path.Dir(out); dir != BundlesDir && take(claim{source, dir, true}); {
			dir = path.Dir(dir)
		}
	}
	for _, b := range t.Bundles {
		takeFile(b.Dir, b.OutDir+".json")
		claims[strings.ToLower(b.OutDir)+"/"+bundle.BakedDir] = claim{}
		for i, level := range b.Levels {
			if i > 0 && level.Key == b.Levels[i-1].Key {
				t.Problems.Add(diag.NameClash, diag.File(level.Source), "", "this and %q are both the level %q; one may be an export of the other",
					path.Base(b.Levels[i-1].Source), level.Key)
				continue
			}
			takeFile(level.Source, level.Out+".json")
		}
		for _, asset := range b.Assets {
			takeFile(asset.Source, asset.Out)
		}
	}
}

// checkLength refuses a path that some file system could not hold.
func (t *Tree) checkLength(source, out string) {
	const (
		maxName = 255
		maxPath = 768 // of macOS's 1,024, which the output folder's own path shares
	)
	if len(out) > maxPath || slices.ContainsFunc(strings.Split(out, "/"), func(name string) bool { return len(name) > maxName }) {
		t.Problems.Add(diag.OverLimit, diag.File(source), "",
			"this would be written to %s, and the limits are %d bytes in a name and %d in a path", out, maxName, maxPath)
	}
}
