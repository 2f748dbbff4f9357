package report

import (
	"bytes"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/klauspost/compress/flate"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/rules"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/message"
)

//go:embed page
var assets embed.FS

func (p *page) render() ([]byte, error) {
	t, err := template.New("page.html").Funcs(template.FuncMap{
		"bytes":    channel.Size,
		"hosted":   bundle.HostedBytes,
		"memory":   rules.Memory,
		"count":    message.Count,
		"summary":  message.Summary,
		"safe":     message.Safe,
		"plain":    plain,
		"headline": headline,
		"place":    func(d diag.Diagnostic) string { return message.Safe(message.Place(d, p.show)) },
		"percent":  func(part, whole int) string { return fmt.Sprintf("%.3g", min(100, 100*float64(part)/float64(whole))) },
		"css":      include[template.CSS],
		"js":       include[template.JS],
	}).ParseFS(assets, "page/*.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, p)
	return out.Bytes(), err
}

func include[T ~string](names ...string) (all T, err error) {
	for _, name := range names {
		text, err := assets.ReadFile("page/" + name)
		if err != nil {
			return "", err
		}
		all += T(text)
	}
	return all, nil
}

var quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// plain gives the names in a message as they were typed, without the escapes that a terminal gets.
func plain(text string) string {
	return message.Safe(quoted.ReplaceAllStringFunc(text, func(name string) string {
		if typed, err := strconv.Unquote(name); err == nil && strings.Contains(name, `\`) {
			return "“" + typed + "”"
		}
		return name
	}))
}

// headline is a problem's message, less a list of sizes that the size map shows better.
func headline(d diag.Diagnostic) string {
	if d.Code == diag.PackageOverBudget {
		d.Message, _, _ = strings.Cut(d.Message, ";")
	}
	return plain(d.Message)
}

// pack gives deflated JSON in base64, which costs few bytes, and costs the browser nothing until it is needed.
func pack(value any) string {
	// The compiler lets no number through that JSON lacks, and memory takes any write.
	text, _ := json.Marshal(value, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	var packed bytes.Buffer
	_ = flate.StatelessDeflate(&packed, text, true, nil)
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// IsOurs reports whether a page is a report, and so may be replaced by the next.
func IsOurs(page []byte) bool {
	return bytes.Contains(page[:min(len(page), 512)], []byte(`<meta name="generator" content="tilebake report">`))
}
