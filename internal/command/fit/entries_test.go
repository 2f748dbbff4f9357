package fit

import (
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tilebake/compiler/config"
)

func TestEntriesAreAddedAndTheRestStaysAsTyped(t *testing.T) {
	additions := Additions{Sounds: []config.Sound{{Files: []string{`é "a".wav`}, To: config.MP3, Kbps: 48, Rate: 32000, Mono: true}}}
	const entry = `{ "files": ["é \"a\".wav"], "to": "mp3", "kbps": 48, "rate": 32000, "mono": true }`
	utf16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	for before, want := range map[string]string{
		"":                                      "{\n  \"sounds\": [\n    " + entry + "\n  ]\n}\n",
		`{"version":1}`:                         `{"version":1, "sounds": [ ` + entry + ` ]}`,
		"\ufeff{\r\n\t\"ship\" : []\r\n}":       "\ufeff{\r\n\t\"ship\" : [],\r\n\t\"sounds\": [\r\n\t\t" + entry + "\r\n\t]\r\n}",
		"{\n    \"sounds\": []\n}":              "{\n    \"sounds\": [\n        " + entry + "\n    ]\n}",
		"{\n \"sounds\": [\n  {}\n ]\n}\n":      "{\n \"sounds\": [\n  " + entry + ",\n  {}\n ]\n}\n",
		`{"a":{"sounds":[]},"\u0073ounds":[1]}`: `{"a":{"sounds":[]},"\u0073ounds":[ ` + entry + `,1]}`,
		utf16("{}"):                             utf16(`{ "sounds": [ ` + entry + ` ]}`),
	} {
		if got := string(additions.AddTo([]byte(before))); got != want {
			t.Errorf("%q became\n%q, want\n%q", before, got, want)
		}
	}
}
