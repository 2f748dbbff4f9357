package config

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"

	"tilebake/compiler/config/deployconfig"
)

// Match reports whether one of a config's globs matches a path relative to the
// project's folder. A glob that matches a folder matches all that is in it.
func Match(globs []string, file string) bool {
	file = norm.NFC.String(file) // macOS stores accents decomposed
	return slices.ContainsFunc(globs, func(glob string) bool {
		glob = spellOutRanges(glob)
		return doublestar.MatchUnvalidated(glob, file) || doublestar.MatchUnvalidated(path.Join(glob, "**"), file)
	})
}

// bracketed matches innermost braces, and also the escapes and classes in which a brace is a plain character.
var bracketed = regexp.MustCompile(`\\.|\[[^\]]*\]|\{[^{}\[\\]*\}`)

// spellOutRanges turns {1..3} into {1..3,1,2,3}, since doublestar has no ranges.
// The first choice is for a file that has those very characters in its name.
func spellOutRanges(glob string) string {
	if !strings.Contains(glob, "..") {
		return glob
	}
	return bracketed.ReplaceAllStringFunc(glob, func(text string) string {
		if items := rangeIn(text); items != nil {
			return strings.TrimSuffix(text, "}") + "," + strings.Join(items, ",") + "}"
		}
		return text
	})
}

func rangeIn(text string) []string { return deployconfig.Range(strings.Trim(text, "{}")) }

func hasLongRange(glob string) bool {
	return slices.ContainsFunc(bracketed.FindAllString(glob, -1), func(text string) bool { return len(rangeIn(text)) > deployconfig.MaxChoices })
}
