// Package suggest finds what a mistyped name was meant to be.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Longer text is not a name, and comparing it would take quadratic time.
const maxLength = 200

// Nearest returns the first of the candidates closest to word, if any is close
// enough to be a slip. Letter case costs nothing.
func Nearest(word string, candidates []string) (nearest string, ok bool) {
	limit := max(min(len(word)/2, 2), len(word)/5)
	for _, candidate := range candidates {
		if candidate == word || len(word) > maxLength || max(len(candidate)-len(word), len(word)-len(candidate)) > limit {
			continue
		}
		if distance := slips(strings.ToLower(word), strings.ToLower(candidate)); distance <= limit {
			nearest = candidate
			ok = true
			limit = distance - 1
		}
	}
	return nearest, ok
}

// slips counts the edits between two words. If they differ only by a swap of two neighbouring letters, that is one.
func slips(a, b string) int {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] && a[i] == b[i+1] && a[i+1] == b[i] && a[:i] == b[:i] && a[i+2:] == b[i+2:] {
			return 1
		}
	}
	return levenshtein.ComputeDistance(a, b)
}

// DidYouMean is the end of a message: `; did you mean "x"?`, or nothing.
func DidYouMean(word string, candidates []string) string {
	if nearest, ok := Nearest(word, candidates); ok {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}
