package device

import (
	"errors"
	"regexp"
	"strings"
)

// The ways in which talking to a device fails.
var (
	ErrUnreachable   = errors.New("the device is unreachable")
	ErrTimeout       = errors.New("the device timed out")
	ErrWrongPassword = errors.New("wrong password: the device wants the one that was set when developer mode was turned on")
	ErrDeveloperMode = errors.New("developer mode is off; to turn it on, press Home three times, Up twice, then Right, Left, Right, Left, Right")
	ErrUpdateDue     = errors.New("the device must check for an update first, under Settings > System > Software update")
	ErrCompile       = errors.New("the channel does not compile on the device")
	ErrRefused       = errors.New("the device refused")
	ErrUnknownReply  = errors.New("unknown reply")

	errHungUp = errors.New("the device closed the connection")
)

// masker returns a function that masks the passwords in what the device said.
func (c *Client) masker() func(text string) string {
	const chance = 8 // a shorter password, such as "1234", may be a part of other words
	var patterns []string
	for _, password := range []string{c.Password, c.SigningPassword} {
		if len(password) < chance && regexp.MustCompile(`^\w+$`).MatchString(password) {
			patterns = append(patterns, `\b`+password+`\b`)
		} else if password != "" {
			patterns = append(patterns, regexp.QuoteMeta(password))
		}
	}
	passwords, err := regexp.Compile(strings.Join(patterns, "|"))
	if err != nil || patterns == nil {
		return func(text string) string { return text }
	}
	passwords.Longest() // one password may begin with the other
	return func(text string) string { return passwords.ReplaceAllLiteralString(text, "****") }
}

// longestQuote is how many characters of one message of the device's are shown.
const longestQuote = 400

// clip shortens text. Mask it first, or the cut may leave a part of the password.
func clip(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}
