package channel

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/command/output"
)

// files maps paths under the project's folder to content; "-" takes a file away.
type files map[string]string

const identity = "title=Game\nmajor_version=1\nminor_version=0\nbuild_version=7\n"

const goodManifest = identity + `mm_icon_focus_fhd=pkg:/images/fhd.png
mm_icon_focus_hd=pkg:/images/hd.png
splash_screen_hd=pkg:/images/splash-hd.png
splash_screen_sd=pkg:/images/splash-sd.png
splash_screen_fhd=pkg:/images/splash-fhd.png
rsg_version=1.3
supports_input_launch=1
`

// listening is the code that the store asks of every channel.
const listening = `links = CreateObject("roInput") : CreateObject("roAppMemoryMonitor").EnableMemoryWarningEvent(true)`

// utf16 saves ASCII text as Windows PowerShell does.
func utf16(text string) string {
	return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
}

func picture(width, height int) string {
	var out bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, image.NewGray(image.Rect(0, 0, width, height)))
	return out.String()
}

var fhdSplash = sync.OnceValue(func() string { return picture(1920, 1080) })

// project returns a faultless channel, changed by changes.
func project(changes files) fstest.MapFS {
	all := files{
		"manifest": goodManifest, "source/main.brs": "sub Main()\nend sub\n", "components/roku.brs": listening,
		"images/fhd.png": picture(540, 405), "images/hd.png": picture(290, 218),
		"images/splash-hd.png": picture(1280, 720), "images/splash-sd.png": picture(720, 480), "images/splash-fhd.png": fhdSplash(),
	}
	maps.Copy(all, changes)
	fsys := fstest.MapFS{}
	for name, content := range all {
		if content != "-" {
			fsys[path.Join("game", name)] = &fstest.MapFile{Data: []byte(content)}
		}
	}
	return fsys
}

// compiled is what the compiler might make of the project.
func compiled() *compiler.Result {
	return &compiler.Result{
		Root: "game", Config: config.Default(), Choices: new(tree.Tree).Choices(),
		Bundles:    []*bundle.Bundle{{Name: "world", Dir: "asset-bundles/world"}},
		BundleDirs: []string{"game/asset-bundles/world"},
		Sources:    []string{"game/images/tiles.png"},
		Files: []bundle.File{
			{Path: "asset-bundles/world/a.json", Data: []byte("{}")},
			{Path: "asset-bundles/world/a.level", Data: []byte("cells"), Shipped: true},
			{Path: "source/tilebake/loader.brs", Data: []byte("function Hs2dLevelLoader() as Object\nend function\n"), Shipped: true},
		},
	}
}

func places(list diag.List) (got []string) {
	for _, d := range list {
		got = append(got, fmt.Sprintf("%s %s:%d", d.Code, strings.TrimPrefix(d.File, "game/"), d.Line))
	}
	return got
}

func (p *Package) content(name string) string {
	if i := slices.IndexFunc(p.Entries, func(e Entry) bool { return e.Path == name }); i >= 0 {
		return string(p.Entries[i].Data)
	}
	return "-"
}

// A fixture is a change to the faultless channel, and the code and place of each problem that it causes.
type fixture struct {
	changes files
	want    []string
}

