package channel

import (
	"path"
	"slices"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/compiler/tree"
	"tilebake/internal/base/parallel"
	"tilebake/internal/base/secret"
)

// leaveOutSecrets drops the channel's keys and files of credentials, as the
// compiler has the bundles'. Code stays, since the game cannot do without it.
func (p *Package) leaveOutSecrets(entries []Entry) []Entry {
	return slices.DeleteFunc(entries, func(entry Entry) bool {
		if entry.Path == manifestName || slices.Contains([]string{".brs", ".bs"}, strings.ToLower(path.Ext(entry.Path))) {
			return false
		}
		what := secret.InFile(entry.Source, entry.Data)
		if what != "" {
			p.decide(entry.Source, tree.Secret, "%s", what)
			p.Diagnostics.Add(diag.SecretLeftOut, p.place(&entry), "", "this is left out: it is %s", what)
		}
		return what != ""
	})
}

// checkSecrets looks through all that would be published for keys and for the device's password.
func (p *Package) checkSecrets(entries []Entry, place string) {
	for _, kind := range []struct {
		code diag.Code
		what string
		line func(data []byte) int
	}{
		{diag.KeyInChannel, "a private key", secret.KeyLine},
		{diag.PasswordInChannel, "the device's password or the signing password", p.passwords.Line},
	} {
		for i, line := range parallel.Map(entries, func(entry Entry) int { return kind.line(entry.Data) }) {
			if line == 0 {
				continue
			}
			entry := &entries[i]
			d := diag.New(kind.code, p.place(entry), "", "%s would be shipped, in %s%s", kind.what, place, entry.Path)
			if entry.Source == "" {
				d.File, line = p.origin(kind.line)
			}
			d.Line, d.Column = line, min(line, 1)
			p.Diagnostics = append(p.Diagnostics, d)
		}
	}
}

// origin finds the source from which a secret got into compiled output.
func (p *Package) origin(lineOf func(data []byte) int) (file string, line int) {
	for _, name := range p.Result.Sources {
		if line := lineOf(p.files.Glance(name)); line > 0 {
			return name, line
		}
	}
	return p.Result.Root, 0
}

// hideSecrets keeps problems from quoting a key or a password.
func (p *Package) hideSecrets(problems diag.List) {
	for i, d := range problems {
		if p.passwords.Line([]byte(d.Excerpt)) > 0 || secret.KeyLine([]byte(d.Excerpt)) > 0 {
			problems[i].Excerpt = ""
		}
		problems[i].Message, problems[i].Where = p.passwords.Mask(d.Message), p.passwords.Mask(d.Where)
	}
}

// Mask gives a property's value, unless it has a key or a password.
func (p *Package) Mask(name, value string) string {
	if text := []byte(name + "=" + value); p.passwords.Line(text) > 0 || secret.KeyLine(text) > 0 {
		return "***"
	}
	return value
}
