package channel

import (
	"path"
	"slices"
	"strings"

	"tilebake/brs"
	"tilebake/internal/command/script"
)

// runtimeFunctions returns the names of the functions in tilebake's scripts, in lower case.
func (a *assembly) runtimeFunctions() map[string]bool {
	names := map[string]bool{}
	for _, entry := range a.Entries {
		if isOurScript(&entry) {
			for _, name := range script.Tokenize(string(entry.Data)).Functions() {
				names[name.Text] = true
			}
		}
	}
	return names
}

// dropUnusedRuntime leaves the runtime out of a channel that has no bundle, unless its code needs it to compile or run.
func (a *assembly) dropUnusedRuntime() {
	if len(a.result.Bundles) > 0 || a.failed() || a.Viewer {
		return
	}
	ours := a.runtimeFunctions()
	needsRuntime := func(entry Entry) bool {
		extension := strings.ToLower(path.Ext(entry.Path))
		if entry.Source == "" || extension != ".brs" && extension != ".xml" {
			return false
		}
		text := textOf(&entry)
		if extension == ".xml" { // a component has only the scripts that it lists
			return strings.Contains(strings.ToLower(text.Body), path.Base(brs.Dir)+"/")
		}
		return slices.ContainsFunc(script.Tokenize(text.Body), func(t script.Token) bool { return ours[t.Text] })
	}
	if !slices.ContainsFunc(a.Entries, needsRuntime) {
		a.Entries = slices.DeleteFunc(a.Entries, func(entry Entry) bool { return isOurScript(&entry) })
	}
}
