package script

import (
	"testing"

	"tilebake/compiler/diag"
)

func FuzzRead(f *testing.F) {
	f.Add("sub A()\nx = a.b(\"c\"\"\", [\"d\"], { e: \"f\" }).g(1) ' h\nx.y = x\nend sub")
	f.Add(`.a("`)
	f.Add(`a.b({c}, ]`)
	f.Fuzz(func(t *testing.T, code string) {
		game := NewGame()
		game.Read(&diag.Text{Body: code}, Tokenize(code))
		for _, call := range game.Calls {
			game.IsCalledOn(call, "b")
			for _, argument := range call.Arguments {
				field, _ := argument.Field("c")
				for _, literal := range append(argument.Literals(), field.Literals()...) {
					if code[literal.At.Offset-1] != '"' {
						t.Errorf("%q is not at %d", literal.Value, literal.At.Offset)
					}
				}
			}
		}
	})
}