func fixtures() map[string]fixture {
	const clash = "' x\n  FUNCTION\ths2dlevelloader()\nend function\n"
	all := map[string]fixture{
		"faultless":             {nil, nil},
		"config with comments":  {files{"rokudeploy.json": "\ufeff// a\r\n{\"password\": 1234, /* b */}// c"}, nil},
		"config of no value":    {files{"rokudeploy.json": "// later"}, nil},
		"config not JSON":       {files{"rokudeploy.json": "{\n\"password\": s3cret-word\n}"}, []string{"bad-deploy-config rokudeploy.json:2"}},
		"config of wrong kind":  {files{"bsconfig.json": `{"password": ["s3cret-word"]}`}, []string{"bad-deploy-config bsconfig.json:0"}},
		"config too large":      {files{"bsconfig.json": strings.Repeat("[", 1<<20)}, []string{"bad-deploy-config bsconfig.json:0"}},
		"config extends itself": {files{"bsconfig.json": `{"extends": "./bsconfig.json"}`}, []string{"bad-deploy-config bsconfig.json:0"}},
		"glob too wide":         {files{"bsconfig.json": `{"files": ["**/*", "{1..999}{a,b}"]}`}, []string{"bad-deploy-config bsconfig.json:0"}},
		"globs of no file": {files{"bsconfig.json": `{"files": ["**/*", "images", "fnts/*", "components/**/*", "source/*.bs"]}`},
			[]string{"file-left-out bsconfig.json:0", "file-left-out bsconfig.json:0"}},
		"one glob, one path, two files": {files{"bsconfig.json": `{"files": ["**/*", {"src": "*/a.txt"}]}`, "x/a.txt": "", "y/a.txt": ""}, []string{"file-left-out x/a.txt:0"}},
		"layer that is not there":       {files{"source/a.brs": `x.getLayer("a")`}, []string{"unknown-name source/a.brs:1"}},
		"level that is not there":       {files{"source/a.brs": `x.load("world", "a")`}, []string{"not-in-bundle source/a.brs:1"}},
		"LFS pointer":                   {files{"images/a.png": "version https://git-lfs.github.com/spec/v1"}, []string{"lfs-pointer images/a.png:0"}},
		"manifest misnamed":             {files{"manifest": "-", "Manifest.txt": identity}, []string{"no-manifest Manifest.txt:0"}},
		"manifest further down":         {files{"manifest": "-", "app/src/manifest": identity}, []string{"no-manifest app/src/manifest:0"}},
		"code with no manifest":         {files{"manifest": "-"}, []string{"file-left-out source:0"}},
		"no FHD splash":                 {files{"manifest": strings.Replace(goodManifest, "splash_screen_fhd", "#", 1)}, []string{"manifest-for-store manifest:0"}},
		"long entry":                    {files{"manifest": goodManifest + "a=" + strings.Repeat("é", 252) + "\nb=" + strings.Repeat("x", 253)}, []string{"manifest-for-store manifest:13"}},
		"key in code":                   {files{"source/a.brs": "\nk = \"-----BEGIN PRIVATE KEY-----\" + Chr(10) + \"" + strings.Repeat("s3cret", 9)}, []string{"key-in-channel source/a.brs:2"}},
		"password of the other config": {files{"rokudeploy.json": `{"rootDir": "."}`, "bsconfig.json": `{"password": "s3cret-word"}`, "source/a.brs": "' s3cret-word"},
			[]string{"password-in-channel source/a.brs:1"}},
		"password of the debugger": {files{".env": "ROKU_PASSWORD=s3cret-1\n", ".vscode/launch.json": `{"password": "s3cret-2"}`, "source/a.brs": "' s3cret-1", "source/b.brs": "' s3cret-2"},
			[]string{"password-in-channel source/a.brs:1", "password-in-channel source/b.brs:1"}},
		"password in UTF-16":       {files{".env": utf16("ROKU_PASSWORD=s3cret-1\r\n"), "source/a.brs": "' s3cret-1"}, []string{"password-in-channel source/a.brs:1"}},
		"stray manifest in UTF-16": {files{"manifest": "-", "Manifest.txt": utf16(identity)}, []string{"no-manifest Manifest.txt:0"}},
		"dest outside the zip":     {files{"bsconfig.json": `{"files": ["**/*", {"src": "manifest", "dest": "../x"}]}`}, []string{"bad-deploy-config bsconfig.json:0"}},
		"rootDir is wrong":         {files{"bsconfig.json": `{"rootDir": "src"}`}, []string{"no-manifest src:0"}},

		"manifest line":    {files{"manifest": goodManifest + "oops\na b=1\n# fine\n"}, []string{"bad-manifest manifest:12", "bad-manifest manifest:13"}},
		"manifest version": {files{"manifest": goodManifest + "minor_version=1.5\n"}, []string{"bad-manifest manifest:12"}},
		"manifest title":   {files{"manifest": strings.Replace(goodManifest, "title", "Title", 1)}, []string{"bad-manifest manifest:0"}},
		"manifest const":   {files{"manifest": goodManifest + "bs_const=a=1\n"}, []string{"bad-manifest manifest:12"}},
		"manifest UTF-16":  {files{"manifest": utf16(goodManifest)}, nil},
		"manifest Latin-1": {files{"manifest": goodManifest + "a=\xe9"}, []string{"bad-manifest manifest:0"}},
		"config UTF-16":    {files{"rokudeploy.json": utf16("{}")}, nil},
		"no icons":         {files{"manifest": identity}, []string{"manifest-for-store manifest:0"}},
		"icon's size":      {files{"images/hd.png": picture(336, 210)}, []string{"manifest-for-store manifest:6"}},
		"icon missing":     {files{"images/hd.png": "-"}, []string{"manifest-image manifest:6"}},
		"icon no image":    {files{"images/hd.png": "text"}, []string{"manifest-image manifest:6"}},
		"icon by locale": {files{
			"manifest": goodManifest + "mm_icon_focus_hd=pkg:/locale/images/i.png\n", "locale/default/images/i.png": picture(290, 218),
		}, nil},

		"BrighterScript": {files{"source/a.bs": "", "source/lib.d.bs": ""}, []string{"brighterscript-source source/a.bs:0"}},
		"script UTF-16":  {files{"source/main.brs": utf16("sub Main()")}, []string{"channel-unreadable source/main.brs:0"}},
		"no main":        {files{"source/main.brs": "sub Start()\nend sub\n"}, []string{"no-main manifest:0"}},
		"function":       {files{"source/deep/a.brs": clash}, []string{"function-clash source/deep/a.brs:2"}},
		"function in a component": {files{
			"components/apart.brs": clash, "components/apart.xml": `<script uri="apart.brs"/><!-- <script uri="pkg:/source/tilebake/loader.brs"/> -->`,
			"components/task.brs": clash, "components/task.xml": `<script uri='task.brs'/><script uri="pkg:/source/tilebake/loader.brs"/>`,
		}, []string{"function-clash components/task.brs:2"}},
		"addresses": {files{"source/a.brs": `a = "it's" : b = "pkg:/images/gone.png"
			c = "pkg:/IMAGES/hd.png" ' "pkg:/comment.png"
			rem "pkg:/comment.png"
			d = "pkg:/images/" + name : e = "pkg:/v1.x" + name : f = "pkg:/images/{0}.png" : g = "pkg:/source"
			h = "pkg:/asset-bundles/world/a.level" : i = "pkg:/asset-bundles/world/a.json"
			j = "pkg:/images/tiles.png"`,
			"components/a.xml": `<Poster uri="pkg:/images/gone.png"/>`, "images/tiles.png": "a source",
		}, []string{"not-shipped components/a.xml:1", "not-shipped source/a.brs:1", "not-shipped source/a.brs:5", "not-shipped source/a.brs:6"}},

		"names differ by case": {files{"images/HD.png": picture(290, 218)}, []string{"channel-file-clash images/hd.png:0"}},
		"file for our folder":  {files{"bsconfig.json": `{"files": ["**/*"]}`, "source/tilebake": ""}, []string{"channel-file-clash source/tilebake:0"}},
		"name with a space":    {files{"images/a b.png": ""}, []string{"channel-file-name images/a b.png:0"}},
		"private key":          {files{"source/a.pem": "-----BEGIN PRIVATE KEY-----", "source/ca.pem": "CERTIFICATE"}, []string{"secret-left-out source/a.pem:0"}},
		"password":             {files{"rokudeploy.json": `{"password": "s3cret-word"}`, "source/a.brs": "\nf(\"s3cret-word\", \"pkg:/a.b\")"}, []string{"password-in-channel source/a.brs:2", "not-shipped source/a.brs:2"}},
		"plain password": {files{
			"rokudeploy.json": `{"password": "1234"}`, "source/a.brs": "x = 1234 : password = 12345", "source/a.mk": "DEVPASSWORD ?= 1234",
		}, []string{"refused-by-store source/a.mk:0", "password-in-channel source/a.mk:1"}},
	}
	maps.Copy(all, storeFixtures())
	return all
}

