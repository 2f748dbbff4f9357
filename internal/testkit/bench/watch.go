//go:build unix && bench

package main

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"tilebake/internal/testkit/mapgen"
)

// watch times `build --watch` from the saving of a map to the line that says the
// output is written. The wait for the editor to finish is part of that.
func (b *bench) watch(g *game) sample {
	path := g.maps[0]
	original := string(must(os.ReadFile(path)))
	defer func() { check(os.WriteFile(path, []byte(original), 0o644)) }()

	b.clearOutput()
	line := b.commandLine(g, "build --watch")
	cmd := exec.Command(line[0], append(line[1:], "-o", b.path("out", "build"))...)
	output := must(cmd.StdoutPipe())
	cmd.Dir, cmd.Stderr = g.dir, cmd.Stdout
	check(cmd.Start())
	watchdog := time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() })
	defer func() {
		watchdog.Reset(0)
		_ = cmd.Wait() // it was killed
	}()

	lines, summary := bufio.NewScanner(output), regexp.MustCompile(`in [0-9.]+ ?m?s`)
	awaitBuild := func() {
		for lines.Scan() {
			if summary.Match(lines.Bytes()) {
				return
			}
		}
		check(fmt.Errorf("build --watch of %s ended without a build", g.name))
	}
	awaitBuild()
	edits := 0
	return b.medians(func() sample {
		edits++
		edited := repaint(original, edits)
		if edited == original {
			check(fmt.Errorf("%s has too few cells to repaint", path))
		}
		time.Sleep(200 * time.Millisecond) // so that the watcher is idle
		start := time.Now()
		check(os.WriteFile(path+"~", []byte(edited), 0o644)) // Tiled saves by renaming
		check(os.Rename(path+"~", path))
		awaitBuild()
		return sample{Wall: time.Since(start)}
	})[0]
}

// repaint swaps the nth pair of neighbouring cells that differ, so that the map
// changes, and the set of its tiles does not. A blank map stays as it is.
func repaint(text string, n int) string {
	isTarget := func(differ bool) bool {
		if differ {
			n--
		}
		return differ && n == 0
	}
	for _, at := range regexp.MustCompile(`"zlib"[^>]*>\s*([^<\s]+)`).FindAllStringSubmatchIndex(text, -1) {
		packed := must(base64.StdEncoding.DecodeString(text[at[2]:at[3]]))
		raw := must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(packed)))))
		cells := make([]uint32, len(raw)/4)
		must(binary.Decode(raw, binary.LittleEndian, cells))
		for i := range cells[1:] {
			if isTarget(cells[i] != cells[i+1]) {
				cells[i], cells[i+1] = cells[i+1], cells[i]
				return text[:at[2]] + mapgen.Base64(cells, "zlib") + text[at[3]:]
			}
		}
	}
	for _, at := range regexp.MustCompile(`(?:"csv">|"data":\s*\[)\s*([\d,\s]+\d)`).FindAllStringSubmatchIndex(text, -1) {
		cells := strings.Split(text[at[2]:at[3]], ",")
		for i := range cells[1:] {
			if isTarget(strings.TrimSpace(cells[i]) != strings.TrimSpace(cells[i+1])) {
				cells[i], cells[i+1] = cells[i+1], cells[i]
				return text[:at[2]] + strings.Join(cells, ",") + text[at[3]:]
			}
		}
	}
	return text
}
