package message

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/width"

	"tilebake/compiler/diag"
)

// Text prints each cause once, in colour if w is a terminal that wants it.
func Text(w io.Writer, list diag.List, show Show) error {
	_, err := io.WriteString(w, render(list, show, palette(colored(w))))
	return err
}

// colored reports whether output to w should be in colour.
func colored(w io.Writer) bool {
	file, ok := w.(interface{ Fd() uintptr })
	return ok && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(file.Fd())) && enableColor(file.Fd())
}

// A palette paints if it is true.
type palette bool

const bold, dim, red, yellow = "1", "2", "1;31", "1;33"

func (p palette) paint(style, text string) string {
	if !p {
		return Safe(text)
	}
	return "\x1b[" + style + "m" + Safe(text) + "\x1b[0m"
}

func render(list diag.List, show Show, p palette) string {
	var out strings.Builder
	advised := map[string]bool{}
	for _, cause := range Fold(list) {
		d, accent := cause[0], yellow
		if d.Severity == diag.Error {
			accent = red
		}
		fmt.Fprintf(&out, "%s: %s: %s\n", p.paint(bold, Place(d, show)),
			p.paint(accent, fmt.Sprint(d.Severity, " ", d.Code)), Safe(d.Message))

		if before, rest, ok := excerpt(d); ok {
			number := strconv.Itoa(d.Line)
			fmt.Fprintf(&out, "  %s %s%s\n", p.paint(dim, number+" |"), before, rest)
			fmt.Fprintf(&out, "  %s %*s%s%s\n", p.paint(dim, strings.Repeat(" ", len(number))+" |"),
				columns(before), "", p.paint(accent, "^"), strings.TrimRight(" "+Safe(d.Where), " "))
		} else if d.Where != "" {
			fmt.Fprintf(&out, "  in %s\n", Safe(d.Where))
		}
		if repeats := cause.Repeats(show); repeats != "" {
			fmt.Fprintf(&out, "  %s\n", Safe(repeats))
		}
		if d.Fix != "" && !advised[d.Fix] {
			advised[d.Fix] = true
			fmt.Fprintf(&out, "  %s %s\n", p.paint(bold, "fix:"), Safe(d.Fix))
		}
	}
	return out.String()
}

// excerpt splits the source line at the diagnostic's column, and cuts both
// parts to fit a terminal.
func excerpt(d diag.Diagnostic) (before, rest string, ok bool) {
	const maxBefore, maxLine = 60, 110
	line := []rune(strings.ReplaceAll(d.Excerpt, "\t", " "))
	if d.Column < 1 || d.Column > len(line)+1 || strings.TrimSpace(d.Excerpt) == "" {
		return "", "", false
	}
	left, right := []rune(strings.TrimLeft(string(line[:d.Column-1]), " ")), line[d.Column-1:]
	if len(left) > maxBefore {
		left = append([]rune("…"), left[len(left)-maxBefore:]...)
	}
	if room := maxLine - len(left); len(right) > room {
		right = append(right[:room], '…')
	}
	return Safe(string(left)), Safe(string(right)), true
}

// columns is the width of text on a terminal.
func columns(text string) (n int) {
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n++
		}
		n++
	}
	return n
}
