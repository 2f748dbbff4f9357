package cli

import (
	"io/fs"
	"path"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/tree"
	"tilebake/internal/base/diskcache"
	"tilebake/internal/base/memo"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/output"
)

// packToCheck makes a quick zip, which is enough to tell unless it is too large: the tight one that package writes may still fit.
func (p *packager) packToCheck() (z *channel.Package) {
	isOverLimit := func(d diag.Diagnostic) bool { return d.Code == diag.OverLimit } // as a hosted level's download may be
	// The cache remembers a project that was too large, so that the next check compiles it only once.
	tooLarge := diskcache.Value(diskcache.New(p.options.CacheDir), memo.Key{}.Text("too large").Text(p.options.Path), func() (tooLarge, keep bool) {
		z = p.pack()
		tooLarge = z.Excess() > 0 || z.HostedFiles != nil && slices.ContainsFunc(z.Diagnostics, isOverLimit)
		return tooLarge, tooLarge
	})
	if tooLarge {
		p.options.Encoding = encode.Tight
		z = p.pack()
	}
	return z
}

// checkOutputs returns what is in the way of build and package, when they have no -o.
func (p *packager) checkOutputs(z *channel.Package) diag.List {
	if z.Result.Diagnostics.HasErrors() {
		return nil
	}
	out, hostedDir := p.buildFolder(p.options.Path), path.Join(p.buildFolder(z.Result.Root), bundle.HostedDir)
	obstacles := output.Obstacles(out, []string{tree.BundlesDir, "source"}, func() []bundle.File {
		options := p.options
		options.Encoding = encode.Quick
		options.ShippedOnly = false
		return p.compile(options).Files
	})
	if err := p.refuseToMix(z.Result, out); err != nil {
		obstacles.Add(diag.FileInTheWay, diag.File(out), "", "%v", err)
	}
	for _, dir := range []string{hostedDir, p.previewFolder(z.Result)} {
		if _, err := fs.Lstat(p.fs, dir); err == nil && !p.isFolder(dir) && z.HostedFiles != nil {
			obstacles.Add(diag.FileInTheWay, diag.File(dir), "", "this is a file, and tilebake needs a folder here")
		}
	}
	return slices.Concat(obstacles, p.foreignZip(path.Join(out, zipName)), z.OldSecrets(hostedDir))
}