func TestDiagnostics(t *testing.T) {
	for name, c := range fixtures() {
		t.Run(name, func(t *testing.T) {
			got := Assemble(project(c.changes), compiled(), Settings{}).Diagnostics
			if diff := cmp.Diff(c.want, places(got)); diff != "" {
				t.Error(diff, got)
			}
			if strings.Contains(fmt.Sprint(got), "s3cret") {
				t.Error("the password is in", got)
			}
		})
	}
}

func TestWhatStaysOut(t *testing.T) {
	out := files{
		"rokudeploy.json": `{"files": ["**/*", ".env", "source/.hidden/a.brs", {"src": ".env", "dest": "env.txt"}]}`,
		".env":            "", "source/.hidden/a.brs": "", "tilebake.json": "", "node_modules/a/a.brs": "",
		"maps/a.TMX": "", "images/art.psd": "", "images/tiles.png": "", "notes/a.md": "",
		"asset-bundles/world/raw.txt": "", "build/source/tilebake/loader.brs": "", "source/tilebake/loader.brs": "an old copy",
		"backup.zip": "", "source/old.zip": "ours", "source/.tilebake-written": fmt.Sprintf("%x old.zip", xxh3.HashString("ours")),
	}
	result := compiled()
	result.Config.Exclude = []string{"notes"}
	result.Choices = (&tree.Tree{Root: result.Root, Config: result.Config}).Choices()
	got, want := Assemble(project(out), result, Settings{}), Assemble(project(nil), compiled(), Settings{})
	if diff := cmp.Diff(want.Entries, got.Entries); diff != "" || got.Diagnostics != nil {
		t.Error(diff, got.Diagnostics)
	}
}

