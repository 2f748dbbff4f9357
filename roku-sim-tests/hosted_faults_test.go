package simtests

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/bundle/packed"
)

// rebound changes one of the runtime's bounds, at the one place that a test needs.
func rebound(t testing.TB, files []bundle.File, code, constant string, value int) []bundle.File {
	t.Helper()
	old := fmt.Sprintf(code, packed.Constants()[constant])
	return change(files, "/level.brs", func(data []byte) []byte {
		if !strings.Contains(string(data), old) {
			t.Fatalf("the runtime has no %q", old)
		}
		return []byte(strings.ReplaceAll(string(data), old, fmt.Sprintf(code, value)))
	})
}

// onSlowNetwork makes the runtime use the stand-ins in scripts/hosted.brs.
func onSlowNetwork(files []bundle.File) []bundle.File {
	files = rewrite(files, "/level.brs", `CreateObject("roUrlTransfer")`, "SlowTransfer()")
	files = rewrite(files, "/level.brs", `CreateObject("roMessagePort")`, "SlowPort()")
	return rewrite(files, "/level.brs", "Sleep(", "SlowSleep(")
}

func TestAFailedDownloadGivesAReasonAndTheNextTryWorks(t *testing.T) {
	t.Parallel()
	files, setup := twins(t)
	var pairs []string
	for _, c := range []struct {
		fault, reason string
		tries         int
	}{
		{"404", "the server does not have a file (404)", 1},
		{"500", "the server is busy or broken (500)", 3},
		{"stall", "the connection failed (0)", 3},
		{"cut", "a file arrived damaged", 3},
		{"changed", "a file arrived damaged", 3},
	} {
		// Each of these has one file with that ending to fetch first.
		for _, ask := range []struct{ ending, call, failed, sound string }{
			{".txt", `loader.load("far", id)`, `null`, `LevelPicture("far", id) = level`},
			{".png", `loader.loadSprite("far", "héros.png")`, `null`, `SpritePicture("far", "héros.png") = sprite`},
			{".wav", `loader.getAssetPath("far", "sounds/jump.wav")`, `""`, `loader.getAssetPath("far", "sounds/jump.wav") <> ""`},
		} {
			pairs = append(pairs,
				fmt.Sprintf(`[Relaunch(), AskServer(server + "fault/%s/%s"), %s, loader.error, AskServer(count), CachedNames("%[2]s"), Hs2dShared().bitmaps.Count()]`, c.fault, ask.ending, ask.call),
				fmt.Sprintf(`[null,"",%s,"the download failed: %s","%d",[],0]`, ask.failed, c.reason, c.tries),
				`[AskServer(server + "fault/none/"), `+ask.sound+`]`, `["",true]`)
		}
	}
	check(t, rebound(t, files, "TotalMilliseconds() >= %d * ", "REST_MS", 1), setup, append(pairs,
		`[Relaunch(), AskServer(server + "fault/404/.png"), loader.load("far", id), Hs2dShared().bitmaps.Count(), Hs2dCache().transfers]`, `[null,"",null,0,{}]`,
		`[Relaunch(), AskServer(server + "fault/500%20once/"), LevelPicture("far", id) = level]`, `[null,"",true]`,
		`[Relaunch(), AskServer(server + "fault/redirect/"), LevelPicture("far", id) = level, AskServer(count).ToInt() > 3]`, `[null,"",true,true]`)...)
}

func TestTheCacheIsNotTrusted(t *testing.T) {
	t.Parallel()
	files, setup := twins(t)
	check(t, files, setup+`LevelPicture("far", id) : AskServer(count) : pages = CachedNames(".png") : held = loader.loadSprite("far", "héros.png")
		bytes = CreateObject("roByteArray") : bytes.ReadFile(pages[0]) : bytes[bytes.Count() \ 2] = 255 - bytes[bytes.Count() \ 2] : AskServer(count)`,
		`[bytes.WriteFile(pages[0]), LevelPicture("far", id) = level, AskServer(count)]`, `[true,true,"1"]`,
		`[Evict(""), LevelPicture("far", id) = level, AskServer(count).ToInt() - pages.Count()]`, `[null,true,1]`,
		// A sheet that is in memory needs no file.
		`[SpritePicture("far", "héros.png") = sprite, AskServer(count)]`, `[true,"0"]`,
		// The game's own files there are not ours to count.
		`[WriteAsciiFile("cachefs:/scores", "1"), Relaunch(false), LevelPicture("far", id) = level, Hs2dCache().entries["cachefs:/scores"]]`, `[true,null,true,null]`)

	// Between being verified and being decoded.
	const verified = ".fetchImages(images_)"
	app := start(t, append(scriptsFor(t, setup), rewrite(files, "/level.brs", verified, verified+` : Evict(".png")`)...),
		"sub Main()\n"+setup+`AskServer(count) : same = SpritePicture("far", "héros.png") = sprite : print "same "; same.ToStr(); " "; AskServer(count)`+"\nend sub\n")
	if got := app.WaitFor("same "); got != "same true 4" {
		t.Errorf("with its page evicted at the last moment: %s", got)
	}
}

