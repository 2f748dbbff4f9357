package cli

import (
	"bufio"
	"cmp"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/urfave/cli/v2"

	"tilebake/bundle"
	"tilebake/compiler/encode"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/message"
)

func (s *session) filesCommand() *cli.Command {
	return &cli.Command{
		Name:      "files",
		Usage:     "list every file: what it is taken for, why, and its bytes in the zip",
		ArgsUsage: "[PATH]",
		Description: "PATH is what package takes. A project with errors is listed too; the exit\n" +
			"status is then 1.\n\n" +
			examples("tilebake files", "tilebake files --format json"),
		Flags:  []cli.Flag{&cli.StringFlag{Name: "format", Value: "text", Usage: "print the list as `FORMAT`: text or json"}},
		Action: s.listFiles,
	}
}

// These mirror schemas/files.schema.json.
type (
	fileList struct {
		Version     int          `json:"version"`
		Complete    bool         `json:"complete"`
		ZipBytes    int          `json:"zipBytes"`
		HostedBytes int          `json:"hostedBytes,omitzero"`
		Files       []listedFile `json:"files"`
	}
	listedFile struct {
		Path    string    `json:"path,omitzero"`
		Role    tree.Role `json:"role"`
		Why     string    `json:"why"`
		ZipPath string    `json:"zipPath,omitzero"`
		Bytes   int       `json:"bytes"`

		HostedPath    string `json:"hostedPath,omitzero"`
		HostedBytes   int    `json:"hostedBytes,omitzero"`
		DownloadBytes int    `json:"downloadBytes,omitzero"`
	}
)

func (s *session) listFiles(c *cli.Context) error {
	format := c.String("format")
	if format != "text" && format != "json" {
		return usagef(c, "--format is text or json, not %q", format)
	}
	p, err := s.newPackager(c, encode.Tight)
	if err != nil {
		return err
	}
	if s.isZip(p.options.Path) {
		return usagef(c, "the list is made from a project, not from its zip")
	}
	z := p.pack()
	failure := s.diagnose(z.problems)
	if failure != nil && len(z.result.Bundles) == 0 && len(z.result.Partial) == 0 {
		return failure // nothing was decided
	}
	list := fileList{Version: 1, Complete: failure == nil, ZipBytes: len(z.Data), HostedBytes: bundle.HostedBytes(z.hosted())}
	for _, item := range z.pkg.Inventory(s.fs, z.result, &z.Archive, p.options.Path == z.result.Root) {
		file := listedFile{Role: item.Role, Why: item.Why, ZipPath: item.InZip, Bytes: item.Bytes, DownloadBytes: item.Download}
		if item.Hosted != nil {
			file.HostedPath, file.HostedBytes = bundle.HostedDir+"/"+item.Hosted.Name, len(item.Hosted.Data)
		}
		if item.Path != "" {
			file.Path = source.Relative(z.result.Root, item.Path)
		}
		if item.Folder {
			file.Path += "/"
		}
		list.Files = append(list.Files, file)
	}
	if format == "json" {
		return cmp.Or(json.MarshalEncode(jsontext.NewEncoder(s.stdout, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true)), list), failure)
	}
	return cmp.Or(s.printFiles(list, z), failure)
}

func (s *session) printFiles(list fileList, z *packed) error {
	out := bufio.NewWriter(s.stdout)
	for _, file := range list.Files {
		name, size := cmp.Or(file.Path, "pkg:/"+file.ZipPath), "-"
		if file.ZipPath != "" {
			size = channel.Size(file.Bytes)
		}
		if file.Path != "" && file.ZipPath != "" && file.ZipPath != file.Path {
			name += " -> pkg:/" + file.ZipPath
		}
		switch hosted := fmt.Sprintf("%s, %s", file.HostedPath, channel.Size(file.HostedBytes)); {
		case file.HostedPath != "" && file.Path == "":
			name = hosted
		case file.HostedPath != "":
			name += " -> " + hosted
		case file.DownloadBytes > 0:
			name += " -> hosted, and downloads " + channel.Size(file.DownloadBytes)
		}
		printLine(out, "%-12s %9s  %s  (%s)", file.Role, size, name, file.Why)
	}
	printLine(out, "The zip has %s: %s", message.Count(len(z.pkg.Entries), "file"), sizeAgainst(list.ZipBytes, z.result.Config.Budgets.PackageBytes))
	if hosted := z.hosted(); hosted != nil {
		printLine(out, "Hosted: %s", filesAndBytes(hosted))
	}
	return out.Flush()
}
