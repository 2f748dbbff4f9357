package simtests

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tilebake/bundle"
)

// A host is a server of hosted files that a channel can tell to misbehave.
// GET /fault/NAME/ENDING spoils the files that end so, and /count takes the number of files asked for.
type host struct {
	*httptest.Server
	mu            sync.Mutex
	files         map[string][]byte
	fault, ending string
	requests      int
}

func newHost(t testing.TB) *host {
	h := &host{files: map[string][]byte{}}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.Close)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	defer h.mu.Unlock()
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Connection", "close") // or Chromium would try again by itself when one is dropped
	switch parts := strings.Split(r.URL.Path, "/"); parts[1] {
	case "fault":
		h.fault, h.ending, h.requests = parts[2], parts[3], 0
	case "count":
		_, _ = fmt.Fprint(w, h.requests)
		h.requests = 0
	case "moved":
		_, _ = w.Write(h.files[parts[2]])
	default:
		if data, ok := h.files[parts[2]]; !ok {
			http.NotFound(w, r)
		} else if strings.HasSuffix(parts[2], h.ending) {
			h.requests++
			h.serve(w, r, data)
		} else {
			_, _ = w.Write(data)
		}
	}
}

func (h *host) serve(w http.ResponseWriter, r *http.Request, data []byte) {
	switch h.fault {
	case "404":
		http.NotFound(w, r)
	case "500 once":
		h.fault = ""
		fallthrough
	case "500":
		w.WriteHeader(http.StatusInternalServerError)
	case "stall":
		w.Header().Set("Content-Length", fmt.Sprint(len(data)))
		_, _ = w.Write(data[:len(data)/2])
		_ = http.NewResponseController(w).Flush()
		time.Sleep(50 * time.Millisecond) // the engine waits for as long as the connection is open
	case "cut":
		_, _ = w.Write(data[:len(data)/2])
	case "changed":
		data = slices.Clone(data)
		data[len(data)/2] ^= 1
		_, _ = w.Write(data)
	case "redirect":
		http.Redirect(w, r, "/moved/"+path.Base(r.URL.Path), http.StatusFound)
	default:
		_, _ = w.Write(data)
	}
}

// twinGame has the same files in the bundle "near", which is in the zip, and in "far", which is hosted.
func twinGame(t testing.TB, url string) string {
	t.Helper()
	project := t.TempDir()
	config, err := json.Marshal(node{
		"bundles": []node{{"name": "near", "path": "near"}, {"name": "far", "path": "far", "url": url}},
		"sprites": []node{{"files": []string{"**/héros.png"}, "frame": []int{16, 16}}},
		"fonts":   []node{{"files": []string{"**/letters.png"}, "characters": "abcdefghijklmnopqrstuvwx", "frame": []int{8, 8}}},
	})
	must(t, err)
	writeFiles(t, project, bundle.File{Path: "tilebake.json", Data: config})
	for _, name := range []string{"near", "far"} {
		dir := filepath.Join(project, name)
		must(t, os.CopyFS(dir, os.DirFS(myGame(t))))
		writeSheet(t, filepath.Join(dir, "héros.png"), 16, 16)
		writeSheet(t, filepath.Join(dir, "letters.png"), 8, 8)
		silence := append([]byte{0xff, 0xfb, 0x90, 0xc4}, make([]byte, 413)...) // one frame of MP3
		writeFiles(t, dir, bundle.File{Path: "tune.mp3", Data: bytes.Repeat(silence, 10)}, bundle.File{Path: "empty", Data: []byte{}})
		for i := range 130 { // enough for several indexes
			writeFiles(t, dir, bundle.File{Path: fmt.Sprint("notes/$&é", i), Data: fmt.Append(nil, "note ", i)})
		}
	}
	return project
}

// publish compiles a project, adds its hosted files to the server's, and returns those of its zip.
func (h *host) publish(t testing.TB, project string) []bundle.File {
	t.Helper()
	result := compile(t, project)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, file := range result.Bundles[len(result.Bundles)-1].Hosting.Files {
		h.files[file.Name] = file.Data
	}
	return shipped(result)
}

// twins returns a twinGame's zip, and code that starts a test of it.
func twins(t testing.TB) (files []bundle.File, setup string) {
	h := newHost(t)
	return h.publish(t, twinGame(t, h.URL+"/files")), h.setup()
}

func (h *host) setup() string {
	return fmt.Sprintf(`Relaunch() : server = "%s/" : count = server + "count" : loader = Hs2dLevelLoader() : id = "levels/level-1"
		level = LevelPicture("near", id) : sprite = SpritePicture("near", "héros.png")
	`, h.URL)
}