func TestBSConfigExtends(t *testing.T) {
	got := Assemble(project(files{
		"bsconfig.json":    `{"extends": "config/base.json", "files": ["manifest", "fonts/*"]}`,
		"config/base.json": `{"rootDir": "..\\src", "files": ["**/*"]}`,
		"src/manifest":     identity, "src/fonts/a.ttf": "font", "src/other.txt": "",
	}), compiled(), Settings{})
	if got.content("fonts/a.ttf") != "font" || got.content("manifest") != identity || got.content("other.txt") != "-" {
		t.Error(got.Entries, got.Diagnostics)
	}
}

func TestAConfigForTheDeviceHidesNoChannel(t *testing.T) {
	got := Assemble(project(files{
		"manifest": "-", "rokudeploy.json": `{"password": "made-up-word"}`, "bsconfig.json": `{"rootDir": "src", "files": ["manifest", "fonts/*"]}`,
		"src/manifest": identity, "src/fonts/a.ttf": "font",
	}), compiled(), Settings{})
	if got.Viewer || got.content("fonts/a.ttf") != "font" {
		t.Error(got.Entries, got.Diagnostics)
	}
}

func TestManifestInTheZip(t *testing.T) {
	saved := "\ufeff" + strings.ReplaceAll("# ours\n"+goodManifest+"bs_const=Debug=true;sound=true", "\n", "\r\n")
	got := Assemble(project(files{"manifest": saved}), compiled(), Settings{BuildVersion: "42", Constants: []Constant{{"DEBUG", false}, {"extra", true}}})
	want := "# ours\n" + strings.Replace(goodManifest, "=7", "=42", 1) + "bs_const=Debug=false;sound=true;extra=true\n"
	if diff := cmp.Diff(want, got.content("manifest")); diff != "" || got.Diagnostics != nil {
		t.Error(diff, got.Diagnostics)
	}
}

func TestViewerStandsInForAMissingApp(t *testing.T) {
	got := Assemble(project(files{"manifest": "-", "source/main.brs": "-", "rokudeploy.json": `{"host": "tv"}`}), compiled(), Settings{})
	if !got.Viewer || got.Diagnostics != nil || !strings.Contains(got.content("manifest"), "title=world") || got.content("images/hd.png") != "-" {
		t.Error(got.Viewer, got.Diagnostics, got.content("manifest"))
	}
}

type lockedFS struct{ fstest.MapFS }

func (lockedFS) ReadFile(name string) ([]byte, error) {
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrPermission}
}

func TestEveryCodeIsTriggered(t *testing.T) {
	var all diag.List
	for _, c := range fixtures() {
		all = append(all, Assemble(project(c.changes), compiled(), Settings{}).Diagnostics...)
	}
	all = append(all, Assemble(lockedFS{project(nil)}, compiled(), Settings{}).Diagnostics...)
	all = append(all, Assemble(hugeProject(), compiled(), Settings{}).Diagnostics...)
	all = append(all, (&Package{Result: compiled(), Data: make([]byte, 4_000_001)}).overBudget())
	hosting := Assemble(project(files{"hosted/a.env": ""}), compiled(), Settings{})
	hosting.HostedFiles = []*bundle.HostedFile{{Name: "index.txt"}}
	all = append(all, hosting.OldSecrets("game/hosted")...)
	out := t.TempDir()
	if err := os.Mkdir(filepath.Join(out, "manifest"), 0o777); err != nil {
		t.Fatal(err)
	}
	_, obstacles, _ := output.Sync(source.Path(out), []bundle.File{{Path: "manifest"}})
	all = append(all, obstacles...)

	for _, entry := range diag.NoManifest.Section() {
		if !slices.ContainsFunc(all, func(d diag.Diagnostic) bool { return d.Code == entry.Code }) {
			t.Errorf("nothing triggers %s", entry.Code)
		}
	}
}

func hugeProject() fstest.MapFS {
	fsys, chunk := project(nil), &fstest.MapFile{Data: make([]byte, tree.MaxChannelBytes/100)}
	for i := range 101 {
		fsys[fmt.Sprintf("game/images/%03d.raw", i)] = chunk
	}
	return fsys
}

