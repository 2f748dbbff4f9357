package config

import "testing"

func TestRangesInGlobs(t *testing.T) {
	for _, c := range []struct {
		glob, file string
		want       bool
	}{
		{"**/note{1..12}.txt", "a/note12.txt", true},
		{"**/note{1..12}.txt", "a/note13.txt", false},
		{"level-{08..10}", "level-09/a.png", true},
		{"{a..c}{1..9..2}", "b3", true},
		{"{a..c}{1..9..2}", "b4", false},
		{"{x,y{1..3}}", "y2", true},
		{"../art/{1..3}", "../art/2", true},
		{"note{1..3}", "note1..3", true},
		{"[{1..3}]", "2", false},
	} {
		if Match([]string{c.glob}, c.file) != c.want {
			t.Errorf("%s matches %s: %t", c.glob, c.file, !c.want)
		}
	}
	if IndexGlobs([]string{"cave{9..11}"}).Tilesets("cave10") == nil || !hasLongRange("{1..1001}") || hasLongRange("{1..1000}") {
		t.Error("ranges are misread")
	}
}
