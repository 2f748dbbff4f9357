package truetype

import (
	"errors"
	"fmt"

	"tilebake/compiler/diag"
)

// The limits of one font, besides those that all fonts have.
const (
	maxSegments     = 1 << 22 // in all the glyphs that are drawn
	maxKerningSteps = 1 << 25 // a table can name the same pairs many times over
)

var (
	errCutShort   = errors.New("the font is cut short or damaged")
	errNoOutlines = errors.New(`the font has no outline for any of the characters; list some that it has under "characters"`)
)

type limitError struct {
	most int
	what string
}

func (e limitError) Error() string {
	return fmt.Sprintf("the font has more than the limit of %d %s", e.most, e.what)
}

func codeOf(err error) diag.Code {
	if _, isLimit := errors.AsType[limitError](err); isLimit {
		return diag.OverLimit
	}
	return diag.BadFont
}
