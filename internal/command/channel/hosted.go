package channel

import (
	"fmt"
	"io/fs"
	"path"
	"slices"

	"tilebake/bundle"
	"tilebake/bundle/packed"
	"tilebake/compiler"
	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/secret"
	"tilebake/internal/command/disk"
)

// HostedFiles lists the hosted files of all bundles, each once.
func HostedFiles(result *compiler.Result) (files []*bundle.HostedFile) {
	for _, b := range result.Bundles {
		if b.Hosting != nil {
			files = append(files, b.Hosting.Files...)
		}
	}
	return bundle.Distinct(files)
}

// hostedEntries gives the hosted files with their compression undone, to be searched for secrets.
func hostedEntries(result *compiler.Result) (entries []Entry) {
	for _, file := range HostedFiles(result) {
		entries = append(entries, Entry{Path: file.Name, Source: file.Source, Data: file.Plain})
	}
	return entries
}

// HostedSecrets looks for secrets in the hosted files, for a command that writes hosted files but no zip.
func HostedSecrets(fsys fs.FS, result *compiler.Result, passwords []string) diag.List {
	if HostedFiles(result) == nil {
		return nil
	}
	a := &assembly{files: source.New(fsys, nil), result: result}
	a.passwords = slices.Concat(passwords, deployconfig.Passwords(a.files, result.Root))
	a.checkSecrets(hostedEntries(result), bundle.HostedDir+"/")
	return a.Diagnostics
}

// OldSecrets names the files in the folder to upload that hold a secret, and that this build no longer makes.
// Only the user can tell whether an installed channel still needs one.
func OldSecrets(fsys fs.FS, dir string, result *compiler.Result, passwords secret.Passwords) (problems diag.List) {
	files, current := source.New(fsys, nil), map[string]bool{}
	for _, file := range HostedFiles(result) {
		current[path.Join(dir, file.Name)] = true
	}
	passwords = slices.Concat(passwords, deployconfig.Passwords(files, result.Root))
	_ = fs.WalkDir(fsys, dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || current[name] {
			return nil // what cannot be read cannot be uploaded
		}
		data := files.Glance(name)
		if path.Ext(name) == ".txt" {
			data = slices.Concat(data, packed.Unsqueeze(data))
		}
		if what := secret.InFile(name, data); what != "" {
			problems.Add(diag.SecretInHosted, diag.File(name), "", "this is in the folder to upload, and it is %s", what)
		} else if passwords.Line(data) > 0 {
			problems.Add(diag.SecretInHosted, diag.File(name), "", "this is in the folder to upload, and it holds the device's password or the signing password")
		}
		return nil
	})
	return problems
}

// markHosted says what each of the project's files became on the server, and lists the rest of what is there.
func markHosted(items []Item, result *compiler.Result) (generated []Item) {
	downloads := map[string]bundle.Download{}
	for _, b := range result.Bundles {
		if b.Hosting != nil {
			for _, download := range b.Hosting.Downloads {
				downloads[download.Source] = download // a sheet that "ship" names too is listed as the asset
			}
		}
	}
	for i := range items {
		if download, ok := downloads[items[i].Path]; ok && items[i].InZip == "" {
			items[i].Download = download.Bytes()
			if download.Files[0].Source != "" {
				items[i].Hosted = download.Files[0]
			}
		}
	}
	for _, file := range HostedFiles(result) {
		if file.Source == "" {
			generated = append(generated, Item{File: tree.File{Role: Generated, Why: "levels, art or an index of a bundle that has a url"}, Hosted: file})
		}
	}
	return generated
}

// hostedAt says why a file of a bundle is not in the zip, if that is because it is hosted.
func (a *assembly) hostedAt(name string) string {
	for _, b := range a.result.Bundles {
		if b.Hosting != nil && disk.Within(b.Dir, name) {
			return fmt.Sprintf(": bundle %q is hosted, so ask the loader's getAssetPath for it", b.Name)
		}
	}
	return ""
}
