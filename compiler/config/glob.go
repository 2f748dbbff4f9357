package config

import (
	"path"
	"slices"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"
)

// Match reports whether one of a config's globs matches a path relative to the
// project's folder. A glob that matches a folder matches all that is in it.
func Match(globs []string, file string) bool {
	file = norm.NFC.String(file) // macOS stores accents decomposed
	return slices.ContainsFunc(globs, func(glob string) bool {
		return doublestar.MatchUnvalidated(glob, file) || doublestar.MatchUnvalidated(path.Join(glob, "**"), file)
	})
}
