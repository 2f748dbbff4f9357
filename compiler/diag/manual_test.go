package diag

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite docs/diagnostics.md")

const preface = `# Diagnostics

<!-- Written from the catalogue by: go test ./compiler/diag -update -->

Every problem has a code that never changes. An error stops the build. A warning fails only ` + "`check --strict`" + `, and [tilebake.json](config.md#silence) can silence it. [Checking](checking.md) shows how problems are printed.
`

func TestManualListsEveryCode(t *testing.T) {
	var want strings.Builder
	want.WriteString(preface)
	cell := strings.NewReplacer("|", `\|`, "*", `\*`, "<", `\<`)
	for _, section := range []struct {
		title   string
		entries []Entry
	}{{"Maps and files", mapCodes}, {"Config, budgets and contracts", ruleCodes}, {"Sprite sheets", spriteCodes}, {"Fonts", fontCodes}, {"Sounds", soundCodes}, {"Channel and output", channelCodes}} {
		fmt.Fprintf(&want, "\n## %s\n\n| Code | Severity | Meaning | Fix |\n|---|---|---|---|\n", section.title)
		for _, e := range section.entries {
			fmt.Fprintf(&want, "| `%s` | %s | %s | %s |\n", e.Code, e.Severity, cell.Replace(e.Meaning), cell.Replace(e.Fix))
		}
	}
	const name = "../../docs/diagnostics.md"
	if *update {
		if err := os.WriteFile(name, []byte(want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := os.ReadFile(name)
	if diff := cmp.Diff(want.String(), string(got)); diff != "" {
		t.Errorf("%s is stale; run go test ./compiler/diag -update\n%s", name, diff)
	}
}

func TestEveryCodeIsCompleteAndInOneSection(t *testing.T) {
	sections := slices.Concat(mapCodes, ruleCodes, spriteCodes, fontCodes, soundCodes, channelCodes)
	if len(sections) != len(Catalogue()) {
		t.Errorf("the sections have %d codes, and the catalogue %d", len(sections), len(Catalogue()))
	}
	wellFormed, seen := regexp.MustCompile(`^[a-z][a-z0-9-]*$`), map[Code]bool{}
	for _, e := range sections {
		if seen[e.Code] || !wellFormed.MatchString(string(e.Code)) || e.Severity == "" || e.Meaning == "" || e.Fix == "" {
			t.Errorf("repeated or incomplete: %+v", e)
		}
		seen[e.Code] = true
	}
}