func TestTheCacheKeepsToItsSize(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	project := twinGame(t, h.URL+"/files/")
	for _, name := range []string{"a", "b", "c", "d"} {
		writeFiles(t, filepath.Join(project, "far"), bundle.File{Path: name + ".bin", Data: []byte(strings.Repeat(name, 40_000))})
	}
	files := rebound(t, h.publish(t, project), "%d", "CACHE_BYTES", 110_000)
	check(t, files, h.setup()+`a = loader.getAssetPath("far", "a.bin") : b = loader.getAssetPath("far", "b.bin") : system = CreateObject("roFileSystem")
		loader.getAssetPath("far", "a.bin") : c = loader.getAssetPath("far", "c.bin") : all = loader.prefetch("far", ["a.bin", "b.bin", "c.bin"])`,
		`[system.Exists(a), system.Exists(b), system.Exists(c)]`, `[true,false,true]`,
		`[Finished(all), all.error.StartsWith("the download is larger than the cache")]`, `[true,true]`,
		// What an earlier launch left counts too.
		`[Relaunch(false), system.Exists(loader.getAssetPath("far", "d.bin")), CachedNames(".bin").Count()]`, `[null,true,2]`)
}

func TestAPrefetchNeverWaits(t *testing.T) {
	t.Parallel()
	files, setup := twins(t)
	check(t, onSlowNetwork(files), setup+`
		' Uses SlowTransfer, SlowPort and SlowSleep.
		network = SlowNetwork() : network.held = true : state = "done progress error" : keys = [id, "héros.png", "sounds/jump.wav", "tune.mp3"]
		notes = [] : for i = 0 to 19 : notes.Push("notes/$&é" + i.ToStr()) : end for
		download = loader.prefetch("far", keys)`,
		`[Finished(download, 200), Pick([download], state), network.started > 0, AskServer(count)]`, `[true,[[false,0,""]],true,"0"]`,
		`[network.Append({held: false}), Finished(download), Pick([download], state), network.sleeps, network.uncertified]`, `[null,true,[[true,1,""]],0,0]`,
		`[AskServer(count).ToInt() = network.started, LevelPicture("far", id) = level, SpritePicture("far", "héros.png") = sprite, loader.getAssetPath("far", "sounds/jump.wav") <> "", AskServer(count), CachedNames(".mp3")]`,
		`[true,true,true,true,"0",[]]`)

	check(t, onSlowNetwork(files), setup+`
		' Uses SlowTransfer, SlowPort and SlowSleep.
		network = SlowNetwork() : state = "done error"
		notes = [] : for i = 0 to 19 : notes.Push("notes/$&é" + i.ToStr()) : end for
		Finished(loader.prefetch("far", notes)) : Evict("") : AskServer(count) : network.Append({held: true, started: 0})
		first = loader.prefetch("far", notes) : second = loader.prefetch("far", notes) : typo = loader.prefetch("far", "levels/level-9")`,
		// Four at a time, which the two share.
		`[Finished(first, 200), Finished(second, 200), network.started]`, `[true,true,4]`,
		`[first.cancel(), network.cancelled, second.cancel(), network.cancelled, Finished(first), Pick([first], state)]`, `[null,0,null,4,true,[[true,"the download was cancelled"]]]`,
		`[network.Append({held: false}), ReadAsciiFile(loader.getAssetPath("far", notes[0])), AskServer(count)]`, `[null,"note 0","1"]`,
		`[Finished(typo), Pick([typo], state)]`, `[true,[[true,"bundle "far" has no level or key "levels/level-9""]]]`)
}

func TestAStallIsGivenUp(t *testing.T) {
	t.Parallel()
	files, setup := twins(t)
	// The engine's first answer is never late, since it is asked for before the clock is.
	check(t, rebound(t, onSlowNetwork(files), "patienceMs = %d", "STALL_MS", 1), setup+`
		' Uses SlowTransfer, SlowPort and SlowSleep.
		network = SlowNetwork() : network.held = true`,
		`[loader.load("far", id), loader.error, network.started, network.cancelled]`, `[null,"the download failed: the connection is too slow, or has stalled",1,1]`,
		`[network.Append({held: false}), LevelPicture("far", id) = level]`, `[null,true]`)
}
