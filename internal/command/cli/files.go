package cli

import (
	"bufio"
	"cmp"
	"fmt"

	"github.com/urfave/cli/v2"

	"tilebake/bundle"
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
		Action: s.packaging((*packager).listFiles),
	}
}

// A fileList mirrors schemas/files.schema.json.
type fileList struct {
	Version     int            `json:"version"`
	Complete    bool           `json:"complete"`
	ZipBytes    int            `json:"zipBytes"`
	HostedBytes int            `json:"hostedBytes,omitzero"`
	Files       []channel.Item `json:"files"`
}

func (p *packager) listFiles(c *cli.Context) error {
	format := c.String("format")
	if format != "text" && format != "json" {
		return usagef(c, "--format is text or json, not %q", format)
	}
	if p.isZip(p.options.Path) {
		return usagef(c, "the list is made from a project, not from its zip")
	}
	z := p.pack()
	failure := p.diagnose(z.Diagnostics)
	if failure != nil && len(z.Result.Bundles) == 0 && len(z.Result.Partial) == 0 {
		return failure // nothing was decided
	}
	list := fileList{Version: 1, Complete: failure == nil, ZipBytes: len(z.Data), HostedBytes: bundle.HostedBytes(z.HostedFiles)}
	list.Files = z.Inventory(p.options.Path == z.Result.Root)
	if format == "json" {
		return cmp.Or(message.PrintJSON(p.stdout, list), failure)
	}
	return cmp.Or(p.printFiles(list, z), failure)
}

func (s *session) printFiles(list fileList, z *channel.Package) error {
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
	printLine(out, "The zip has %s: %s", message.Count(len(z.Entries), "file"), sizeAgainstBudget(z))
	if z.HostedFiles != nil {
		printLine(out, "Hosted: %s", filesAndBytes(z.HostedFiles))
	}
	return out.Flush()
}
