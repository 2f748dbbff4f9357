//go:build unix

package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestACacheInsideTheProjectNeverShips(t *testing.T) {
	both := newShell(t, oneLevel().under("maps").plus(game().plus(tree{"rokudeploy.json": `{"files": ["**/*"]}`}).under("channel")))
	for _, sh := range []*shell{both.cd("maps"), both.cd("channel")} {
		cached := sh.with("TILEBAKE_CACHE=" + sh.path("ci-cache"))
		cached.ok("package")
		if len(sh.tree("ci-cache")) == 0 {
			t.Fatal("nothing was cached")
		}
		want := sh.unzip(sh.read("build/channel.zip"))
		for _, again := range []*shell{cached, sh.with("TILEBAKE_CACHE=off")} {
			again.ok("package")
			sh.same(want, sh.unzip(sh.read("build/channel.zip")))
		}
	}
}

func TestWatchFollowsAChannelFileThatALevelNames(t *testing.T) {
	naming := strings.Replace(level("tiles.tsx", "1"), "<tileset", `<properties><property name="a" type="file" value="../../images/a.txt"/></properties><tileset`, 1)
	sh := newShell(t, game().plus(tree{"asset-bundles/world/two.tmx": naming, "images/a.txt": "a"}))
	watch := sh.start("build", "--watch")
	watch.await("Watching")
	sh.write(tree{"asset-bundles/world/two.tmx": naming + "\n"})
	watch.await("Built")
	must(t, os.Remove(sh.path("images/a.txt")))
	watch.await("a.txt")
	watch.interrupt(0)
}
