//go:build unix && bench

// Bench times the tilebake binary beside its peer and its floor, and prints the
// figures that docs/benchmarks.md quotes. Run it from the top of the repository:
//
//	TILEBAKE_CORPUS=/path/to/corpus go run -tags bench ./internal/testkit/bench
//
// It exits with status 1 if a required figure is missed.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"tilebake/internal/base/diskcache"
)

// A bench is one run. Each measurement is made once, whichever sections use it.
type bench struct {
	dir      string // for binaries, games and output
	runs     int
	withPeer bool
	names    []string // of the games that the commands and size sections cover

	games   map[string]*game
	samples map[string]sample
	figures []figure

	engineErr error // its benchmark holds its own targets
}

type section struct {
	name string
	run  func(*bench)
}

func sections() []section {
	return []section{
		{"whole", (*bench).whole}, {"peer", (*bench).againstPeer}, {"commands", (*bench).commands}, {"scaling", (*bench).scaling},
		{"memory", (*bench).memory}, {"size", (*bench).size}, {"images", (*bench).images}, {"sprites", (*bench).sprites}, {"frames", (*bench).frames},
		{"ldtk", (*bench).ldtk}, {"fit", (*bench).fit}, {"engine", (*bench).engine},
	}
}

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 && os.Args[1] == launchArgument {
		launch(os.Args[2:])
		return
	}
	var names []string
	for _, s := range sections() {
		names = append(names, s.name)
	}
	only := flag.String("only", strings.Join(names, ","), "the `sections` to run")
	games := flag.String("games", strings.Join(gameNames(), ","), "the `games` of the commands and size sections")
	keep := flag.String("keep", "", "a `folder` in which to keep the games, for profiling and for the next run")
	noPeer := flag.Bool("no-peer", false, "skip wa-map-optimizer and roku-deploy, which take minutes")
	runs := flag.Int("runs", 5, "how often to run each command")
	flag.Parse()

	b := &bench{runs: max(*runs, 1), withPeer: !*noPeer, games: map[string]*game{}, samples: map[string]sample{}}
	b.names = pick(*games, gameNames())
	if err := b.run(*keep, pick(*only, names)); err != nil {
		log.Fatal("bench: ", err)
	}
}

func pick(list string, known []string) []string {
	picked := strings.Split(list, ",")
	for _, name := range picked {
		if !slices.Contains(known, name) {
			log.Fatalf("bench: %q is not one of %s", name, strings.Join(known, ", "))
		}
	}
	return picked
}

func (b *bench) run(keep string, picked []string) (err error) {
	defer func() {
		r := recover()
		if stop, ok := r.(failure); ok {
			err = stop.error
		} else if r != nil {
			panic(r)
		}
	}()
	if keep == "" {
		keep = must(os.MkdirTemp("", "tilebake-bench"))
		defer os.RemoveAll(keep)
	}
	check(os.Setenv(diskcache.Variable, diskcache.Off)) // only the whole game is timed with a cache
	b.dir = must(filepath.Abs(keep))
	execute(".", "go", "build", "-tags", "bench", "-o", b.path("bin")+"/", ".", "./internal/testkit/bench/floor")

	fmt.Printf("%s, %s/%s, %d cores; the median of up to %d runs\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.runs)
	for _, s := range sections() {
		if slices.Contains(picked, s.name) {
			start := time.Now()
			s.run(b)
			log.Printf("bench: %s took %.0f s", s.name, time.Since(start).Seconds())
		}
	}
	if !printFigures(b.figures) {
		return errors.New("a required figure is missed")
	}
	return b.engineErr
}

func (b *bench) path(names ...string) string { return filepath.Join(b.dir, filepath.Join(names...)) }

func (b *bench) engine() {
	fmt.Print("\n## In brs-engine\n\n```\n")
	defer fmt.Println("```")
	cmd := exec.Command("go", "test", "./roku-sim-tests", "-run", "^$", "-bench", ".", "-benchtime", "1x", "-timeout", "30m")
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		b.engineErr = fmt.Errorf("the benchmark in brs-engine: %w", err)
	}
}

// A failure ends the run. No figure is worth printing once a step has failed, so
// steps panic with one rather than return errors.
type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// execute runs a command that is not timed.
func execute(dir, name string, args ...string) {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	if said, err := cmd.CombinedOutput(); err != nil {
		check(fmt.Errorf("%s: %w\n%s", name, err, said))
	}
}
