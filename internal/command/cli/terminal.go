package cli

import (
	"io"

	"golang.org/x/term"
)

// terminal returns the descriptor of a stream that is a terminal.
func terminal(stream any) (fd int, ok bool) {
	file, ok := stream.(interface{ Fd() uintptr })
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

// attended reports whether there is a terminal on which to ask the user.
func (s *session) attended() bool {
	_, typed := terminal(s.stdin)
	_, visible := terminal(s.stderr)
	return typed && visible
}

// ask returns "" if there is no terminal to ask on, or if the user gives up.
func (s *session) ask(prompt string, echo bool) string {
	if !s.attended() {
		return ""
	}
	fd, _ := terminal(s.stdin)
	before, err := term.MakeRaw(fd) // before the prompt, so that nothing typed is echoed
	if err != nil {
		return ""
	}
	defer term.Restore(fd, before) //nolint:errcheck // there is nothing else to try
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{s.stdin, s.stderr}, prompt)
	if echo {
		answer, _ := editor.ReadLine()
		return answer
	}
	answer, _ := editor.ReadPassword(prompt)
	return answer
}
