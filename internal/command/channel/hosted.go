package channel

import (
	"fmt"
	"io/fs"
	"path"
	"slices"

	"tilebake/bundle"
	"tilebake/bundle/packed"
	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/rules"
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

// checkHostedSecrets searches the hosted files with their compression undone.
func (p *Package) checkHostedSecrets() {
	var entries []Entry
	for _, file := range p.HostedFiles {
		entries = append(entries, Entry{Path: file.Name, Source: file.Source, Data: file.Plain})
	}
	p.checkSecrets(entries, bundle.HostedDir+"/")
}

// HostedSecrets looks for secrets in the hosted files, for a command that writes hosted files but no zip.
func HostedSecrets(fsys fs.FS, result *compiler.Result, passwords []string) diag.List {
	if HostedFiles(result) == nil {
		return nil
	}
	p := newPackage(fsys, result, Settings{Passwords: passwords})
	p.checkHostedSecrets()
	return p.Diagnostics
}

// OldSecrets names the files in the folder to upload that hold a secret, and that this build no longer makes.
// Only the user can tell whether an installed channel still needs one.
func (p *Package) OldSecrets(dir string) (problems diag.List) {
	if p.HostedFiles == nil {
		return nil
	}
	current := map[string]bool{}
	for _, file := range p.HostedFiles {
		current[path.Join(dir, file.Name)] = true
	}
	_ = fs.WalkDir(p.disk, dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || current[name] {
			return nil // what cannot be read cannot be uploaded
		}
		data := p.files.Glance(name)
		if path.Ext(name) == ".txt" {
			data = slices.Concat(data, packed.Unsqueeze(data))
		}
		if what := secret.InFile(name, data); what != "" {
			problems.Add(diag.SecretInHosted, diag.File(name), "", "this is in the folder to upload, and it is %s", what)
		} else if p.passwords.Line(data) > 0 {
			problems.Add(diag.SecretInHosted, diag.File(name), "", "this is in the folder to upload, and it holds the device's password or the signing password")
		}
		return nil
	})
	return rules.Silence(problems, p.Result.Config, p.Result.Root)
}

// downloads gives what a device fetches for each of the user's files that is hosted.
func (p *Package) downloads() map[string]bundle.Download {
	downloads := map[string]bundle.Download{}
	for _, b := range p.Result.Bundles {
		if b.Hosting != nil {
			for _, download := range b.Hosting.Downloads {
				downloads[download.Source] = download // a sheet that "ship" names too is listed as the asset
			}
		}
	}
	return downloads
}

// hostedAt says why a file of a bundle is not in the zip, if that is because it is hosted.
func (p *Package) hostedAt(name string) string {
	for _, b := range p.Result.Bundles {
		if b.Hosting != nil && disk.Within(b.Dir, name) {
			return fmt.Sprintf(": bundle %q is hosted, so ask the loader's getAssetPath for it", b.Name)
		}
	}
	return ""
}
