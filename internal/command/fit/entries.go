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
	var sounds, images []string
	for _, entry := range a.Sounds {
		sounds = append(sounds, fmt.Sprintf(`{ "files": %s, %s }`, globList(entry.Files), soundSettings(entry)))
	}
	for _, entry := range a.Images {
		images = append(images, fmt.Sprintf(`{ "files": %s, "lossy": true }`, globList(entry.Files)))
	}
	return encodeLike(file, prepend(prepend(text, "sounds", sounds), "images", images))
}

func globList(globs []string) string {
	text, _ := json.Marshal(globs, jsontext.SpaceAfterComma(true), jsontext.AllowInvalidUTF8(true)) // strings cannot fail
	return string(text)
}

func soundSettings(sound config.Sound) string {
	text := fmt.Sprintf(`"to": %q`, sound.To)
	if sound.Kbps != 0 {
		text += fmt.Sprintf(`, "kbps": %d`, sound.Kbps)
	}
	if sound.Rate != 0 {
		text += fmt.Sprintf(`, "rate": %d`, sound.Rate)
	}
	if sound.Mono {
		text += `, "mono": true`
	}
	return text
}

// prepend puts entries at the start of the list under a key of the config, and adds that list if there is none.
func prepend(text, key string, entries []string) string {
	if len(entries) == 0 {
		return text
	}
	newline, indent := layoutOf(text)
	lineStart := newline + indent + indent
	added := lineStart + strings.Join(entries, ","+lineStart)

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