func TestAHostedBundleIsAsOneInTheZip(t *testing.T) {
	t.Parallel()
	files, setup := twins(t)
	recipe := strings.ReplaceAll(examplesOf(t, "brightscript", "hosting")[0], `"world"`, `"far"`)
	check(t, append(slices.Clone(files), bundle.File{Path: "source/recipe.brs", Data: []byte(recipe), Shipped: true}),
		setup+`screen = CreateObject("roScreen", true, 1280, 720) : port = CreateObject("roMessagePort")`,
		`[LoadLevel(loader, screen, port, "levels/level-2").id, AskServer(count) <> "0"]`, `["levels/level-2",true]`)
	check(t, files, setup,
		`[loader.getLevels("far"), loader.loadWorld("far", "overworld").levels.Count() > 0, AskServer(count)]`, `[["levels/level-1","levels/level-2"],true,"0"]`,
		// An index, the record and the atlas's table.
		`[loader.loadData("far", id).width, AskServer(count), CachedNames(".png")]`, `[8,"3",[]]`,
		`[LevelPicture("far", id) = level, level.Split(" ").Count(), AskServer(count).ToInt() = CachedNames(".png").Count()]`, `[true,3,true]`,
		`[LevelPicture("far", id) = level, AskServer(count)]`, `[true,"0"]`,
		`LevelPicture("far", "levels/level-2") = LevelPicture("near", "levels/level-2")`, `true`,
		`[SpritePicture("far", "héros.png") = sprite, sprite.ToInt() <> 0]`, `[true,true]`,
		`loader.loadFont("far", "letters.png").measure("abc")`, `24`,
		`loader.loadData("far", id).properties.sound`, `"sounds/jump.wav"`,
		`[Left(loader.getAssetPath("far", "sounds/jump.wav"), 9), Right(loader.getAssetPath("far", "sounds/jump.wav"), 4)]`, `["cachefs:/",".wav"]`,
		`loader.getAssetPath("near", loader.loadData("near", id).properties.sound)`, `"pkg:/asset-bundles/near/sounds/jump.wav"`,
		`[ReadAsciiFile(loader.getAssetPath("far", "notes/$&é7")), ReadAsciiFile(loader.getAssetPath("far", "notes/$&é129"))]`, `["note 7","note 129"]`,
		`[Left(loader.getAssetPath("far", "empty"), 9), loader.error]`, `["cachefs:/",""]`,
		`[loader.getAssetPath("far", "tune.mp3").StartsWith(server + "files/"), loader.error, CachedNames(".mp3")]`, `[true,"",[]]`,
		`[loader.getAssetPath("far", "count"), loader.error]`, `["","bundle "far" has no asset "count""]`,
		`[loader.loadSprite("far", "tune.mp3"), loader.error]`, `[null,"bundle "far" has no sprite sheet "tune.mp3""]`)
}

func TestAnInstalledChannelOutlivesAnEdit(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	project := twinGame(t, h.URL+"/files/")
	before := h.publish(t, project)
	source := filepath.Join(project, "far/levels/level-1.tmx")
	tmx, err := os.ReadFile(source)
	must(t, err)
	must(t, os.WriteFile(source, bytes.Replace(tmx, []byte("13,0,"), []byte("0,13,"), 1), 0o644))
	count := len(h.files)
	after := h.publish(t, project)
	if added := len(h.files) - count; added != 2 {
		t.Errorf("moving a tile added %d files, and not the level and its index", added)
	}
	check(t, before, h.setup(), `LevelPicture("far", id) = level`, `true`)
	check(t, after, h.setup(), `[LevelPicture("far", id) = level, loader.load("far", id) <> invalid]`, `[false,true]`)
}

func TestAGameWithNothingHostedHasNoDownloads(t *testing.T) {
	t.Parallel()
	files := shipped(compile(t, myGame(t)))
	for _, file := range files {
		if bytes.Contains(file.Data, []byte("roUrlTransfer")) || bytes.Contains(file.Data, []byte("cachefs")) {
			t.Errorf("%s has code to download", file.Path)
		}
	}
	check(t, files, `loader = Hs2dLevelLoader() : download = loader.prefetch("my-game", ["levels/level-1"]) : download.update() : download.cancel()`,
		`Pick([download, loader.prefetch("other", [])], "done progress error")`, `[[true,1,""],[true,0,"there is no bundle "other"; this channel has: my-game"]]`)
}
