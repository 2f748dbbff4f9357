package tmx

import (
	"testing"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/diag"
)

func FuzzJSONIsValidAsTheLibraryFindsIt(f *testing.F) {
	for _, inside := range []string{
		``, ` `, `0`, `00`, `01`, `1,`, `,1`, `1,,2`, `1 2`, "1 ,\n2\t", `-1`, `-`, `1.`, `1.5e+3`, `+1`, `1]`, `true`, `tru`, `nulll`, `[],{}`, `[}`,
		`"a"`, `"\u00e9\n"`, `"\x"`, `"\ud800"`, "\"\t\"", `"\"`, `{"a":1,"a":2}`, `{"a"}`, `{"a":}`, `{1:2}`, `{"a":1,}`, "1\x00",
	} {
		f.Add(`{"data":[` + inside + `]}`)
		f.Add(`[` + inside + `]`)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, err := parseJSON(text, 0, knownTiles{}, func(*value) *element { return nil })
		if want := jsontext.Value(text).IsValid(jsontext.AllowDuplicateNames(true)); utf8.ValidString(text) && (err == nil) != want && (err == nil || err.code != diag.OverLimit) {
			t.Errorf("valid is %v, but the error is %v", want, err)
		}
	})
}
