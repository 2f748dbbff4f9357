package channel

import (
	"archive/zip"
	"bytes"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"tilebake/compiler/encode"
)

func TestZipIsPlain(t *testing.T) {
	pkg := Assemble(project(files{"source/é.brs": strings.Repeat("' text\n", 999), "source/empty.brs": "", "source-b/x": ""}), compiled(), Settings{})
	pkg.Zip(encode.Tight, nil)
	first := pkg.Data
	r, err := zip.NewReader(bytes.NewReader(first), int64(len(first)))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range r.File {
		names = append(names, file.Name)
		const hasDescriptor = 8
		if file.Flags&hasDescriptor != 0 || len(file.Extra) > 0 || file.NonUTF8 || file.Modified.Year() != 2000 {
			t.Errorf("%+v", file.FileHeader)
		}
		if deflated := file.Method == zip.Deflate; file.Name == "source/empty.brs" && deflated || (file.Name == "source/é.brs" || file.Name == "images/splash-hd.png") && !deflated {
			t.Errorf("%s has method %d", file.Name, file.Method)
		}
		content, err := file.Open()
		if err != nil {
			t.Fatal(err)
		}
		if data, err := io.ReadAll(content); err != nil || !file.Mode().IsDir() && string(data) != pkg.content(file.Name) {
			t.Errorf("%s: wrong content, %v", file.Name, err)
		}
	}
	if !slices.IsSorted(names) || len(names) != len(pkg.Entries)+6 || !slices.Contains(names, "source/tilebake/") {
		t.Error(names)
	}

	total := 22 // the zip's last record
	for _, entry := range pkg.Entries {
		total += entry.Bytes
	}
	if total != len(first) {
		t.Errorf("the entries add up to %d of %d bytes", total, len(first))
	}

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	pkg.Zip(encode.Tight, nil)
	if !bytes.Equal(pkg.Data, first) {
		t.Error("the bytes depend on the number of cores")
	}
}

// FuzzChannel feeds one text to each parser of the user's channel.
func FuzzChannel(f *testing.F) {
	for _, seed := range []string{
		goodManifest + "bs_const=a=true;b=false\r\n", "sub Hs2dLevelLoader()\n x = \"pkg:/a.png\" + b ' c",
		`<script uri="pkg:/source/tilebake/loader.brs"/><!-- -->`,
		`{"rootDir": "..", "password": "a", "extends": "?x", "files": ["**/*", "!a/{b,c}", {"src": ["*/*"], "dest": "d"},]} // e`,
	} {
		f.Add(seed)
	}
	base := project(nil)
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"manifest", "source/a.brs", "components/a.xml", "bsconfig.json"} {
			pkg := Assemble(with(base, name, text), compiled(), Settings{})
			if !pkg.Diagnostics.HasErrors() && !strings.HasSuffix(pkg.content("manifest"), "\n") {
				t.Errorf("as %s: no error, and no good manifest", name)
			}
		}
	})
}

func TestATinyZipIsLongEnoughForARoku(t *testing.T) {
	pkg := &Package{Result: compiled(), Entries: []Entry{{Path: "manifest", Data: []byte(identity)}}}
	pkg.Zip(encode.Tight, nil)
	data := pkg.Data
	if len(data) != 512 || !IsOurZip(data) {
		t.Errorf("the zip has %d bytes, or cannot be read", len(data))
	}
}

func TestWithNoBundleTheRuntimeShipsOnlyIfCodeNamesIt(t *testing.T) {
	for _, c := range []struct {
		name, text string
		ships      bool
	}{
		{"source/a.brs", "x = hs2dlevelloader()", true},
		{"components/a.xml", `<script uri="../source/tilebake/loader.brs"/>`, true},
		{"source/a.brs", `Hs2dMine("Hs2dLevelLoader") ' Hs2dLevelLoader`, false},
	} {
		result := compiled()
		result.Bundles = nil
		if got := Assemble(project(files{c.name: c.text}), result, Settings{}); (got.content("source/tilebake/loader.brs") != "-") != c.ships || got.Diagnostics != nil {
			t.Errorf("%s: ships %t, %v", c.text, !c.ships, got.Diagnostics)
		}
	}
}
