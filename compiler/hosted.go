package compiler

import (
	"cmp"

	"tilebake/bundle"
	"tilebake/bundle/packed"
	"tilebake/compiler/diag"
)

// host makes the files of a bundle that has a URL.
func (b *build) host(compiled *bundle.Bundle) {
	compiled.URL = cmp.Or(b.HostedURL, compiled.URL)
	compiled.Hosting = packed.Host(compiled, b.results)
	for _, download := range compiled.Hosting.Downloads {
		size := bundle.HostedBytes(download.Files)
		if size > bundle.CacheBytes && !download.Streamed {
			b.problems.Add(diag.OverLimit, diag.File(download.Source), "", "this %s is a download of %.1f MiB, and the device's cache holds %d MiB",
				download.Section, float64(size)/(1<<20), bundle.CacheBytes>>20)
		}
	}
}
