package tree

import (
	"slices"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// checkEntry warns of the globs of a config's entry that give no file its role.
func (w *walker) checkEntry(globs []string, at diag.Pos, role Role) {
	t := w.tree
	for _, glob := range globs {
		if !slices.ContainsFunc(t.Files, func(file File) bool { return file.Role == role && Matches(t.Root, []string{glob}, file.Path) }) {
			w.reportUnmatched(glob, at, string(role))
		}
	}
}

func (w *walker) reportUnmatched(glob string, at diag.Pos, wanted string) {
	if t, name := w.tree, w.find(glob, anything); name == "" {
		t.Problems.Add(diag.UnmatchedFiles, at, "", "%q matches no file%s", glob, w.hint(glob))
	} else {
		t.Problems.Add(diag.UnmatchedFiles, at, "", "%q matches %s, but no %s in a bundle", glob, source.Relative(t.Root, name), wanted)
	}
}
