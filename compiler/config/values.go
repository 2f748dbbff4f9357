package config

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"tilebake/internal/base/suggest"
)

// These check one value each, for any part of the config.

func (p *parser) has(key string) bool {
	_, given := p.places[key]
	return given
}

// files checks the globs of an entry.
func (p *parser) files(key string, globs []string) {
	if len(globs) == 0 {
		p.bad(key+".files", "is missing or empty")
	}
	p.globs(key+".files", globs)
}

func (p *parser) globs(key string, globs []string) {
	for i, glob := range globs {
		globs[i] = p.glob(element(key, i), glob)
	}
}

func (p *parser) exclude(globs []string) {
	for i, typed := range globs {
		glob := strings.TrimPrefix(typed, "!")
		globs[i] = typed[:len(typed)-len(glob)] + p.glob(element("exclude", i), glob)
	}
}

func (p *parser) glob(key, glob string) string {
	switch {
	case strings.HasPrefix(glob, "!"):
		p.bad(key, `starts with "!", but only a glob under "exclude" can be negated`)
	case strings.Contains(glob, `\`):
		p.bad(key, `has a backslash: separate folders with "/"`)
	}
	p.pattern(key, glob)
	return p.relative(key, glob)
}

func (p *parser) pattern(key, glob string) {
	if !doublestar.ValidatePattern(glob) {
		p.bad(key, "is not a valid glob: it has an empty or unmatched [ ] or { }")
	} else if hasLongRange(glob) {
		p.bad(key, "has a range of more than 1,000 items")
	}
}

func (p *parser) folder(key, folder string) string {
	return p.relative(key, strings.ReplaceAll(folder, `\`, "/"))
}

func (p *parser) relative(key, file string) string {
	p.required(key, file)
	if drive := len(file) > 2 && file[1:3] == ":/"; drive || path.IsAbs(file) {
		p.bad(key, "must be relative to the project's folder")
	}
	return path.Clean(file)
}

func (p *parser) required(key, value string) {
	if value == "" {
		p.bad(key, "is missing or empty")
	}
}

// between checks a number, if the config gives it.
func (p *parser) between(key string, value, low, high int) {
	if p.has(key) && value < low {
		p.bad(key, "must be at least %d", low)
	} else if p.has(key) && value > high {
		p.bad(key, "must be at most %d", high)
	}
}

func (p *parser) oneOf(key, value string, allowed ...string) {
	if !slices.Contains(allowed, value) {
		p.bad(key, "cannot be %q%s", value,
			cmp.Or(suggest.DidYouMean(value, allowed), "; it is one of "+strings.Join(allowed, ", ")))
	}
}

func (p *parser) pair(key string, values []int, form string, low, high int) {
	if p.has(key) && len(values) != 2 {
		p.bad(key, "must be %s", form)
	}
	for i, value := range values {
		p.between(element(key, i), value, low, high)
	}
}
