package tmx

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/memory"
	"tilebake/internal/base/memo"
)

// Parse reads a file in either format, whatever its name says. A well-formed
// file that is none of Tiled's gives an empty Document.
// It keeps data, which must not change. Maps that are given one table share their tiles' data; it may be nil.
func Parse(name string, data []byte, content *memo.Table) *Document {
	r := &reader{text: &diag.Text{Path: name}, linked: map[string]bool{}}
	space := xmlSpaces.Get().(*xmlSpace)
	defer xmlSpaces.Put(space)
	root, err := r.parse(data, space, knownTiles{content, path.Dir(name)})
	if err != nil {
		if conflict := diag.Conflict(r.text); conflict != nil {
			return &Document{Problems: conflict}
		}
		r.problems.Add(err.code, diag.Pos{Text: r.text, Offset: err.offset}, "", "%s", err.message)
		return &Document{Problems: r.problems}
	}
	document := new(Document)
	switch root.name {
	case "map":
		if document.Map = r.readMap(root); document.Map != nil {
			r.checkParallaxOrigin(root, document.Map)
		}
	case "tileset":
		document.Tileset = r.readTileset(root)
	case "template":
		document.Template = r.readTemplate(root)
	case WorldType:
		document.World = r.readWorld(root)
	case ProjectType, objectTypes, namedList:
		document.Project = r.readProject(root)
	}
	if r.problems.HasErrors() {
		document = new(Document)
	} else {
		document.bytes = r.bytes + memory.Cell*r.cells
	}
	r.links = slices.DeleteFunc(r.links, Link.IsBuiltIn)
	document.Type, document.Links, document.Problems = root.name, r.links, r.problems
	return document
}

func (r *reader) parse(data []byte, space *xmlSpace, known knownTiles) (*element, *syntaxError) {
	if err := tooManyValues(data); err != nil {
		return nil, err
	}
	data, err := decodeText(data)
	if err != nil {
		return nil, malformed(0, "the file's text cannot be decoded: %v", err)
	}
	body := unsafe.String(unsafe.SliceData(data), len(data)) // maps can be most of a build's memory
	r.text.Body = body
	if !utf8.ValidString(body) {
		offset := strings.IndexRune(body, utf8.RuneError)
		return nil, malformed(offset, "the file is not UTF-8, and declares no other encoding")
	}
	switch start := strings.TrimSpace(body); {
	case start == "":
		return nil, malformed(0, "the file is empty")
	case start[0] == '<':
		r.isXML = true
		return parseXML(body, space)
	case start[0] != '{' && start[0] != '[':
		return nil, malformed(0, "the file starts as neither XML nor JSON does, so Tiled did not write it")
	}
	return parseJSON(body, 0, known, func(root *value) *element {
		if root.kind == '[' {
			return translateList(root)
		}
		return translate(jsonType(r.text.Path, root), root)
	})
}

// decodeText returns the text in UTF-8, going by the byte-order mark or else the
// XML declaration.
func decodeText(data []byte) ([]byte, error) {
	declared := encoding.Nop
	if head, _, ok := bytes.Cut(data[:min(len(data), 200)], []byte("?>")); ok && bytes.HasPrefix(head, []byte("<?xml")) {
		_, rest, _ := strings.Cut(strings.ToLower(string(head)), "encoding")
		if fields := strings.FieldsFunc(rest, func(c rune) bool { return strings.ContainsRune(`="' `, c) }); len(fields) > 0 &&
			!strings.HasPrefix(fields[0], "utf") {
			var err error
			if declared, err = htmlindex.Get(fields[0]); err != nil {
				return nil, err
			}
		}
	}
	if declared == encoding.Nop && len(data) > 0 && data[0] < utf8.RuneSelf {
		return data, nil
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(declared.NewDecoder()), data)
	return text, err
}

// jsonType names the root element. Files from before Tiled 1.0, and from other
// editors, have no "type"; a game's own data may have one that means otherwise.
func jsonType(name string, root *value) string {
	extension := strings.ToLower(path.Ext(name))
	declared := root.member("type").text
	switch {
	case extension == ".tiled-project":
		return ProjectType
	case extension == ".world":
		return WorldType
	case declared == "map" && (extension != ".json" || root.has("tilewidth") || root.has("tiledversion") || root.has("tilesets")):
		return "map"
	case declared == "" && root.has("layers") && root.has("tilewidth"):
		return "map"
	case declared == "template" && root.has("object"):
		return "template"
	case (declared == "" || declared == "tileset") && root.has("tilewidth") &&
		(declared != "" || root.has("name") && (root.has("image") || root.has("tiles"))):
		return "tileset"
	}
	return ""
}

// LooksLikeTiled reports whether a JSON file is worth parsing as one of Tiled's
// and, if it then fails to parse, whether it was one. Tiled sorts its keys, so
// a map that is cut short may have only the first few, or nothing at all.
func LooksLikeTiled(data []byte) bool {
	text, _ := decodeText(data[:min(len(data), 4096)&^1])
	has := func(key string) bool {
		quoted := []byte(`"` + key + `"`)
		return bytes.Contains(text, quoted) || bytes.Contains(data, quoted)
	}
	return len(data) == 0 || has("compressionlevel") || has("layers") && (has("infinite") || has("data") && has("height")) ||
		has("tilewidth") || has("tilelayer") || has("objectgroup") || has("template") && has("object")
}
