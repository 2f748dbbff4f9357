package fit

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"

	"tilebake/compiler/config"
	"tilebake/compiler/support/source"
)

// Additions are the entries that a plan adds to tilebake.json.
type Additions config.Quality

// AddTo returns a valid config with the entries in it, and every other byte as it was. For nil it returns
// the entries alone. They go first in their lists, where any entry of the user's wins over them.
func (a Additions) AddTo(file []byte) []byte {
	text := cmp.Or(source.Text(file), "{\n}\n")
	return encodeLike(file, prepend(prepend(text, "sounds", a.Sounds), "images", a.Images))
}

// oneLine writes an entry as people do, without the keys that it does not set.
func oneLine(entry any) string {
	text, _ := json.Marshal(entry, json.OmitZeroStructFields(true), // plain data cannot fail
		jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true), jsontext.AllowInvalidUTF8(true))
	return fmt.Sprintf("{ %s }", text[1:len(text)-1])
}

// prepend puts entries at the start of the list under a key of the config, and adds that list if there is none.
func prepend[E any](text, key string, entries []E) string {
	if len(entries) == 0 {
		return text
	}
	newline, indent := layoutOf(text)
	var lines []string
	for _, entry := range entries {
		lines = append(lines, newline+indent+indent+oneLine(entry))
	}
	added := strings.Join(lines, ",")

	decoder := jsontext.NewDecoder(strings.NewReader(text))
	_, _ = decoder.ReadToken() // the config has been parsed, so nothing here can fail
	comma := ""
	for decoder.PeekKind() == '"' {
		if name, _ := decoder.ReadToken(); name.String() == key {
			_, _ = decoder.ReadToken()
			start := decoder.InputOffset()
			if decoder.PeekKind() == ']' {
				return text[:start] + added + newline + indent + text[start:]
			}
			return text[:start] + added + "," + text[start:]
		}
		_ = decoder.SkipValue()
		comma = ","
	}
	end := decoder.InputOffset()
	return text[:end] + comma + newline + indent + `"` + key + `": [` + added + newline + indent + "]" + text[end:]
}

// layoutOf returns a config's line ending and one level of its indentation. A config on one line has neither.
func layoutOf(text string) (newline, indent string) {
	firstLine, rest, hasLines := strings.Cut(strings.TrimSpace(text), "\n")
	if !hasLines {
		return " ", ""
	}
	newline = "\n"
	if strings.HasSuffix(firstLine, "\r") {
		newline = "\r\n"
	}
	return newline, cmp.Or(rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))], "  ")
}

// encodeLike gives text the byte-order mark of a file, and so its encoding.
func encodeLike(file []byte, text string) []byte {
	encoding := unicode.UTF8
	switch {
	case bytes.HasPrefix(file, []byte("\xef\xbb\xbf")):
		encoding = unicode.UTF8BOM
	case bytes.HasPrefix(file, []byte("\xff\xfe")):
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte("\xfe\xff")):
		encoding = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	encoded, _ := encoding.NewEncoder().Bytes([]byte(text)) // these encodings can hold any text
	return encoded
}
