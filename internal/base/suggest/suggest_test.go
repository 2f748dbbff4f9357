package suggest

import "testing"

func TestNearest(t *testing.T) {
	candidates := []string{"name", "terrain", "terrains", "x", "budgets", "run", "exit", "lift"}
	for word, want := range map[string]string{
		"naem": "name", "TERRAIN": "terrain", "terain": "terrain", "terrainss": "terrains", "budget": "budgets",
		"X": "x", "y": "", "": "", "ground": "", "name": "", "rnu": "run", "lfit": "lift",
	} {
		if got, ok := Nearest(word, candidates); got != want || ok != (want != "") {
			t.Errorf("Nearest(%q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}
