package cli

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/rules"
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

// A packager makes a project's zip, for package, sideload and play.
type packager struct {
	*session
	options  compiler.Options
	settings channel.Settings
	deflated memo.Table
}

// A packed is a zip, unless one of its problems is an error.
type packed struct {
	channel.Archive
	problems diag.List
	inputs   []string
	sources  map[string]string // the user's files, by lower-case path in the zip
	pkg      *channel.Package  // nil for a zip that the user gave
	result   *compiler.Result  // likewise
}

func (s *session) newPackager(c *cli.Context, policy encode.Policy) (*packager, error) {
	project, err := s.projectArgument(c)
	if err != nil {
		return nil, err
	}
	settings := channel.Settings{BuildVersion: c.String("build-version"), Passwords: passwords(c.String("password"))}
	if c.IsSet("build-version") && !channel.IsVersion(settings.BuildVersion) {
		return nil, usagef(c, "--build-version takes a whole number")
	}
	settings.Constants, err = channel.ParseConstants(strings.Join(c.StringSlice("bs-const"), ";"))
	if err != nil {
		return nil, usagef(c, "--bs-const: %v", err)
	}
	if s.isZip(project) && (c.Command.Name == "package" || settings.BuildVersion != "" || settings.Constants != nil) {
		return nil, usagef(c, "%s is a zip already, which tilebake does not change", s.show(project))
	}
	if owner, ok := channel.StagedFor(s.fs, project); ok {
		settings.Staging = project
		project = owner
	}
	options := compiler.Options{FS: s.fs, Path: project, Encoding: policy, ShippedOnly: true, Cache: cacheFor(c), CacheDir: diskcache.UserDir()}
	return &packager{session: s, options: options, settings: settings}, nil
}

func (s *session) isZip(name string) bool {
	return slices.Contains([]string{".zip", ".squashfs"}, strings.ToLower(path.Ext(name))) && !s.isFolder(name)
}

func (p *packager) pack() *packed {
	if p.isZip(p.options.Path) {
		return p.readZip()
	}
	defer p.progress("Packaging").done()
	pkg, result := assemble(p.options, compiler.Compile(p.options), p.settings)
	z := &packed{problems: problemsOf(pkg, result), inputs: slices.Concat(result.Inputs, pkg.Inputs), sources: map[string]string{}, pkg: pkg, result: result}
	if p.options.Encoding == encode.Tight { // zip even if there are errors, so that one run also tells of the size
		z.Archive = *pkg.Zip(encode.Tight, &p.deflated)
		z.problems = append(z.problems, z.OverBudget(result)...)
	} else if !z.problems.HasErrors() {
		z.Archive = *pkg.Zip(p.options.Encoding, &p.deflated)
	}
	for _, entry := range pkg.Entries {
		if entry.Source != "" {
			z.sources[strings.ToLower(entry.Path)] = p.show(entry.Source)
		}
	}
	z.problems = rules.Silence(z.problems.Sorted(), result.Config, result.Root)
	return z
}

// hosted lists the files that the zip downloads, if that is known.
func (z *packed) hosted() []*bundle.HostedFile {
	if z.result == nil {
		return nil
	}
	return channel.HostedFiles(z.result)
}

// problemsOf is what package and check both say of a zip's content.
func problemsOf(pkg *channel.Package, result *compiler.Result) diag.List {
	pkg.HideSecrets(result.Diagnostics)
	return slices.Concat(result.Diagnostics, pkg.Diagnostics)
}

// save writes a zip, a report or a screenshot. If the next build would ship it, a record says that it is ours.
func (z *packed) save(name string, data []byte) error {
	if err := output.WriteFile(name, data, z.inputs); err != nil || z.result == nil {
		return err
	}
	inBundle := func(dir string) bool { return disk.Within(disk.Real(dir), disk.Real(name)) }
	isAsset := slices.ContainsFunc(z.result.BundleDirs, inBundle) && tree.ByName(name).Role != tree.Ignored &&
		!disk.Within(path.Join(z.result.Root, tree.BuildDir), name)
	if isAsset || z.pkg.WouldChoose(name) {
		return output.Remember(name, data)
	}
	return nil
}

// readZip takes a zip as it is. In watch mode it may be one that is still being written.
func (p *packager) readZip() *packed {
	name := p.options.Path
	data, err := fs.ReadFile(p.fs, name)
	z := &packed{Archive: channel.Archive{Data: data}, inputs: []string{name}}
	if err == nil && p.options.Cache != nil && strings.EqualFold(path.Ext(name), ".zip") {
		_, err = zip.NewReader(bytes.NewReader(z.Data), int64(len(z.Data)))
	}
	if err != nil {
		z.problems.Add(diag.Unreadable, diag.File(name), "", "cannot read the zip: %v", source.Reason(err))
	}
	return z
}

// compileForViewer compiles for tilebake's runtime, which the level viewer needs even in a project for Hs2d.
func compileForViewer(options compiler.Options) *compiler.Result {
	options.Runtime = config.RuntimeTilebake
	options.Cache = nil
	return compiler.Compile(options)
}

// assemble returns the content of the zip, and the result that it was made from.
func assemble(options compiler.Options, result *compiler.Result, settings channel.Settings) (*channel.Package, *compiler.Result) {
	settings.LevelsOnly = options.Path != result.Root || settings.Shown != nil
	pkg := channel.Assemble(options.FS, result, settings)
	if pkg.Viewer && !result.Config.Target().Packed && !result.Diagnostics.HasErrors() {
		result = compileForViewer(options)
		pkg = channel.Assemble(options.FS, result, settings)
	}
	return pkg, result
}
