package deployconfig

import (
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/dlclark/regexp2/v2"

	"tilebake/compiler/support/source"
)

// A Pattern is a glob without braces. Its base is the file or folder that it names before its first wildcard.
type Pattern struct {
	Base      string // in the letter case of the disk
	TypedBase string // in that of the glob, which the zip keeps
	Depth     int    // how far below Base it can match; 0 if it names one file

	rest *regexp2.Regexp // matches paths below Base; Go's regexp lacks the lookahead that !(a) needs
}

// AnyDepth is the Depth of a pattern with "**".
const AnyDepth = 64

func newPattern(root, glob string, negated bool) (Pattern, error) {
	magic := strings.IndexAny(glob, "*?[(")
	if magic < 0 {
		return Pattern{TypedBase: Resolve(root, glob)}, nil
	}
	slash := strings.LastIndexByte(glob[:magic], '/') + 1
	rest := path.Clean(glob[slash:])
	p := Pattern{TypedBase: Resolve(root, glob[:slash]), Depth: strings.Count(rest, "/") + 1}
	if strings.Contains(rest, "**") {
		p.Depth = AnyDepth
	}
	expression, err := regexp2.Compile(`(?s)^(?:` + translator{negated}.translate(rest, "") + `)\z`)
	if err == nil {
		expression.MatchTimeout = time.Second
		p.rest = expression
	}
	return p, err
}

// Matches reports whether the pattern names a file.
func (p Pattern) Matches(name string) bool {
	below, ok := source.Within(p.Base, name)
	if !ok || p.rest == nil || below == "." {
		return p.rest == nil && name == p.Base
	}
	matched, _ := p.rest.MatchString(below)
	return matched
}

// A translator turns a glob into the regular expression that it is to picomatch,
// the library behind roku-deploy. It leaves out the rules for dotfiles, which never ship.
type translator struct{ negated bool }

// translate takes a whole glob, or one choice of a group and the text after that group.
func (t translator) translate(glob, after string) string {
	var out strings.Builder
	for at := 0; at < len(glob); {
		expression, length := t.next(glob[:at], glob[at:], after)
		out.WriteString(expression)
		at += length
	}
	return out.String()
}

func (t translator) next(before, text, after string) (expression string, length int) {
	if expression, length := t.group(text, after); length > 0 {
		return expression, length
	}
	startsName := before == "" || strings.HasSuffix(before, "/")
	switch {
	case startsName && strings.HasPrefix(text, "**/"):
		return `(?:.*/)?`, 3
	case startsName && text == "**":
		return `.*`, 2
	case text == "/**" && !strings.HasSuffix(before, "*"):
		return `(?:/.*)?`, 3
	case text[0] == '*':
		return `[^/]*`, 1
	case text[0] == '?' && strings.HasSuffix(before, ")"), text[0] == '+' && strings.TrimRight(before, ")]") != before, text[0] == '|':
		return text[:1], 1
	case text[0] == '?':
		return `[^/]`, 1
	case text[0] == '[':
		if class := classForm.FindString(text); class != "" {
			return t.class(class), len(class)
		}
	}
	return regexp.QuoteMeta(text[:1]), 1
}

var groupStart = regexp.MustCompile(`^[@!?*+]?\(`)

// group translates (a|b), and the same after one of @ ! ? * +.
func (t translator) group(text, after string) (expression string, length int) {
	start := groupStart.FindString(text)
	if start == "" {
		return "", 0
	}
	choices, end := split(text[len(start):], '(', '|', ')')
	if choices == nil {
		return "", 0
	}
	length = len(start) + end
	inner, after := text[len(start):length-1], text[length:]+after
	for i, choice := range choices {
		choices[i] = t.translate(choice, ")"+after)
	}
	expression = "(?:" + strings.Join(choices, "|") + ")"
	switch {
	case start != "!(":
		return expression + strings.Trim(start, "@("), length
	case strings.Trim(after, ")") == "":
		expression += `\z`
	case strings.Contains(inner, "*") && after == path.Ext(after):
		expression += t.translate(after, "")
	}
	// Anywhere else, !(a) refuses all that starts with a.
	return "(?:(?!" + expression + ")[^/]*)", length
}

var classForm = regexp.MustCompile(`^\[\^?\]?(?:\[:[a-z]+:\]|[^\]])+\]`)

var namedClasses = strings.NewReplacer(
	"[:alnum:]", "a-zA-Z0-9", "[:alpha:]", "a-zA-Z", "[:digit:]", "0-9", "[:lower:]", "a-z", "[:upper:]", "A-Z",
	"[:space:]", `\s`, "[:blank:]", ` \t`, "[:word:]", "a-zA-Z0-9_", "[:xdigit:]", "a-fA-F0-9", "[:punct:]", `!-.:-@\[-`+"`{-~",
	"[", `\[`, "]", `\]`)

// class translates [abc], which also stands for itself unless it is plainly a class.
func (t translator) class(text string) string {
	inner := text[1 : len(text)-1]
	if inner[0] == '!' && !t.negated { // in a negated glob, roku-deploy takes this "!" for one of the class's characters
		inner = "^" + inner[1:]
	}
	class := "(?:(?!/)[" + namedClasses.Replace(inner) + "])"
	if strings.ContainsAny(inner, "-*+?.^${}(|)[]") {
		return class
	}
	return "(?:" + class + "|" + regexp.QuoteMeta(text) + ")"
}
