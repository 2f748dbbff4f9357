package cli

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"tilebake/compiler"
	"tilebake/compiler/tree"
	"tilebake/internal/base/diskcache"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/disk"
	"tilebake/internal/command/message"
	"tilebake/internal/command/output"
	"tilebake/internal/command/watch"
)

func (s *session) buildCommand() *cli.Command {
	return &cli.Command{
		Name:      "build",
		Usage:     "compile maps and assets into a folder that mirrors pkg:/",
		ArgsUsage: "[PATH]",
		Description: "PATH is a project, a folder of maps, or one map. In the output folder, build\n" +
			"replaces and removes only files that it wrote.\n\n" +
			examples("tilebake build", "tilebake build maps/ -o out", "tilebake build --watch"),
		Flags:  []cli.Flag{outputFlag("write to the folder `OUT` (default: build/ in the project)"), watchFlag("build")},
		Action: s.build,
	}
}

func (s *session) build(c *cli.Context) error {
	project, err := s.projectArgument(c)
	if err != nil {
		return err
	}
	options := compiler.Options{FS: s.fs, Path: project, Cache: cacheFor(c), CacheDir: diskcache.UserDir()}
	out := s.buildFolder(project)
	if typed := c.String("output"); typed != "" {
		out = s.path(typed)
	}
	if !disk.Within(out, project) {
		options.Outputs = []string{out, disk.Real(out)}
	}
	return s.repeat(c, watch.Options{Outputs: options.Outputs}, func() watch.Round {
		started := time.Now()
		result := s.compile(options)
		result.Diagnostics = append(result.Diagnostics, channel.HostedSecrets(s.fs, result, passwords(""))...)
		return watch.Round{Inputs: result.Inputs, Failed: result.Diagnostics.HasErrors(), Publish: func() error {
			return s.writeBuild(result, out, started)
		}}
	})
}

func (s *session) compile(options compiler.Options) *compiler.Result {
	defer s.progress("Compiling").done()
	return compiler.Compile(options)
}

func (s *session) writeBuild(result *compiler.Result, out string, started time.Time) error {
	if err := s.diagnose(result.Diagnostics); err != nil {
		return err
	}
	if err := s.refuseToMix(result, out); err != nil {
		return err
	}
	preview, err := s.writePreview(result)
	if err != nil {
		return err
	}
	changes, obstacles, err := output.Sync(out, result.Files)
	if err != nil {
		return err
	}
	if len(obstacles) > 0 {
		return s.diagnose(obstacles)
	}
	s.noteIfEmpty(result)
	levels, sheets, fonts := 0, 0, 0
	for _, b := range result.Bundles {
		levels += len(b.Levels)
		sheets += len(b.Sheets)
		fonts += len(b.Fonts)
	}
	built := message.Count(levels, "level")
	if sheets > 0 {
		built += " and " + message.Count(sheets, "sprite sheet")
	}
	if fonts > 0 {
		built = strings.Replace(built, " and ", ", ", 1) + " and " + message.Count(fonts, "font")
	}
	summary := message.Count(changes.Written, "file") + " written"
	if changes.Removed > 0 {
		summary += fmt.Sprintf(", %d removed", changes.Removed)
	} else if changes.Written == 0 {
		summary = "nothing changed"
	}
	s.resultf("Built %s into %s in %d ms: %s", built, s.show(out), time.Since(started).Milliseconds(), summary)
	if hosted := channel.HostedFiles(result); hosted != nil {
		s.resultf("This build's hosted files are in %s: %s", s.show(preview), filesAndBytes(hosted))
	}
	return nil
}

// refuseToMix guards against an -o that names a folder of the user's maps.
func (s *session) refuseToMix(result *compiler.Result, out string) error {
	real := disk.Real(out)
	for _, dir := range result.BundleDirs {
		dir := disk.Real(dir)
		if dir == real || disk.Within(path.Join(real, tree.BundlesDir), dir) || path.Dir(dir) == real && path.Base(real) == tree.BundlesDir {
			return s.amongSources(real, dir)
		}
	}
	for _, level := range slices.Sorted(maps.Keys(result.Uses)) {
		if !disk.Within(out, result.Root) && (disk.Within(out, level) || disk.Within(real, level)) {
			return s.amongSources(out, path.Dir(level))
		}
	}
	return nil
}

func (s *session) amongSources(out, sources string) error {
	return fmt.Errorf("building into %s would mix the output with the sources in %s; choose another folder with -o", s.show(out), s.show(sources))
}
