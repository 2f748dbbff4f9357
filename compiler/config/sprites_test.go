package config

import (
	"strings"
	"testing"

	"tilebake/schemas/schematest"
)

func TestSpriteEntries(t *testing.T) {
	validate := schematest.Validator(t, schemaName)
	for entry, want := range map[string]string{
		`"frame": [8, 9], "margin": 1, "spacing": 2, "pivot": [-4, 0]`:                          "",
		`"clips": {"a": {"frames": [0, "b.png"], "ms": [1, 2], "loop": false}, "b": {"ms": 5}}`: "",
		`"folders": ["a/*"], "layers": ["body"], "clips": {"a": {"row": 0, "count": 2}}`:        "",
		`"layout": "a.json"`: "",

		`"folders": []`:                             "folders is empty",
		`"layers": []`:                              "layers is empty",
		`"layout": ""`:                              "layout is missing or empty",
		`"layout": "a.json", "frame": [1, 1]`:       `frame cannot be used with "layout"`,
		`"clips": {"a": {"row": 0, "frames": [1]}}`: `frames cannot be used with "row"`,
		`"clips": {"a": {"count": 2}}`:              `needs a "row"`,
		`"clips": {"a": {"row": 0, "count": 0}}`:    "count must be at least 1",
		`"frame": [8]`:                              "frame must be [width, height]",
		`"frame": []`:                               "frame must be [width, height]",
		`"frame": [8, 0]`:                           "frame[1] must be at least 1",
		`"pivot": [0.5, 1]`:                         "pivot[0] must be a whole number",
		`"frame": [8, 8], "margin": -1`:             "margin must be at least 0",
		`"clips": {"": {}}`:                         "needs a name",
		`"clips": {"a": {"frames": []}}`:            "frames is empty",
		`"clips": {"a": {"frames": [-1]}}`:          "frames[0] must be a number from 0",
		`"clips": {"a": {"frames": [""]}}`:          "frames[0] must be a number from 0",
		`"clips": {"a": {"frames": [{}]}}`:          "must be a frame's number or its name",
		`"clips": {"a": {"ms": 0}}`:                 "a.ms must be at least 1",
		`"clips": {"a": {"ms": [1, 3600001]}}`:      "ms[1] must be at most",
		`"clips": {"a": {"ms": "fast"}}`:            "must be a whole number, or a list of them",
		`"clips": {"a": {"loops": true}}`:           `did you mean "loop"`,
	} {
		body := `{"sprites": [{"files": ["a.png"], ` + entry + `}]}`
		_, problems := parse(body)
		if want == "" && problems != nil || want != "" && (len(problems) != 1 || !strings.Contains(problems[0].Message, want)) {
			t.Errorf("%s: got %v, want %q", entry, problems, want)
		}
		if err := validate([]byte(body)); (err == nil) != (want == "") {
			t.Errorf("%s: the schema says %v", entry, err)
		}
	}
}
