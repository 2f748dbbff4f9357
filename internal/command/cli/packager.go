package cli

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/diskcache"
	"tilebake/internal/base/memo"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/disk"
	"tilebake/internal/command/output"
)

func manifestFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "build-version", Usage: "set build_version to `N` in the zip's manifest"},
		&cli.StringSliceFlag{Name: "bs-const", Usage: "set `NAME=true` or NAME=false in the zip's bs_const; may be repeated"},
	}
}

// A packager makes a project's zip.
type packager struct {
	*session
	options  compiler.Options
	settings channel.Settings
	deflated memo.Table
}

// packaging returns the action of a command that makes a zip. That is compressed tightly, unless act chooses otherwise.
func (s *session) packaging(act func(*packager, *cli.Context) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		project, err := s.projectArgument(c)
		if err != nil {
			return err
		}
		settings := channel.Settings{BuildVersion: c.String("build-version"), Passwords: passwords(c.String("password"))}
		if c.IsSet("build-version") && !channel.IsVersion(settings.BuildVersion) {
			return usagef(c, "--build-version takes a whole number")
		}
		settings.Constants, err = channel.ParseConstants(strings.Join(c.StringSlice("bs-const"), ";"))
		if err != nil {
			return usagef(c, "--bs-const: %v", err)
		}
		if s.isZip(project) && (c.Command.Name == "package" || settings.BuildVersion != "" || settings.Constants != nil) {
			return usagef(c, "%s is a zip already, which tilebake does not change", s.show(project))
		}
		options := compiler.Options{FS: s.fs, Path: project, Encoding: encode.Tight, Cache: cacheFor(c)}
		return act(s.packagerOf(options, settings), c)
	}
}

// packagerOf takes a project, or bsc's staging folder for one.
func (s *session) packagerOf(options compiler.Options, settings channel.Settings) *packager {
	if owner, ok := channel.StagedFor(options.FS, options.Path); ok {
		settings.Staging = options.Path
		options.Path = owner
	}
	options.ShippedOnly = true
	options.CacheDir = diskcache.UserDir()
	return &packager{session: s, options: options, settings: settings}
}

func (s *session) isZip(name string) bool {
	return slices.Contains([]string{".zip", ".squashfs"}, strings.ToLower(path.Ext(name))) && !s.isFolder(name)
}

func (p *packager) pack() *channel.Package {
	defer p.progress("Packaging").done()
	return channel.Pack(p.options, p.settings, &p.deflated)
}

// packOrRead is pack for a command that takes a zip too. A zip is taken as it is, and has no Result.
// In watch mode it may be one that is still being written.
func (p *packager) packOrRead() *channel.Package {
	name := p.options.Path
	if !p.isZip(name) {
		return p.pack()
	}
	data, err := fs.ReadFile(p.fs, name)
	z := &channel.Package{Data: data, Inputs: []string{name}}
	if err == nil && p.options.Cache != nil && strings.EqualFold(path.Ext(name), ".zip") {
		_, err = zip.NewReader(bytes.NewReader(data), int64(len(data)))
	}
	if err != nil {
		z.Diagnostics.Add(diag.Unreadable, diag.File(name), "", "cannot read the zip: %v", source.Reason(err))
	}
	return z
}

// sourcesOf names the user's files, by their lower-case paths in a zip.
func (s *session) sourcesOf(z *channel.Package) map[string]string {
	sources := map[string]string{}
	for _, entry := range z.Entries {
		if entry.Source != "" {
			sources[strings.ToLower(entry.Path)] = s.show(entry.Source)
		}
	}
	return sources
}

// save writes a zip, a report or a screenshot. If the next build would ship it, a record says that it is ours.
func save(z *channel.Package, name string, data []byte) error {
	if err := output.WriteFile(name, data, z.Inputs); err != nil || z.Result == nil {
		return err
	}
	inBundle := func(dir string) bool { return disk.Within(disk.Real(dir), disk.Real(name)) }
	isAsset := slices.ContainsFunc(z.Result.BundleDirs, inBundle) && tree.ByName(name).Role != tree.Ignored &&
		!disk.Within(path.Join(z.Result.Root, tree.BuildDir), name)
	if isAsset || z.WouldChoose(name) {
		return output.Remember(name, data)
	}
	return nil
}
