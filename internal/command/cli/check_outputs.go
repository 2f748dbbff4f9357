package cli

import (
	"io/fs"
	"path"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/rules"
	"tilebake/compiler/tree"
	"tilebake/internal/base/diskcache"
	"tilebake/internal/base/memo"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/output"
)

// checkPackage returns what build and package would say, but with a zip over its budget as an error.
// A quick zip is enough to tell, unless it is too large: the tight one that package writes may still fit.
func (s *session) checkPackage(options compiler.Options, staging string) (built *compiler.Result, problems diag.List) {
	settings := channel.Settings{Staging: staging, Passwords: passwords(""), Disk: s.fs}
	isOverLimit := func(d diag.Diagnostic) bool { return d.Code == diag.OverLimit } // as a hosted level's download may be
	// The cache remembers a project that was too large, so that the next check compiles it only once.
	tooLarge := diskcache.Value(diskcache.New(options.CacheDir), memo.Key{}.Text("too large").Text(options.Path), func() (tooLarge, keep bool) {
		built = s.compile(options)
		pkg, result := assemble(options, built, settings)
		problems = judge(built, result, pkg, nil)
		tooLarge = len(pkg.Zip(encode.Quick, nil).Data) > result.Config.Budgets.PackageBytes ||
			channel.HostedFiles(result) != nil && slices.ContainsFunc(problems, isOverLimit)
		return tooLarge, tooLarge
	})
	if !tooLarge {
		return built, problems
	}
	options.Encoding = encode.Tight
	built = s.compile(options)
	pkg, result := assemble(options, built, settings)
	return built, judge(built, result, pkg, pkg.Zip(encode.Tight, nil))
}

// judge is the verdict of check and report on a package. The zip is nil if it is sure to fit.
func judge(built, result *compiler.Result, pkg *channel.Package, zip *channel.Archive) diag.List {
	// The viewer's result may be for another runtime, with other budgets.
	problems := slices.Concat(problemsOf(pkg, built), problemsOf(pkg, result))
	if zip != nil {
		for _, d := range zip.OverBudget(result) {
			d.Severity = diag.Error
			problems = append(problems, d)
		}
	}
	return rules.Silence(problems, result.Config, result.Root)
}

// checkOutputs returns what is in the way of build and package, when they have no -o.
func (s *session) checkOutputs(options compiler.Options, result *compiler.Result) diag.List {
	out := s.buildFolder(options.Path)
	obstacles := output.Obstacles(out, []string{tree.BundlesDir, "source"}, func() []bundle.File {
		options.Encoding = encode.Quick
		options.ShippedOnly = false
		return s.compile(options).Files
	})
	if err := s.refuseToMix(result, out); err != nil {
		obstacles.Add(diag.FileInTheWay, diag.File(out), "", "%v", err)
	}
	for _, dir := range []string{s.hostedFolder(result), s.previewFolder(result)} {
		if _, err := fs.Lstat(s.fs, dir); err == nil && !s.isFolder(dir) && channel.HostedFiles(result) != nil {
			obstacles.Add(diag.FileInTheWay, diag.File(dir), "", "this is a file, and tilebake needs a folder here")
		}
	}
	return slices.Concat(obstacles, s.foreignZip(path.Join(out, zipName)), s.oldSecrets(s.hostedFolder(result), result))
}
