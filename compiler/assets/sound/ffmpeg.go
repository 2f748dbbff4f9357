package sound

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"tilebake/compiler/config"
	"tilebake/compiler/support/source"
)

const (
	defaultKbps = 128
	timeLimit   = 10 * time.Minute
)

var errNoFFmpeg = errors.New("ffmpeg is not on the PATH")

// An ffmpeg is one installed copy of that program.
type ffmpeg struct {
	path     string
	identity string // changes with an upgrade, and is known without running it
}

func findFFmpeg() (ffmpeg, error) {
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		return ffmpeg{}, err
	}
	file, err := os.Stat(path)
	if err != nil {
		return ffmpeg{}, err
	}
	return ffmpeg{path, fmt.Sprint(path, " ", file.Size(), " ", file.ModTime().UnixNano())}, nil
}

// convert takes a sound that Probe has passed.
//
// ffmpeg gets a copy under a fixed name, so no name of the user's can pass for an
// option or a protocol. It is told the format, so it never takes the content for
// a playlist, which would make it open other files.
func (f ffmpeg) convert(data []byte, info Info, settings config.Sound) ([]byte, error) {
	dir, err := os.MkdirTemp("", "tilebake-sound-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	// Pipes would not do: ffmpeg seeks in an MP4, and goes back to put the length in a header.
	in, out := filepath.Join(dir, "in"), filepath.Join(dir, "out")
	if err := os.WriteFile(in, data, 0o600); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, f.path, arguments(in, out, info, settings)...)
	cmd.WaitDelay = time.Second
	if said, err := cmd.CombinedOutput(); ctx.Err() != nil {
		return nil, fmt.Errorf("ffmpeg took longer than the limit of %.0f minutes", timeLimit.Minutes())
	} else if err != nil {
		return nil, fmt.Errorf("ffmpeg says: %s", cmp.Or(complaint(strings.ReplaceAll(string(said), "file:"+in+": ", "")), err.Error()))
	}
	converted, err := os.ReadFile(out)
	if err != nil {
		return nil, errors.New("ffmpeg wrote nothing")
	} else if len(converted) >= source.MaxFileBytes {
		return nil, errTooLarge
	}
	result, err := Probe("."+settings.To, converted)
	if err != nil {
		return nil, errors.New("ffmpeg found no sound in the file")
	} else if err := checkLength(result.Seconds, info); err != nil {
		return nil, err
	}
	if settings.To == config.WAV && info.exact && result.Seconds < info.Seconds+lengthTolerance {
		return withExactLength(converted, info)
	}
	return converted, nil
}

func arguments(in, out string, info Info, settings config.Sound) []string {
	channels := "mono|stereo"
	if settings.Mono {
		channels = "mono"
	}
	args := []string{
		"-nostdin", "-loglevel", "error", "-threads", "1",
		"-protocol_whitelist", "file", "-f", info.demuxer, "-i", "file:" + in,
		"-map", "0:a:0", "-af", "aformat=channel_layouts=" + channels,
		"-map_metadata", "-1", "-map_chapters", "-1", "-fflags", "+bitexact", "-flags", "+bitexact", // no tags, and no version in the file
		"-fs", strconv.Itoa(source.MaxFileBytes),
	}
	// Probe cannot see damage inside these containers, so ffmpeg must stop at a frame that it cannot decode.
	if slices.Contains([]string{"mov", "matroska", "asf"}, info.demuxer) {
		args = append(args, "-xerror")
	}
	if settings.Rate != 0 {
		args = append(args, "-ar", strconv.Itoa(settings.Rate))
	}
	if settings.To == config.MP3 {
		args = append(args, "-c:a", "libmp3lame", "-b:a", strconv.Itoa(1000*cmp.Or(settings.Kbps, defaultKbps)), "-id3v2_version", "0")
	} else {
		args = append(args, "-c:a", "pcm_s16le")
	}
	return append(args, "-f", settings.To, "file:"+out)
}

// complaint is the first thing that ffmpeg said, less the "[ogg @ 0x55d0]" that differs in each run.
func complaint(said string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(said), "\n")
	for strings.HasPrefix(line, "[") {
		_, line, _ = strings.Cut(line, "] ")
	}
	return strings.TrimSpace(line)
}
