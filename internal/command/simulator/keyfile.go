package simulator

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"tilebake/internal/base/suggest"
)

// MaxFrames is the length of the longest run: a day of game time.
const MaxFrames = 24 * 60 * 60 * 60

// A KeyFile says what to do in which frame of a run.
type KeyFile struct {
	Name  string // as the user knows it
	Steps []Step // in the order of their frames
}

// A Step is a line of a key file. A press is two steps: down, and up in the next frame.
type Step struct {
	Line     int
	Frame    int
	Action   string // "down", "up", "screenshot" or "expect"
	Argument string // the engine's name for a key, a file's name, or some text
}

// keyNames are those of ECP's keys that a channel can get, and Home, which ends it.
func keyNames() []string {
	return strings.Fields("up down left right select back play rev fwd info instantreplay backspace enter home " +
		"a b playonly stop channelup channeldown red green yellow blue exit")
}

var stepPattern = regexp.MustCompile(`^(\d+)\s+(\S+)\s*(.*)$`)

// ParseKeyFile reads a key file's text. It returns a problem for each line that is wrong.
func ParseKeyFile(name, text string) (file KeyFile, problems []error) {
	file.Name = name
	for i, line := range regexp.MustCompile(`\r\n|\r|\n`).Split(text, -1) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		step, err := parseStep(line)
		if err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: error: %w", name, i+1, err))
			continue
		}
		step.Line = i + 1
		if step.Action == "press" {
			step.Action = "down"
			file.Steps = append(file.Steps, step)
			step.Action = "up"
			step.Frame++
		}
		file.Steps = append(file.Steps, step)
	}
	slices.SortStableFunc(file.Steps, func(a, b Step) int { return cmp.Compare(a.Frame, b.Frame) })
	return file, problems
}

func parseStep(line string) (step Step, err error) {
	parts := stepPattern.FindStringSubmatch(line)
	if parts == nil {
		return step, errors.New(`a line is a frame's number and then what to do, such as "30 press select"`)
	}
	step = Step{Action: strings.ToLower(parts[2]), Argument: parts[3]}
	if step.Frame, err = strconv.Atoi(parts[1]); err != nil || step.Frame >= MaxFrames {
		return step, fmt.Errorf("a run has at most %d frames", MaxFrames)
	}
	actions := []string{"down", "up", "press", "screenshot", "expect"}
	switch {
	case !slices.Contains(actions, step.Action):
		err = fmt.Errorf("%q is not one of %s", parts[2], strings.Join(actions, ", "))
	case step.Action == "expect" && step.Argument == "":
		err = errors.New("expect needs some text")
	case step.Action == "screenshot" && !strings.EqualFold(path.Ext(step.Argument), ".png"):
		err = errors.New("screenshot needs the name of a .png file")
	case step.Action == "screenshot":
		step.Argument = strings.ReplaceAll(step.Argument, `\`, "/")
	case step.Action != "expect":
		step.Argument, err = parseKey(step.Argument)
	}
	return step, err
}

// parseKey returns the engine's name for a key. As in ECP, Lit_ types a character, which may be URL-encoded.
func parseKey(name string) (string, error) {
	const literal = "lit_"
	lower := strings.ToLower(name)
	if slices.Contains(keyNames(), lower) {
		return lower, nil
	}
	if strings.HasPrefix(lower, literal) {
		character, err := url.PathUnescape(name[len(literal):])
		if err == nil && len(utf16.Encode([]rune(character))) == 1 {
			return literal + character, nil
		}
	}
	if lower == "ok" {
		return "", errors.New(`the OK key is named "select"`)
	}
	return "", fmt.Errorf("%q is not a key of the remote%s", name, suggest.DidYouMean(name, keyNames()))
}

// Frames returns the length of a run that takes every step.
func (f KeyFile) Frames() int {
	if len(f.Steps) == 0 {
		return 0
	}
	return f.Steps[len(f.Steps)-1].Frame + 1
}
