package config

import (
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Cover finds globs for an entry that tilebake proposes. It gives each chosen file the widest
// glob that matches none of the others. All paths are relative to the project's folder.
func Cover(chosen, others []string) map[string]string {
	matches, spoilt := map[string]int{}, map[string]bool{}
	for _, file := range chosen {
		for _, glob := range globsFor(file) {
			matches[glob]++
		}
	}
	for _, file := range others {
		for _, glob := range globsFor(file) {
			spoilt[glob] = true
		}
	}
	cover := map[string]string{}
	for _, file := range chosen {
		for _, glob := range globsFor(file) {
			if cover[file] == "" || !spoilt[glob] && matches[glob] > matches[cover[file]] {
				cover[file] = glob
			}
		}
	}
	return cover
}

// globsFor lists globs that match a file, from the narrowest to the widest.
func globsFor(file string) []string {
	file = literal.Replace(norm.NFC.String(file))
	dir, like := path.Dir(file), "*"+path.Ext(file)
	globs := []string{file}
	if like == "*" { // which would match all in the folder, of any kind
		return globs
	}
	globs = append(globs, path.Join(dir, like), path.Join(dir, "**", like))
	for dir != "." {
		dir = path.Dir(dir)
		globs = append(globs, path.Join(dir, "**", like))
	}
	return globs
}

// literal spells a path as a glob. A glob can have no backslash, and so no escapes.
var literal = strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]", "{", "[{]", "}", "?", "]", "?", "!", "?", `\`, "?")
