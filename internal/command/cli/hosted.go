package cli

import (
	"fmt"
	"net"
	"path"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/hosted"
	"tilebake/internal/command/message"
	"tilebake/internal/command/output"
)

// previewFolder is where build and sideload put their hosted files, in a hosted/ of its own. The folder
// to upload is never pruned, so it must not collect each day's drafts.
func (s *session) previewFolder(result *compiler.Result) string {
	return path.Join(s.buildFolder(result.Root), "preview")
}

// writePreview replaces the hosted files of the last build or sideload, and returns their folder.
func (s *session) writePreview(result *compiler.Result) (dir string, err error) {
	var files []bundle.File
	for _, file := range channel.HostedFiles(result) {
		files = append(files, bundle.File{Path: path.Join(bundle.HostedDir, file.Name), Data: file.Data})
	}
	dir = path.Join(s.previewFolder(result), bundle.HostedDir)
	if files == nil && !s.isFolder(dir) {
		return dir, nil
	}
	_, obstacles, err := output.Sync(s.previewFolder(result), files)
	if len(obstacles) > 0 {
		return dir, s.diagnose(obstacles)
	}
	return dir, err
}

func filesAndBytes(files []*bundle.HostedFile) string {
	return fmt.Sprintf("%s, %s", message.Count(len(files), "file"), channel.Size(bundle.HostedBytes(files)))
}

// describeHosted says what is to be uploaded, and what players will download.
func (s *session) describeHosted(dir string, added []*bundle.HostedFile, z *channel.Package) {
	if z.HostedFiles == nil {
		return
	}
	s.resultf("Added to %s: %s. Upload that folder before you install the zip.", s.show(dir), filesAndBytes(added))
	for _, b := range z.Result.Bundles {
		if b.Hosting == nil {
			continue
		}
		s.resultf("%10s  %s (%s), from %s", channel.Size(bundle.HostedBytes(b.Hosting.Files)), b.Name, message.Count(len(b.Hosting.Files), "file"), b.URL)
		if levels := slices.Clone(b.Hosting.Downloads[:len(b.Levels)]); len(levels) > 0 {
			slices.SortStableFunc(levels, func(x, y bundle.Download) int { return x.Bytes() - y.Bytes() })
			largest := levels[len(levels)-1]
			s.resultf("%10s  its median level downloads %s, and the largest, %s, %s", "", channel.Size(levels[len(levels)/2].Bytes()), largest.Key, channel.Size(largest.Bytes()))
		}
	}
}

// packToServe makes the zip. The first time that --watch meets a hosted bundle, it starts a server
// for the hosted files, and makes the zip again with that server's address.
func (l *sideloader) packToServe(c *cli.Context) (*channel.Package, error) {
	z := l.packOrRead()
	if !c.Bool("watch") || l.server != nil || z.HostedFiles == nil {
		return z, nil
	}
	server, err := hosted.ServeDevice(c.Context, net.JoinHostPort(l.client.Host, strconv.Itoa(l.client.Port)))
	if err != nil {
		return z, fmt.Errorf("cannot serve the hosted files to %s: %w", l.client.Host, err)
	}
	l.server = server
	l.notef("Serving the hosted files at %s, to %s alone. The channel needs them, so it works only while this runs.", l.server.URL, l.client.Host)
	l.options.HostedURL = l.server.URL
	return l.pack(), nil
}

// offerHosted serves the files that a zip will download, or else writes them for the user to upload.
func (l *sideloader) offerHosted(z *channel.Package) error {
	if l.server != nil {
		l.server.Set(z.HostedFiles)
	} else if z.HostedFiles != nil {
		dir, err := l.writePreview(z.Result)
		if err != nil {
			return err
		}
		l.notef("The channel downloads its hosted bundles, so their url must serve the files that are in %s. With --watch, tilebake serves them itself.", l.show(dir))
	}
	return nil
}
