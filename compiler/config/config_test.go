package config

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

func parse(body string) (Config, diag.List) {
	return Parse(&diag.Text{Path: FileName, Body: source.Text([]byte(body))})
}

func TestParseFillsDefaultsAndCleansPaths(t *testing.T) {
	got, problems := parse("\ufeff" + `{
		"bundles": [{"name": "a", "path": "./"}, {"name": "b", "path": "..\\art\\"}],` + "\r\n" + `
		"exclude": ["./drafts/"], "atlas": {"extrude": 1},
		"contracts": [{"objects": [{"type": "t", "max": 0}], "objectProperties": {"t": {"a.b": "int"}}}]}`)
	want := Default()
	want.Bundles = []Bundle{{Name: "a", Path: "."}, {Name: "b", Path: "../art"}}
	want.Exclude, want.Atlas.Extrude = []string{"drafts"}, 1
	want.Contracts = []Contract{{
		Objects:          []Objects{{Type: "t", Max: new(0)}},
		ObjectProperties: map[string]map[string]string{"t": {"a.b": "int"}},
	}}
	if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(diag.Pos{})); diff != "" || problems != nil {
		t.Fatal(diff, problems)
	}
	if d := diag.New(diag.BadConfig, got.Bundles[1].At, "", "here"); d.Line != 2 || d.Column != 44 {
		t.Errorf("the second bundle is at %d:%d", d.Line, d.Column)
	}
}

func TestProblems(t *testing.T) {
	for body, want := range map[string]string{
		``:                           `0:0 not valid JSON: it ends too soon`,
		`{"ship": [`:                 `1:11 not valid JSON: it ends too soon`,
		"{\n<<<<<<< HEAD\n}":         `2:1 not valid JSON: it has merge-conflict markers`,
		"{\n // why\n}":              `2:2 not valid JSON: JSON has no comments`,
		`{"ship": [], "ship": []}`:   `1:14 not valid JSON: duplicate object member name`,
		strings.Repeat("[", 1e6):     `1:10001 not valid JSON: exceeded max depth`,
		`{"bundles": ["x"]}`:         `1:14 bundles[0] must be an object, in { }, with keys from name, path, url`,
		`{"version": 1,}`:            `1:15 not valid JSON: JSON allows no comma before } or ]`,
		`{"ship": ["a",]}`:           `1:15 not valid JSON: JSON allows no comma before } or ]`,
		"\ufeff{\"budget\": {}}":     `1:2 unknown key "budget"; did you mean "budgets"?`,
		`{"atlas": {"maxsize": 1}}`:  `1:12 unknown key "atlas.maxsize"; did you mean "maxSize"?`,
		`{"extrude": 1}`:             `1:2 unknown key "extrude"; did you mean to put it in "atlas"?`,
		`{"bundles": [{"dir": 1}]}`:  `1:15 unknown key "bundles[0].dir"; the keys here are name, path, url`,
		`{"version": 2, "new": 1}`:   `1:13 version is 2, which needs a newer tilebake`,
		`{"runtime": "HS2D"}`:        `1:13 runtime cannot be "HS2D"; did you mean "hs2d"?`,
		`{"runtime": null}`:          `1:13 runtime must be a string`,
		`{"ship": "a.png"}`:          `1:10 ship must be a list, in [ ]`,
		`{"ship": ["a[", "/b"]}`:     "1:11 ship[0] is not a valid glob: it has an empty or unmatched [ ] or { }\n1:17 ship[1] must be relative to the project's folder",
		`{"ship": ["!a"]}`:           `1:11 ship[0] starts with "!", but only a glob under "exclude" can be negated`,
		`{"exclude": ["a\\*"]}`:      `1:14 exclude[0] has a backslash: separate folders with "/"`,
		`{"bundles":[{"name":"a"}]}`: `1:13 bundles[0].path is missing or empty`,

		`{"bundles": [{"name": "a", "path": "C:\\a"}, {"name": "a", "path": "b"}]}`: "1:36 bundles[0].path must be relative to the project's folder\n1:55 bundles[1].name is the name of an earlier bundle",
		`{"atlas": {"maxSize": 4096, "extrude": 1.5, "powerOfTwo": 1}}`:             "1:23 atlas.maxSize must be at most 2048\n1:40 atlas.extrude must be a whole number\n1:59 atlas.powerOfTwo must be true or false",
		`{"atlas": {"keep": [{"tileset": "a", "tiles": [-1]}]}}`:                    `1:48 atlas.keep[0].tiles[0] must be at least 0`,
		`{"budgets": {"packageBytes": 0}}`:                                          `1:30 budgets.packageBytes must be at least 1`,
		`{"contracts": [{"layers": {"a": "tiles"}}]}`:                               `1:33 contracts[0].layers.a cannot be "tiles"; it is one of tilelayer, objectgroup, imagelayer, any`,
		`{"contracts": [{"objects": [{}, {"type": "a", "min": 2, "max": 1}]}]}`:     "1:29 contracts[0].objects[0] needs a type or a name\n1:64 contracts[0].objects[1].max must be at least 2",
		`{"contracts": [{"objectProperties": {"a": {"b": "flaot"}}}]}`:              `1:49 contracts[0].objectProperties.a.b cannot be "flaot"; did you mean "float"?`,
		`{"silence": [{"code": "bad-config"}]}`:                                     `1:23 silence[0].code names an error, and only warnings can be silenced`,
		`{"silence": [{"code": "contract-unsued"}]}`:                                `1:23 silence[0].code is not a known code; did you mean "contract-unused"?`,
	} {
		config, problems := parse(body)
		var got []string
		for _, d := range problems {
			got = append(got, fmt.Sprintf("%d:%d %s", d.Line, d.Column, d.Message))
		}
		if diff := cmp.Diff(want, strings.Join(got, "\n")); diff != "" {
			t.Errorf("%.80s: %s", body, diff)
		}
		if !cmp.Equal(config, Default()) {
			t.Errorf("%.80s: a broken config gave %+v", body, config)
		}
	}
}

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		glob, file string
		want       bool
	}{
		{"art", "art/a/b.png", true},
		{"**/drafts", "a/drafts/b.tmx", true},
		{".", "a/b.tmx", true},
		{"**/*.tsx", "../shared/a.tsx", true},
		{"../shared", "../shared/a.tsx", true},
		{"caf\u00e9", "cafe\u0301/a.tmx", true},
		{"*.png", "art/b.png", false},
		{"art", "artist/b.png", false},
	} {
		if got := Match([]string{c.glob}, c.file); got != c.want {
			t.Errorf("Match(%q, %q) = %v", c.glob, c.file, got)
		}
	}
}
