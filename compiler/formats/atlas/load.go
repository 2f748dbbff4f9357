package atlas

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

const maxFileBytes = 8 << 20

// A loader parses each description once.
type loader struct {
	files *source.Files
	known []Format
}

// otherFormats matches the descriptions that other engines use, so that they do not ship as if they were assets.
var otherFormats = regexp.MustCompile(`<key>frames</key>|<TextureAtlas\b|:texture=|TexturePacker`)

// isDescription reports whether a file describes a sheet, in any format, or did before it was damaged.
func (l loader) isDescription(name string) bool {
	if formats.HasExtension(name, ".json", ".atlas") {
		return true
	}
	if !formats.HasExtension(name, ".xml", ".txt", ".pack", ".plist", ".tpsheet", "") {
		return false
	}
	text := &diag.Text{Path: name, Body: source.Text(l.files.Read(name).Data)}
	if formats.HasExtension(name, ".xml", ".plist", ".tpsheet") && (otherFormats.MatchString(text.Body) || !isWhole(text.Body)) {
		return true
	}
	return slices.ContainsFunc(l.known, func(format Format) bool { return format.Recognises(text) })
}

var emptyOrDeclaration = regexp.MustCompile(`^[\s\x00]*(<\?[^>]*>?\s*)?(<!--[^>]*>?\s*)*(<\w*)?$`)

// isWhole reports whether enough of an XML file is left to show what it is.
func isWhole(text string) bool { return !emptyOrDeclaration.MatchString(text) }

func (l loader) load(name string) *Description {
	file := l.files.Read(name)
	if file.Problems != nil {
		return &Description{Problems: file.Problems}
	}
	return memo.Get(l.files.Content, source.ParsedKey[Description]{Path: name, Hash: file.Hash}, func() *Description {
		if len(file.Data) > maxFileBytes {
			return Refuse(diag.OverLimit, diag.File(name), "the sheet is larger than the limit of %d MiB", maxFileBytes>>20)
		}
		text := &diag.Text{Path: name, Body: source.Text(file.Data)}
		if !l.files.Memory.Reserve(name, "frames", memory.Value*(strings.Count(text.Body, ",")+strings.Count(text.Body, "<"))) {
			return &Description{Problems: l.files.Memory.Refusal()}
		}
		d := l.parse(text)
		for i := range d.Pages {
			d.Pages[i].Image.Only = len(d.Pages) == 1
			d.Pages[i].Image.Misfit = diag.BadSheet
		}
		return d
	})
}

func (l loader) parse(text *diag.Text) *Description {
	if conflict := diag.Conflict(text); conflict != nil {
		return &Description{Problems: conflict}
	}
	if !isWhole(text.Body) {
		return Refuse(diag.BadSheet, diag.File(text.Path), "the file is empty or cut short")
	}
	for _, format := range l.known {
		if format.Recognises(text) {
			return format.Parse(text)
		}
	}
	return Unknown(text)
}

// Refuse returns a description that has nothing but an error.
func Refuse(code diag.Code, at diag.Pos, format string, args ...any) *Description {
	return &Description{Problems: diag.List{diag.New(code, at, "", format, args...)}}
}

// Unknown refuses a file of a format that tilebake does not read.
func Unknown(text *diag.Text) *Description {
	return Refuse(diag.UnknownSheetFormat, diag.File(text.Path), "%s is not a sprite sheet in a format that tilebake reads", path.Base(text.Path))
}
