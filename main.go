// Command tilebake compiles Tiled maps and game assets into a Roku channel.
package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"tilebake/compiler/support/memory"
	"tilebake/internal/command/cli"
)

func main() {
	if os.Getenv("GOGC") == "" {
		paceCollection()
	}
	memory.Guard(func() {
		fmt.Fprintln(os.Stderr, "tilebake: error over-limit: the work needs more than the limit of 2 GB of memory; split the project, or exclude its largest files")
		os.Exit(1)
	})
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// paceCollection lets the heap reach 60 MB, which a small build never does, before garbage is
// collected. A collection costs by the bytes that hold pointers, so those set the slack from then on.
func paceCollection() {
	const leastHeap, leastSlack = 60 << 20, 12 << 20
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	metrics.Read(heap)
	live, scanned := int(heap[0].Value.Uint64()), int(heap[1].Value.Uint64())
	debug.SetGCPercent(100 * max(leastHeap-live, leastSlack, scanned/2) / max(live, 4<<20)) // Go's first goal is 4 MB at 100
	runtime.AddCleanup(new([64]byte), func(int) { paceCollection() }, 0)
}
