package channel

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"tilebake/brs"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/disk"
	"tilebake/internal/command/script"
)

// A codeFile is one of the user's scripts or components.
type codeFile struct {
	*Entry
	extension string     // ".brs", ".bs" or ".xml"
	text      *diag.Text // of a component, only the code that is written in it
	tokens    script.Tokens
}

func (p *Package) readCode() (code []codeFile) {
	for i := range p.Entries {
		entry := &p.Entries[i]
		extension := strings.ToLower(path.Ext(entry.Path))
		if entry.Source == "" || p.bundleOf(entry.Path) != "" || !slices.Contains([]string{".brs", ".bs", ".xml"}, extension) {
			continue
		}
		text := textOf(entry)
		if extension == ".xml" {
			text = inlineCode(text)
		}
		code = append(code, codeFile{entry, extension, text, script.Tokenize(text.Body)})
	}
	return code
}

// checkCode looks in the user's code for what would fail only on the device.
func (p *Package) checkCode(byPath index, code []codeFile) {
	ours, game := p.runtimeFunctions(), script.NewGame()
	starts := false
	for _, file := range code {
		switch {
		case file.extension == ".bs":
			p.Diagnostics.Add(diag.BrighterScript, p.place(file.Entry), "", "this BrighterScript has not been transpiled")
			starts = true // its Main may be in this file
			continue
		case file.extension == ".xml":
			p.checkComponent(file.Entry, byPath, ours)
		case bytes.IndexByte(file.Data, 0) >= 0:
			p.Diagnostics.Add(diag.ChannelUnreadable, p.place(file.Entry), "", "a Roku cannot read this script, which seems to be saved as UTF-16; save it as UTF-8")
		}
		for _, literal := range file.tokens.WholeStrings(file.text) {
			p.checkAddress(literal.At, literal.Value, byPath)
		}
		if file.extension == ".brs" && disk.Within("source", strings.ToLower(file.Path)) {
			functions := file.tokens.Functions()
			p.checkFunctions(file.text, functions, ours)
			starts = starts || slices.ContainsFunc(functions, isEntryPoint)
		}
		game.Read(file.text, file.tokens)
	}
	p.checkCalls(game)
	if manifest := byPath.resolve(manifestName); manifest != nil && !starts {
		p.Diagnostics.Add(diag.NoMain, p.place(manifest), "", "no file in source/ has a Main, so the channel would not start")
	}
}

func isEntryPoint(name script.Token) bool {
	return slices.Contains([]string{"main", "runuserinterface", "runscreensaver"}, name.Text)
}

func isOurScript(entry *Entry) bool { return entry.Source == "" && disk.Within(brs.Dir, entry.Path) }

func textOf(entry *Entry) *diag.Text {
	return &diag.Text{Path: entry.Source, Body: source.Text(entry.Data)}
}

func (p *Package) checkFunctions(text *diag.Text, functions []script.Token, ours map[string]bool) {
	for _, name := range functions {
		if ours[name.Text] {
			p.Diagnostics.Add(diag.FunctionClash, diag.Pos{Text: text, Offset: name.Offset}, "", "tilebake's runtime also has a function %s", name.Typed)
		}
	}
}

// checkComponent checks a SceneGraph component, whose scripts share a namespace
// with those of ours that it lists.
func (p *Package) checkComponent(component *Entry, byPath index, ours map[string]bool) {
	var scripts []*Entry
	for _, attribute := range attributeValues(textOf(component)) {
		address := attribute.Value
		isScript := strings.HasSuffix(strings.ToLower(address), ".brs")
		if isScript && !strings.Contains(address, ":/") {
			address = scheme + path.Join(path.Dir(component.Path), address)
		}
		p.checkAddress(attribute.At, address, byPath)
		if entry := byPath.resolve(address); isScript && entry != nil {
			scripts = append(scripts, entry)
		}
	}
	if slices.ContainsFunc(scripts, isOurScript) {
		for _, entry := range slices.DeleteFunc(scripts, isOurScript) {
			listed := textOf(entry)
			p.checkFunctions(listed, script.Tokenize(listed.Body).Functions(), ours)
		}
	}
}

var xmlAttribute = regexp.MustCompile(`(?s)<!--.*?-->|<!\[CDATA\[.*?]]>|=\s*"([^"<]*)"|=\s*'([^'<]*)'`)

// attributeValues lists the values of XML's attributes, but for those in comments.
func attributeValues(xml *diag.Text) (values []script.Literal) {
	for _, match := range xmlAttribute.FindAllStringSubmatchIndex(xml.Body, -1) {
		if start, end := max(match[2], match[4]), max(match[3], match[5]); start >= 0 {
			values = append(values, script.Literal{Value: xml.Body[start:end], At: diag.Pos{Text: xml, Offset: start}})
		}
	}
	return values
}

var cdata = regexp.MustCompile(`(?s)<!--.*?-->|<!\[CDATA\[(.*?)]]>`)

// inlineCode returns a component with all but its own scripts blanked out.
func inlineCode(component *diag.Text) *diag.Text {
	var code []byte
	for _, match := range cdata.FindAllStringSubmatchIndex(component.Body, -1) {
		if start, end := match[2], match[3]; start >= 0 {
			for _, c := range []byte(component.Body[len(code):start]) {
				if c != '\n' {
					c = ' '
				}
				code = append(code, c)
			}
			code = append(code, component.Body[start:end]...)
		}
	}
	return &diag.Text{Path: component.Path, Body: string(code)}
}
