//go:build unix && bench

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"tilebake/compiler/diag"
)

// A sample is the cost of one process, from its start to its exit.
type sample struct {
	Wall, CPU time.Duration
	PeakBytes int64
}

// patience is the time after which a slow command is not run again.
const patience = 4 * time.Second

// measure returns the median run of a command in dir. Each run starts with
// nothing in the output folder.
func (b *bench) measure(dir string, command ...string) sample {
	key := fmt.Sprint(dir, command)
	if _, ok := b.samples[key]; !ok {
		b.measureInTurns(dir, command)
	}
	return b.samples[key]
}

// measureInTurns gives measure its answers for some commands, such that a slow spell of the machine weighs on them alike.
func (b *bench) measureInTurns(dir string, commands ...[]string) {
	runs := make([]func() sample, len(commands))
	for i, command := range commands {
		runs[i] = func() sample {
			b.clearOutput()
			return measureOnce(dir, command...)
		}
	}
	for i, s := range b.medians(runs...) {
		b.samples[fmt.Sprint(dir, commands[i])] = s
	}
}

func (b *bench) clearOutput() {
	check(os.RemoveAll(b.path("out")))
	check(os.Mkdir(b.path("out"), 0o755))
}

func (b *bench) medians(runs ...func() sample) (medians []sample) {
	samples := make([][]sample, len(runs))
	for start, round := time.Now(), 0; round == 0 || round < b.runs && time.Since(start) < patience*time.Duration(len(runs)); round++ {
		for i, run := range runs {
			samples[i] = append(samples[i], run())
		}
	}
	for _, each := range samples {
		slices.SortFunc(each, func(a, b sample) int { return cmp.Compare(a.Wall, b.Wall) })
		medians = append(medians, each[len(each)/2])
	}
	return medians
}

// launchArgument makes this program time one command. Linux counts a parent's
// peak memory as its child's, so the parent has to be a fresh, small process.
const launchArgument = "-launch"

func measureOnce(dir string, command ...string) (s sample) {
	var said strings.Builder
	cmd := exec.Command(must(os.Executable()), append([]string{launchArgument}, command...)...)
	cmd.Dir, cmd.Stderr = dir, &said
	result, err := cmd.Output()
	// To find that a zip is too large is work that check has done, not a failure.
	if err != nil && !strings.Contains(said.String(), "error "+string(diag.PackageOverBudget)) {
		check(fmt.Errorf("%s, in %s: %w\n%s", strings.Join(command[:min(len(command), 5)], " "), dir, err, said.String()))
	}
	check(json.Unmarshal(result, &s))
	return s
}

func launch(command []string) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr
	start := time.Now()
	err := cmd.Run()
	state := cmd.ProcessState
	if state == nil {
		log.Fatal(err)
	}
	s := sample{time.Since(start), state.UserTime() + state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss}
	if runtime.GOOS != "darwin" {
		s.PeakBytes *= 1024
	}
	check(json.NewEncoder(os.Stdout).Encode(s))
	os.Exit(state.ExitCode())
}

func (s sample) megabytes() float64 { return float64(s.PeakBytes) / 1e6 }

// over is how many times as long s takes as other.
func (s sample) over(other sample) float64 { return s.Wall.Seconds() / other.Wall.Seconds() }

func milliseconds(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.1f ms", 1000*d.Seconds())
	}
	return fmt.Sprintf("%.0f ms", 1000*d.Seconds())
}
