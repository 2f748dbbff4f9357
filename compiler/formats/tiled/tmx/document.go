package tmx

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding/htmlindex"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// Parse reads a file in either format, whatever its name says. A well-formed
// file that is none of Tiled's gives an empty Document.
// It keeps data, which must not change. Maps that are given one table share their tiles' data; it may be nil.
func Parse(name string, data []byte, content *memo.Table) *Document {
	r := &reader{text: &diag.Text{Path: name}, linked: map[string]bool{}}
	xml := xmlParsers.Get().(*xmlParser)
	defer xmlParsers.Put(xml)
	root, err := r.parse(data, xml, knownTiles{content, path.Dir(name)})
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
		document.Map = r.readMap(root)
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
	document.Type = root.name
	document.Links = r.links
	document.Problems = r.problems
	return document
}

func (r *reader) parse(data []byte, xml *xmlParser, known knownTiles) (*element, *syntaxError) {
	if err := tooManyValues(data); err != nil {
		return nil, err
	}
	body, err := decodeText(data)
	if err != nil {
		return nil, malformed(0, "the file's text cannot be decoded: %v", err)
	}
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
		return xml.parse(body)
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

// declaredEncoding finds the encoding in an XML declaration. Editors other than Tiled may write one that is not UTF-8.
var declaredEncoding = regexp.MustCompile(`(?i)^<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)

// decodeText returns a file's text. For plain UTF-8 it shares data's memory, since maps can be most of a build's.
func decodeText(data []byte) (string, error) {
	if len(data) == 0 || data[0] >= utf8.RuneSelf {
		return source.Text(data), nil
	}
	match := declaredEncoding.FindSubmatch(data[:min(len(data), 200)])
	if match == nil || bytes.HasPrefix(bytes.ToLower(match[1]), []byte("utf")) {
		return unsafe.String(unsafe.SliceData(data), len(data)), nil
	}
	declared, err := htmlindex.Get(string(match[1]))
	if err != nil {
		return "", err
	}
	return declared.NewDecoder().String(string(data))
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
	head := source.Text(data[:min(len(data), 4096)])
	has := func(key string) bool {
		quoted := `"` + key + `"`
		return strings.Contains(head, quoted) || bytes.Contains(data, []byte(quoted))
	}
	return len(data) == 0 || has("compressionlevel") || has("layers") && (has("infinite") || has("data") && has("height")) ||
		has("tilewidth") || has("tilelayer") || has("objectgroup") || has("template") && has("object")
}
