package sound

import (
	"path"
	"slices"
	"strings"
	"sync"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/diskcache"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// Options are what Compile needs beside the assets.
type Options struct {
	Files       *source.Files
	Root        string // the project's folder
	Conversions *diskcache.Cache
}

// A Job is an asset, and the entry that converts it, if any.
type Job struct {
	*bundle.Asset
	Conversion *config.Sound
}

// Compile checks those of the assets that are sounds, and replaces the data of those that are to be converted.
func Compile(jobs []Job, options Options) diag.List {
	c := compiler{options, sync.OnceValues(findFFmpeg)}
	jobs = slices.DeleteFunc(slices.Clone(jobs), func(job Job) bool {
		return job.Data == nil || job.Conversion == nil && named(job.Source) == nil
	})
	// The longest first, so that no core is left with a whole tune at the end.
	slices.SortStableFunc(jobs, func(a, b Job) int { return len(b.Data) - len(a.Data) })
	infos, problems := make([]Info, len(jobs)), make([]diag.List, len(jobs))
	parallel.For(len(jobs), func(i int) { infos[i], problems[i] = c.compile(jobs[i]) })
	return append(slices.Concat(problems...), advise(options.Root, jobs, infos)...)
}

// Check is for a file outside the bundles, which no entry can convert.
func Check(name string, data []byte) (problems diag.List) {
	if named(name) == nil || data == nil || source.IsLFSPointer(data) {
		return nil
	}
	if info, err := Probe(name, data); err != nil {
		problems.Add(diag.BadSound, diag.File(name), "", "%v", err)
	} else if !info.Playable {
		problems = append(problems, unplayable(name, info, "Move it into a bundle, and add", "**/"+literal.Replace(path.Base(name))))
	}
	return problems
}

type compiler struct {
	Options
	ffmpeg func() (ffmpeg, error)
}

func (c compiler) compile(job Job) (info Info, problems diag.List) {
	file, at := c.Files.Read(job.Source), diag.File(job.Source)
	info, err := probeOnce(c.Files.Content, file)
	if err != nil {
		problems.Add(diag.BadSound, at, "", "%v", err)
	}
	if err != nil || job.Conversion == nil {
		return info, problems
	}
	if program, err := c.ffmpeg(); err != nil {
		problems.Add(diag.NoFFmpeg, job.Conversion.At, "", "this entry needs ffmpeg, which is not on the PATH")
	} else if info.demuxer == "" {
		problems.Add(diag.ConversionFailed, at, "", "ffmpeg cannot convert %s", info.Format)
	} else if job.Data, err = c.convertOnce(program, file, info, *job.Conversion); err != nil {
		problems.Add(diag.ConversionFailed, at, "", "ffmpeg cannot convert this sound: %v", err)
	}
	return info, problems
}

type result[T any] struct {
	value T
	err   error
}

type probeKey struct {
	extension string
	hash      source.Hash
}

func probeOnce(content *memo.Table, file *source.File) (Info, error) {
	r := memo.Get(content, probeKey{path.Ext(file.Path), file.Hash}, func() (r result[Info]) {
		r.value, r.err = Probe(file.Path, file.Data)
		return r
	})
	return r.value, r.err
}

type conversionKey source.Hash

func (c compiler) convertOnce(program ffmpeg, file *source.File, info Info, entry config.Sound) ([]byte, error) {
	key := memo.Key{}.Text("sound").Text(program.identity).Text(strings.Join(arguments("", "", info, entry), " ")).Hash(file.Hash)
	r := memo.Get(c.Files.Content, conversionKey(key.Sum()), func() (r result[[]byte]) {
		if c.Files.Memory.Refusal() == nil { // else nothing that the build makes is kept
			r.value, r.err = c.Conversions.Get(key, func() ([]byte, error) { return program.convert(file.Data, info, entry) })
			c.Files.Memory.Reserve(file.Path, "converted sound", len(r.value))
		}
		return r
	})
	return r.value, r.err
}
