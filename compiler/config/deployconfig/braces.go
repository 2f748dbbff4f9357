package deployconfig

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
)

// MaxChoices is the most paths that a glob's braces may stand for, as in roku-deploy.
const MaxChoices = 1000

var errChoices = errors.New("its braces stand for more than 1,000 paths")

// expandBraces lists the globs that {a,b} and {1..9} stand for. Other braces are plain characters.
func expandBraces(glob string) ([]string, error) {
	for open, c := range glob {
		if c != '{' {
			continue
		}
		choices, end := split(glob[open+1:], '{', ',', '}')
		if choices == nil {
			return nil, errors.New("a brace is never closed")
		} else if len(choices) == 1 {
			choices = Range(choices[0])
		}
		var all []string
		for _, choice := range choices {
			more, err := expandBraces(glob[:open] + choice + glob[open+1+end:])
			all = append(all, more...)
			if err != nil || len(all) > MaxChoices {
				return nil, cmp.Or(err, errChoices)
			}
		}
		if all != nil {
			return all, nil
		}
	}
	return []string{glob}, nil
}

// split takes the text after an opening bracket, and returns the parts of what
// the brackets hold and the offset after them. It returns nil if they never close.
func split(text string, open, separator, closing rune) (parts []string, end int) {
	depth, start := 0, 0
	for i, c := range text {
		switch {
		case c == open:
			depth++
		case c == closing && depth > 0:
			depth--
		case c == closing:
			return append(parts, text[start:i]), i + 1
		case c == separator && depth == 0:
			parts = append(parts, text[start:i])
			start = i + 1
		}
	}
	return nil, 0
}

var sequenceForm = regexp.MustCompile(`^(?:(-?\d{1,9})\.\.(-?\d{1,9})|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.-?(\d{1,9}))?$`)

// Range lists 1..9, 01..10, a..f or 0..8..2, and returns nil for anything else. It stops one item after MaxChoices.
func Range(text string) (items []string) {
	match := sequenceForm.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	from, _ := strconv.Atoi(match[1])
	to, _ := strconv.Atoi(match[2])
	step, _ := strconv.Atoi(match[5])
	format := "%d"
	if padded := func(n string) bool { return len(n) > 1 && n[0] == '0' }; padded(match[1]) || padded(match[2]) {
		format = fmt.Sprintf("%%0%dd", max(len(match[1]), len(match[2])))
	} else if match[3] != "" {
		from, to = int(match[3][0]), int(match[4][0])
		format = "%c"
	}
	step = max(step, 1)
	if to < from {
		step = -step
	}
	for i := range min((to-from)/step, MaxChoices) + 1 {
		items = append(items, fmt.Sprintf(format, from+i*step))
	}
	return items
}
