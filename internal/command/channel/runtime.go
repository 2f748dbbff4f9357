package channel

import (
	"path"
	"slices"
	"strings"

	"tilebake/brs"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/script"
)

// runtimeFunctions returns the names of the functions in tilebake's scripts, in lower case.
func (p *Package) runtimeFunctions() map[string]bool {
	names := map[string]bool{}
	for _, entry := range p.Entries {
		if isOurScript(&entry) {
			for _, name := range script.Tokenize(string(entry.Data)).Functions() {
				names[name.Text] = true
			}
		}
	}
	return names
}

// dropUnusedRuntime leaves the runtime out of a channel that has no bundle, unless its code needs it to compile or run.
func (p *Package) dropUnusedRuntime() {
	if len(p.Result.Bundles) > 0 || p.failed() || p.Viewer {
		return
	}
	ours := p.runtimeFunctions()
	needsRuntime := func(file codeFile) bool {
		if file.extension == ".xml" { // a component has only the scripts that it lists
			return strings.Contains(strings.ToLower(source.Text(file.Data)), path.Base(brs.Dir)+"/")
		}
		return file.extension == ".brs" && slices.ContainsFunc(file.tokens, func(t script.Token) bool { return ours[t.Text] })
	}
	if !slices.ContainsFunc(p.readCode(), needsRuntime) {
		p.Entries = slices.DeleteFunc(p.Entries, func(entry Entry) bool { return isOurScript(&entry) })
	}
}
