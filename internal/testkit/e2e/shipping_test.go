//go:build unix

package e2e

import (
	"image/color"
	"math/rand/v2"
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

func TestAChannelWithNoBundleIsNoLargerThanRokuDeploys(t *testing.T) {
	// Like an MP3, this deflates by a hundredth, and only for a deflater that tries.
	random, music := rand.New(rand.NewPCG(1, 2)), make([]byte, 300_000)
	for i := range music {
		music[i] = byte(random.IntN(235))
	}
	sh := newShell(t, tree{"manifest": manifest, "source/main.brs": "sub Main()\nend sub\n", "images/music.bin": string(music), "images/a.png": stripes(color.White)})
	sh.exec(0, "node", "-e", `require(process.argv[1]).rokuDeploy.zipFolder(".", "../theirs.zip")`, npmPackage(t, "roku-deploy"))
	sh.ok("package")
	if ours, theirs := len(sh.read("build/channel.zip")), len(sh.read("../theirs.zip")); ours > theirs {
		t.Errorf("our zip has %d bytes, and roku-deploy's %d", ours, theirs)
	}
}
