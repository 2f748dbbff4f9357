package brs

import (
	"strings"
	"testing"
)

func translated(line string) string {
	m := macros{map[string]string{}, map[string]inlineFunction{}}
	m.declare(`
const SLACK = 0.01# ' a comment
inline function Hs2dTwice(x as Integer) as Integer
    return x * 2
end function
inline function Hs2dClamped(x as Integer, most as Integer) as Integer
    least = Hs2dTwice(x)
    if least > most then least = most ' a comment
    return least
end function
inline function Hs2dAbove(x as Integer) as Integer
    least = x
    more = Hs2dClamped(1, 2)
    return least + more
end function
inline sub Hs2dPlace(into as Object, x as Integer)
    into.Append({ x: x })
end sub`)
	return strings.TrimSpace(string(m.translate(nil, line)))
}

func TestSourceIsTranslated(t *testing.T) {
	for _, line := range [][2]string{
		{`sub Hs2dOne(level as Object, x as Double) ' x`, `sub Hs2dOne(level_ as Object, x_ as Double)`},
		{`level.x = { x: x# + 1d20, "it's x": SLACK }`, `level_.x = { x: x_# + 1d20, "it's x": 0.01# }`},
		{`const GONE = 1`, ``},
		{"if a then\nb = {\nc: 1\n\n\"d\": 2\n}", "if a_\nb_ = {\nc: 1,\n\"d\": 2\n}"},
		{`if Hs2dTwice(a + Hs2dTwice(b[0])) > 1 then print "Hs2dTwice(a)"`, `if ((a_ + (b_[0] * 2)) * 2) > 1 then print "Hs2dTwice(a)"`},
		{`least = Hs2dClamped(least, Hs2dMin(1, 2))`, "least_0_ = (least_ * 2)\nif least_0_ > (Hs2dMin(1, 2)) then least_0_ = (Hs2dMin(1, 2))\nleast_ = least_0_"},
		{`a = Hs2dAbove(b)`, "least_0_ = b_\nleast_1_ = (1 * 2)\nif least_1_ > 2 then least_1_ = 2\nmore_0_ = least_1_\na_ = (least_0_ + more_0_)"},
		{`Hs2dPlace(m, 1)`, `m.Append({ x: 1 })`},
	} {
		if got := translated(line[0]); got != line[1] {
			t.Errorf("got %s, want %s", got, line[1])
		}
	}
}

func TestACallThatCannotBeInlinedIsRefused(t *testing.T) {
	for _, line := range []string{`if x > 0 then Hs2dPlace(m, x)`, `x = 1 + Hs2dClamped(x, 1)`, `x = Hs2dTwice(1, 2)`} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%s was translated", line)
				}
			}()
			translated(line)
		}()
	}
}
