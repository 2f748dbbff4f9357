package compiler_test

import (
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/tree"
)

func hostedProject() fstest.MapFS {
	return fstest.MapFS{"game/tilebake.json": {Data: []byte(`{"bundles": [{"name": "a", "path": "a", "url": "https://example.com/"}]}`)}}
}

func TestTheZipStaysSmallForManyHostedFiles(t *testing.T) {
	t.Parallel()
	project := hostedProject()
	for i := range 10_000 {
		project[fmt.Sprintf("game/a/%d/note-%d.txt", i%10, i)] = &fstest.MapFile{Data: fmt.Append(nil, i)}
	}
	result := compiler.Compile(compiler.Options{FS: project, Path: "game", ShippedOnly: true})
	if len(result.Files) != 3 || len(result.Bundles[0].Hosting.Downloads) != 10_000 {
		t.Fatal(len(result.Files), result.Diagnostics)
	}
	if tables := result.Files[2]; !strings.HasSuffix(tables.Path, "tables.brs") || len(tables.Data) > 25_000 {
		t.Errorf("%s has %d bytes", tables.Path, len(tables.Data))
	}
	for _, download := range result.Bundles[0].Hosting.Downloads {
		if download.Bytes() > 8000 {
			t.Fatalf("%s downloads %d bytes", download.Key, download.Bytes())
		}
	}
}

// unopened has the sizes of its large files, and not their content.
type unopened struct {
	fstest.MapFS
	t *testing.T
}

func (u unopened) Open(name string) (fs.File, error) {
	if strings.HasSuffix(name, ".bin") {
		u.t.Error("opened", name)
	}
	return u.MapFS.Open(name)
}

func (u unopened) ReadFile(name string) ([]byte, error) {
	return fs.ReadFile(struct{ fs.FS }{u}, name)
}

func TestHostedLimits(t *testing.T) {
	t.Parallel()
	project, large := hostedProject(), &fstest.MapFile{Data: make([]byte, bundle.CacheBytes+1)}
	project["game/a/0.bin"] = large
	refused := func(fsys fs.FS, want string) {
		t.Helper()
		if got := compiler.Compile(compiler.Options{FS: fsys, Path: "game"}).Diagnostics; !got.HasErrors() || !strings.Contains(got[0].Message, want) {
			t.Errorf("got %v, want %q", got, want)
		}
	}
	refused(project, "the device's cache holds 24 MiB")
	for i := range tree.MaxHostedBytes/bundle.CacheBytes + 1 {
		project[fmt.Sprintf("game/a/%d.bin", i)] = large
	}
	refused(unopened{project, t}, "and the limit is 512 MiB")
}

const hostedGame = `{"bundles": [{"name": "game", "path": ".", "url": "https://example.com/"}]}`

func TestAHostedBundleDrawsNoAtlasForPreparedJSON(t *testing.T) {
	t.Parallel()
	b := compile(t, folder(t, withArt(files{"tilebake.json": hostedGame, "map.tmx": simple("1 2", sheet())})))
	equal(t, "the atlas's bytes", len(b.level("map").Atlas.Image.Data), 0)
}

func TestALevelsImagesCountTowardsItsDownload(t *testing.T) {
	t.Parallel()
	game, layers := files{"tilebake.json": hostedGame}, ""
	for i := range 2 {
		noise, name := image.NewNRGBA(image.Rect(0, 0, 2048, 1600)), fmt.Sprint(i, ".png")
		_, _ = rand.NewChaCha8([32]byte{byte(i)}).Read(noise.Pix)
		game[name], layers = string(encode.Quick.PNG(noise)), layers+imageLayer(name, "", name)
	}
	shipped := options(folder(t, merge(game, oneMap(tmx(1, 1, "", layers)))))
	shipped.ShippedOnly = true
	wantCodes(t, compiler.Compile(shipped).Diagnostics, diag.OverLimit)
}
