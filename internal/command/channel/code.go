package channel

import (
	"bytes"
	"iter"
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

// checkCode looks in the user's code for what would fail only on the device.
func (a *assembly) checkCode(byPath index) {
	ours := a.runtimeFunctions()
	starts := false
	var scripts []*diag.Text
	for i := range a.Entries {
		entry := &a.Entries[i]
		if entry.Source == "" || a.bundleOf(entry.Path) != "" {
			continue
		}
		switch strings.ToLower(path.Ext(entry.Path)) {
		case ".bs":
			a.Diagnostics.Add(diag.BrighterScript, a.place(entry), "", "this BrighterScript has not been transpiled")
			starts = true // its Main may be in this file
		case ".brs":
			if bytes.IndexByte(entry.Data, 0) >= 0 {
				a.Diagnostics.Add(diag.ChannelUnreadable, a.place(entry), "", "a Roku cannot read this script, which seems to be saved as UTF-16; save it as UTF-8")
			}
			text := textOf(entry)
			code := script.Tokenize(text.Body)
			a.checkAddresses(text, code.WholeStrings(), byPath)
			scripts = append(scripts, text)
			if disk.Within("source", strings.ToLower(entry.Path)) {
				functions := code.Functions()
				a.checkFunctions(text, functions, ours)
				starts = starts || slices.ContainsFunc(functions, isEntryPoint)
			}
		case ".xml":
			scripts = append(scripts, a.checkComponent(entry, byPath, ours))
		}
	}
	a.checkCalls(scripts)
	if manifest := byPath.resolve(manifestName); manifest != nil && !starts {
		a.Diagnostics.Add(diag.NoMain, a.place(manifest), "", "no file in source/ has a Main, so the channel would not start")
	}
}

func isEntryPoint(name script.Token) bool {
	return slices.Contains([]string{"main", "runuserinterface", "runscreensaver"}, name.Text)
}

func isOurScript(entry *Entry) bool { return entry.Source == "" && disk.Within(brs.Dir, entry.Path) }

func textOf(entry *Entry) *diag.Text {
	return &diag.Text{Path: entry.Source, Body: source.Text(entry.Data)}
}

func (a *assembly) checkFunctions(text *diag.Text, functions []script.Token, ours map[string]bool) {
	for _, name := range functions {
		if ours[name.Text] {
			a.Diagnostics.Add(diag.FunctionClash, diag.Pos{Text: text, Offset: name.Offset}, "", "tilebake's runtime also has a function %s", name.Typed)
		}
	}
}

// checkComponent checks a SceneGraph component, whose scripts share a namespace
// with those of ours that it lists. It returns the code that is written in the component itself.
func (a *assembly) checkComponent(component *Entry, byPath index, ours map[string]bool) *diag.Text {
	text := textOf(component)
	var scripts []*Entry
	for offset, value := range attributeValues(text.Body) {
		if !strings.HasSuffix(strings.ToLower(value), ".brs") {
			continue
		}
		if !strings.Contains(value, ":/") {
			value = scheme + path.Join(path.Dir(component.Path), value)
			a.checkAddress(diag.Pos{Text: text, Offset: offset}, value, byPath)
		}
		if entry := byPath.resolve(value); entry != nil {
			scripts = append(scripts, entry)
		}
	}
	if slices.ContainsFunc(scripts, isOurScript) {
		for _, entry := range slices.DeleteFunc(scripts, isOurScript) {
			listed := textOf(entry)
			a.checkFunctions(listed, script.Tokenize(listed.Body).Functions(), ours)
		}
	}
	a.checkAddresses(text, attributeValues(text.Body), byPath)
	code := inlineCode(text)
	a.checkAddresses(code, script.Tokenize(code.Body).WholeStrings(), byPath)
	return code
}

var xmlAttribute = regexp.MustCompile(`(?s)<!--.*?-->|<!\[CDATA\[.*?]]>|=\s*"([^"<]*)"|=\s*'([^'<]*)'`)

// attributeValues yields the offset and value of XML's attributes, but for those in comments.
func attributeValues(xml string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for _, match := range xmlAttribute.FindAllStringSubmatchIndex(xml, -1) {
			if start, end := max(match[2], match[4]), max(match[3], match[5]); start >= 0 && !yield(start, xml[start:end]) {
				return
			}
		}
	}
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