func TestHugeChannelIsRefusedUnread(t *testing.T) {
	got := Assemble(lockedFS{hugeProject()}, compiled(), Settings{}).Diagnostics
	if diff := cmp.Diff([]string{"channel-too-large images/000.raw:0"}, places(got)); diff != "" {
		t.Error(diff)
	}
}

func TestBudget(t *testing.T) {
	noise := make([]byte, 4_000_000)
	for _, fits := range []bool{true, false} {
		pkg := Assemble(project(files{"locale/big": string(noise)}), compiled(), Settings{})
		pkg.Zip(encode.Quick, nil)
		if (pkg.Excess() <= 0) != fits {
			t.Errorf("fits = %t, but the excess is %d", fits, pkg.Excess())
		}
		if over := pkg.overBudget(); !fits && (over.Code != diag.PackageOverBudget || !strings.Contains(over.Message, "parts are locale/ (4 MB), images/")) {
			t.Error(over)
		}
		_, _ = rand.Read(noise)
	}
}

func with(base fstest.MapFS, name, content string) fstest.MapFS {
	fsys := maps.Clone(base)
	fsys["game/"+name] = &fstest.MapFile{Data: []byte(content)}
	return fsys
}

func TestStagedFor(t *testing.T) {
	staged := files{"bsconfig.json": `{"stagingDir": "dist"}`, "dist/asset-bundles/world/a.tmx": "", "sample/manifest": "", "other/manifest": "", "other/source/tilebake/a.brs": ""}
	for dir, want := range map[string]string{"game": "", "game/sample": "", "game/other": "game", "game/dist": "game/dist"} {
		if got, ok := StagedFor(project(staged), dir); got != want || ok != (want != "") {
			t.Errorf("%s: %q, %t", dir, got, ok)
		}
	}
	if got, _ := StagedFor(with(project(staged), "asset-bundles/world/a.tmx", ""), "game/dist"); got != "game" {
		t.Errorf("a project with its own bundles: %q", got)
	}
}

func TestStagedForBrighterScript1(t *testing.T) {
	for dir, config := range map[string]files{
		"dist": {"bsconfig.json": `{"outDir": "dist"}`},
		"out":  {"bsconfig.json": `{}`},
		"prod": {"bsconfig.json": `{}`, "bsconfig-prod.json": `{"extends": "ci/base.json"}`, "ci/base.json": `{"outDir": "../prod"}`},
	} {
		if got, ok := StagedFor(with(project(config), dir+"/manifest", ""), "game/"+dir); got != "game" || !ok {
			t.Errorf("%s: %q, %t", dir, got, ok)
		}
	}
}

func TestAnOldStagingFolderDoesNotShipInsideTheChannel(t *testing.T) {
	got := Assemble(project(files{"bsconfig.json": `{"files": ["**/*"], "outDir": "dist"}`, "dist/manifest": "", "dist/a.txt": "", "out/a.txt": "mine"}), compiled(), Settings{})
	if got.content("dist/a.txt") != "-" || got.content("out/a.txt") != "mine" {
		t.Error(got.Entries)
	}
}

func TestFixedFoldersOfGlobsIgnoreCase(t *testing.T) {
	got := Assemble(project(files{
		"rokudeploy.json": `{"rootDir": "src", "files": ["manifest", "source/**/*", "!SOURCE/tests/**", {"src": "art/**/*", "dest": "images"}]}`,
		"Src/Manifest":    identity, "Src/Source/Main.brs": "code", "Src/Source/Tests/a.brs": "", "Src/Art/Ui/a.txt": "art",
	}), compiled(), Settings{})
	if got.content("manifest") != identity || got.content("source/Main.brs") != "code" || got.content("images/Ui/a.txt") != "art" || got.content("source/Tests/a.brs") != "-" {
		t.Error(got.Entries, got.Diagnostics)
	}
}

func TestANegatedRangeLeavesOutEachOfItsFiles(t *testing.T) {
	got := Assemble(project(files{
		"rokudeploy.json": `{"files": ["manifest", "data/*", "!data/{5..20}"]}`, "data/0": "", "data/4": "", "data/5": "", "data/12": "", "data/21": "",
	}), compiled(), Settings{})
	if shipped := got.content("data/0") + got.content("data/4") + got.content("data/21"); shipped != "" || got.content("data/5")+got.content("data/12") != "--" {
		t.Error(got.Entries)
	}
}
