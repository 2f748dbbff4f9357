package source

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes a text file: UTF-8, or UTF-16 with a byte-order mark. The result has no such mark.
func Text(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // neither decoder ever fails
	return string(text)
}
