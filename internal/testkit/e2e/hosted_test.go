//go:build unix

package e2e

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"tilebake/internal/testkit/devicetest"
)

const publicURL = "https://example.com/my-game/"

func hostedGame() tree {
	return game().plus(tree{"tilebake.json": `{"bundles": [{"name": "world", "path": "asset-bundles/world", "url": "` + publicURL + `"}]}`})
}

// firstDownload returns the address of the first index that a zip would ask for.
func (sh *shell) firstDownload(zip string) string {
	sh.Helper()
	tables := strings.ReplaceAll(sh.unzip(zip)["source/tilebake/tables.brs"], `""`, `"`)
	found := regexp.MustCompile(`"url":"(.*?)","indexes":\[\["(.*?)"`).FindStringSubmatch(tables)
	if found == nil {
		sh.Fatal("nothing is hosted:\n", tables)
	}
	return found[1] + found[2]
}

// isServed fetches only from this machine.
func (sh *shell) isServed(address string) bool {
	sh.Helper()
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		sh.Fatal("the channel would download", address)
	}
	status, _ := sh.get(address, "")
	return status == http.StatusOK
}

func TestSideloadAsksForAnUpload(t *testing.T) {
	sh, roku := newShell(t, hostedGame()), devicetest.New(t, password)
	sh.contains(sh.exec(0, binary, on(roku, "sideload")...).stderr, "in build/preview/hosted")
	sh.read("build/preview/hosted/" + strings.TrimPrefix(sh.firstDownload(string(roku.Uploads()[0])), publicURL))
}

func TestSideloadWatchServesHostedFiles(t *testing.T) {
	sh, roku := newShell(t, hostedGame()), devicetest.New(t, password)
	watch := sh.start(on(roku, "sideload", "--watch")...)
	watch.await("Installed")
	sh.write(tree{"asset-bundles/world/new.txt": "new"})
	watch.await("Installed")
	before, after := sh.firstDownload(string(roku.Uploads()[0])), sh.firstDownload(string(roku.Uploads()[1]))
	folder := after[:strings.LastIndex(after, "/")+1]
	if before == after || !sh.isServed(before) || !sh.isServed(after) || sh.isServed(folder) || sh.isServed(folder+"../manifest") {
		t.Errorf("only %s and %s should be served", before, after)
	}
	watch.interrupt(0)
	sh.same(hostedGame().plus(tree{"asset-bundles/world/new.txt": "new"}), sh.tree("."))
}
