package channel

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// A Constant is one of the values that BrightScript's #if tests.
type Constant struct {
	Name  string
	Value bool
}

var constantName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// ParseConstants reads "a=true;b=false", as bs_const has it.
func ParseConstants(text string) ([]Constant, error) {
	var constants []Constant
	for item := range strings.SplitSeq(text, ";") {
		if strings.TrimSpace(item) == "" {
			continue
		}
		name, value, _ := strings.Cut(item, "=")
		name, value = strings.TrimSpace(name), strings.ToLower(strings.TrimSpace(value))
		if !constantName.MatchString(name) || value != "true" && value != "false" {
			return nil, fmt.Errorf("%q is not NAME=true or NAME=false", item)
		}
		constants = append(constants, Constant{name, value == "true"})
	}
	return constants, nil
}

// IsVersion reports whether text can be a part of a channel's version.
func IsVersion(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// A manifest keeps its lines, so that comments and order reach the zip as they are.
type manifest struct {
	text  *diag.Text
	lines []string
	keys  map[string]attribute
}

type attribute struct {
	value string
	line  int
	at    diag.Pos
}

func (p *Package) checkManifest(byPath index, code []codeFile) {
	entry := byPath.find(manifestName)
	if entry == nil {
		return
	}
	body := source.Text(entry.Data)
	if !utf8.ValidString(body) || strings.ContainsRune(body, 0) {
		p.Diagnostics.Add(diag.BadManifest, p.place(entry), "", "the manifest must be saved as UTF-8")
		return
	}
	m := p.parseManifest(&diag.Text{Path: p.place(entry).Text.Path, Body: body})
	if p.settings.BuildVersion != "" {
		m.set("build_version", p.settings.BuildVersion)
	}
	p.setConstants(m)
	p.checkIdentity(m)
	if !p.Viewer {
		p.checkForStore(m, byPath, code)
	}
	// A Roku reads no last line that lacks its line feed.
	entry.Data = []byte(strings.Join(m.lines, "\n") + "\n")
}

func (p *Package) parseManifest(text *diag.Text) *manifest {
	m := &manifest{text: text, keys: map[string]attribute{}}
	offset := 0
	for line := range strings.Lines(text.Body) {
		at := diag.Pos{Text: m.text, Offset: offset}
		offset += len(line)
		line = strings.TrimRight(line, "\r\n")
		m.lines = append(m.lines, line)
		switch name, value, ok := strings.Cut(line, "="); {
		case strings.TrimSpace(line) == "" || strings.TrimSpace(line)[0] == '#':
		case !ok || name == "":
			p.Diagnostics.Add(diag.BadManifest, at, "", "this line is neither name=value nor a # comment")
		default:
			if strings.ContainsFunc(name, unicode.IsSpace) {
				p.Diagnostics.Add(diag.BadManifest, at, "", "the name %q has a space in it", name)
			}
			at.Offset += len(name) + 1
			m.keys[strings.TrimSpace(name)] = attribute{strings.TrimSpace(value), len(m.lines) - 1, at}
		}
	}
	return m
}

func (m *manifest) set(name, value string) {
	attr, ok := m.keys[name]
	if !ok {
		attr = attribute{line: len(m.lines), at: diag.File(m.text.Path)}
		m.lines = append(m.lines, "")
	}
	attr.value = value
	m.lines[attr.line] = name + "=" + value
	m.keys[name] = attr
}

func (p *Package) setConstants(m *manifest) {
	constants, err := ParseConstants(m.keys["bs_const"].value)
	if err != nil {
		p.Diagnostics.Add(diag.BadManifest, m.keys["bs_const"].at, "", "in bs_const, %v", err)
	}
	if len(p.settings.Constants) == 0 {
		return
	}
	for _, c := range p.settings.Constants {
		if i := slices.IndexFunc(constants, func(old Constant) bool { return strings.EqualFold(old.Name, c.Name) }); i >= 0 {
			constants[i].Value = c.Value
		} else {
			constants = append(constants, c)
		}
	}
	var items []string
	for _, c := range constants {
		items = append(items, fmt.Sprintf("%s=%t", c.Name, c.Value))
	}
	m.set("bs_const", strings.Join(items, ";"))
}

// checkIdentity checks the keys without which a Roku installs nothing.
func (p *Package) checkIdentity(m *manifest) {
	for _, name := range []string{"title", "major_version", "minor_version", "build_version"} {
		if attr := m.keys[name]; attr.value == "" {
			p.Diagnostics.Add(diag.BadManifest, diag.File(m.text.Path), "", "the manifest has no %s", name)
		} else if name != "title" && !IsVersion(attr.value) {
			p.Diagnostics.Add(diag.BadManifest, attr.at, "", "%s is %q, which is not a whole number", name, attr.value)
		}
	}
}
