package config

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"
)

// An Index finds the entries whose globs match a name, without trying every glob:
// a generated config may have an entry for each file. It is safe for concurrent use.
//
// Each glob is filed under a word that all its matches contain, such as "hero" in "**/hero*".
type Index struct {
	byWord  map[string][]indexedGlob
	lengths []int // of the words
}

type indexedGlob struct {
	glob  string
	entry int
}

// NewIndex numbers the entries from 0.
func NewIndex[E any](entries []E, globsOf func(E) []string) *Index {
	uses := map[string]int{}
	for _, entry := range entries {
		for _, glob := range globsOf(entry) {
			for _, word := range wordsOf(glob) {
				uses[word]++
			}
		}
	}
	x := &Index{byWord: map[string][]indexedGlob{}}
	for i, entry := range entries {
		for _, glob := range globsOf(entry) {
			rarest := ""
			if words := wordsOf(glob); len(words) > 0 {
				rarest = slices.MinFunc(words, func(a, b string) int { return uses[a] - uses[b] })
			}
			x.byWord[rarest] = append(x.byWord[rarest], indexedGlob{glob, i})
			x.lengths = append(x.lengths, len(rarest))
		}
	}
	slices.Sort(x.lengths)
	x.lengths = slices.Compact(x.lengths)
	return x
}

// IndexGlobs makes each glob an entry.
func IndexGlobs(globs []string) *Index {
	return NewIndex(globs, func(glob string) []string { return []string{glob} })
}

// wordsOf lists the plain text between a glob's wildcards and slashes, outside its braces and classes.
func wordsOf(glob string) []string {
	if first, last := strings.IndexAny(glob, "{["), strings.LastIndexAny(glob, "}]"); first >= 0 && last > first {
		glob = glob[:first] + "*" + glob[last+1:]
	}
	words := strings.FieldsFunc(path.Clean(glob), func(c rune) bool { return strings.ContainsRune(`/*?\`, c) })
	return slices.DeleteFunc(words, func(word string) bool { return word == "." })
}

// Files returns the entries that match a path relative to the project's folder, in order.
func (x *Index) Files(file string) []int {
	return x.find(norm.NFC.String(file), func(glob string) bool { return Match([]string{glob}, file) })
}

// Last returns the last of Files, or -1.
func (x *Index) Last(file string) int {
	return slices.Max(append(x.Files(file), -1))
}

// Tilesets returns the entries that match a tileset's name, or are that name, in order.
func (x *Index) Tilesets(name string) []int {
	return x.find(name, func(glob string) bool { return glob == name || doublestar.MatchUnvalidated(spellOutRanges(glob), name) })
}

func (x *Index) find(name string, matches func(glob string) bool) (entries []int) {
	for _, length := range x.lengths {
		for start := 0; start+length <= len(name); start++ {
			word := name[start : start+length]
			globs := x.byWord[word]
			if globs == nil || strings.Index(name, word) < start { // a word that occurs again has been tried
				continue
			}
			for _, g := range globs {
				if matches(g.glob) {
					entries = append(entries, g.entry)
				}
			}
		}
	}
	slices.Sort(entries)
	return slices.Compact(entries)
}

// Globs has an index for each key whose entries name files.
type Globs struct{ Exclude, Ship, Images, Sprites, Fonts, Sounds *Index }

// Globs indexes the config. Call it again after changing an entry.
func (c *Config) Globs() Globs {
	return Globs{
		Exclude: NewIndex(c.Exclude, func(typed string) []string { return []string{strings.TrimPrefix(typed, "!")} }),
		Ship:    IndexGlobs(c.Ship),
		Images:  NewIndex(c.Images, func(entry Images) []string { return entry.Files }),
		Sprites: NewIndex(c.Sprites, func(entry Sprites) []string { return entry.Files }),
		Fonts:   NewIndex(c.Fonts, func(entry Font) []string { return entry.Files }),
		Sounds:  NewIndex(c.Sounds, func(entry Sound) []string { return entry.Files }),
	}
}
