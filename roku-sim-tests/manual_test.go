package simtests

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// examples returns the manual's code in a language.
func examples(t *testing.T, language string) (blocks []string) {
	t.Helper()
	page, err := os.ReadFile("../docs/brightscript.md")
	must(t, err)
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("the manual has no %s", language)
	}
	return blocks
}

// The first example is a whole channel. The others run in place of its loop, and
// must print what their comments say.
func TestTheManualsExamplesRun(t *testing.T) {
	dir := myGame(t)
	result := compile(t, dir)
	blocks := examples(t, "brightscript")

	app := start(t, shipped(result), strings.Replace(blocks[0], "screen.SwapBuffers()", `screen.SwapBuffers() : print "drawn"`, 1))
	app.WaitFor("drawn")
	app.Press("back")
	output(t, app)

	setup, _, _ := strings.Cut(blocks[0], "    clock =")
	said := regexp.MustCompile(`(?m)print .* ' (.*)$`)
	for _, block := range blocks[1:] {
		var want []string
		for _, match := range said.FindAllStringSubmatch(block, -1) {
			want = append(want, match[1])
		}
		if diff := cmp.Diff(want, output(t, start(t, shipped(result), setup+block+"end sub\n"))); diff != "" {
			t.Errorf("%s\n%s", block, diff)
		}
	}
}
