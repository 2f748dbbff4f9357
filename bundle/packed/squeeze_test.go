package packed

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSqueezeLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		words := make([]string, 1+random.IntN(40))
		letters := 1 + random.IntN('~'-' '+1)
		for i := range words {
			for range 1 + random.IntN(6) {
				words[i] += string(rune(' ' + random.IntN(letters)))
			}
		}
		var text string
		for range random.IntN(300) {
			text += strings.Repeat(words[random.IntN(len(words))], random.IntN(9)) + "\n"[:random.IntN(2)]
		}
		data := squeeze(nil, []byte(text))
		if got := string(Unsqueeze(data)); got != text || len(data) > len(text)+2+3*maxRules || strings.ContainsAny(string(data), "\x00\r") {
			t.Fatalf("%q became %q, and then %q", text, data, got)
		}
	}
}

func TestEmptyCellsCostNextToNothing(t *testing.T) {
	if size := len(squeeze(nil, []byte(strings.Repeat("0000", 1<<18)))); size > 100 {
		t.Errorf("%d bytes", size)
	}
}
