package memory

import (
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Above softLimit the garbage collector runs often. At hardLimit the process gives up.
const softLimit, hardLimit = 1600_000_000, 1900_000_000

// Guard calls giveUp, on a goroutine of its own, if the process outgrows 2 GB although
// the ledger, which only estimates, let it. It is for a program's main function.
func Guard(giveUp func()) {
	debug.SetMemoryLimit(softLimit)
	go func() {
		held := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		for used := uint64(0); used < hardLimit; used = held[0].Value.Uint64() - held[1].Value.Uint64() {
			time.Sleep(time.Duration(hardLimit-used) / 4) // a process cannot fill 4 bytes a nanosecond
			metrics.Read(held)
		}
		giveUp()
	}()
}
