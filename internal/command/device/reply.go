package device

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A reply is a page from the installer. Its status is 200 on failure too, so its
// messages decide.
type reply struct {
	status   int
	page     string
	messages []pageMessage
}

type pageMessage struct {
	Type string `json:"type"` // success, info or error; empty on old firmware
	Text string `json:"text"`
}

func (c *Client) parseReply(r response) reply {
	page := string(r.body)
	messages, hide := findMessages(page), c.masker()
	for i := range messages {
		// Mask after each step, since a password may itself hold an entity or a run of spaces.
		text := hide(html.UnescapeString(hide(messages[i].Text)))
		messages[i].Text = hide(strings.Join(strings.Fields(text), " "))
	}
	return reply{r.status, page, messages}
}

// findMessages reads a page's messages, in any of the forms that firmware has
// used. If there are none, all the page's words are one message.
func findMessages(page string) (messages []pageMessage) {
	const quoted = `'((?:[^'\\]|\\.)*)'`
	matches := func(pattern string) [][]string { return regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) }

	for _, match := range matches(`JSON\.parse\('(.*?)'\)\s*(?:[;<\n]|$)`) {
		var params struct {
			Messages []pageMessage `json:"messages"`
		}
		for _, text := range []string{unescapeScript(match[1]), match[1]} {
			if json.Unmarshal([]byte(text), &params, jsontext.AllowInvalidUTF8(true)) == nil {
				messages = append(messages, params.Messages...)
				break
			}
		}
	}
	if len(messages) == 0 {
		for _, match := range matches(`Shell\.create\('Roku\.Message'\)\s*\.trigger\('[\w ]+',\s*'(\w+)'\)\s*\.trigger\('[\w ]+',\s*` + quoted) {
			messages = append(messages, pageMessage{match[1], unescapeScript(match[2])})
		}
	}
	// Old firmware has only this form, and the pages that sign and rekey still give their verdict in it.
	for _, match := range matches(`(?is)<font color="red">(.*?)</font>`) {
		messages = append(messages, pageMessage{Text: match[1]})
	}
	if len(messages) > 0 {
		return messages
	}
	return []pageMessage{{Text: regexp.MustCompile(`(?is)<script.*?</script>|<style.*?</style>|<[^>]*>`).ReplaceAllString(page, " ")}}
}

// unescapeScript undoes the escapes that a JavaScript string in single quotes needs.
func unescapeScript(text string) string {
	return strings.NewReplacer(`\\`, `\`, `\'`, `'`).Replace(text)
}

func (r reply) says(phrase string) bool {
	return slices.ContainsFunc(r.messages, func(m pageMessage) bool { return m.says(phrase) })
}

func (m pageMessage) says(phrase string) bool {
	return strings.Contains(strings.ToLower(m.Text), strings.ToLower(phrase))
}

func (r reply) failed() bool { return slices.ContainsFunc(r.messages, pageMessage.isFailure) }

func (m pageMessage) isFailure() bool {
	return m.says("Install Failure") || m.says("Delete Failed") || strings.HasPrefix(m.Text, "Failed:") || strings.EqualFold(m.Type, "error")
}

// explain adds the device's own words to an error: a few messages, failures first.
func (r reply) explain(err error) error {
	const most = 4
	var words []string
	others := slices.DeleteFunc(slices.Clone(r.messages), pageMessage.isFailure)
	failures := slices.DeleteFunc(slices.Clone(r.messages), func(m pageMessage) bool { return !m.isFailure() })
	for _, m := range slices.Concat(failures, others) {
		quote := `"` + clip(m.Text, longestQuote) + `"`
		if m.Text == "" || slices.Contains(words, quote) {
			continue
		}
		if len(words) == most {
			words = append(words, "and more")
			break
		}
		words = append(words, quote)
	}
	if words == nil {
		return err
	}
	return fmt.Errorf("%w. It said: %s", err, strings.Join(words, " "))
}

func (r reply) unknown() error {
	return r.explain(fmt.Errorf("%w from the device (HTTP %d), so tilebake cannot tell what it did", ErrUnknownReply, r.status))
}
