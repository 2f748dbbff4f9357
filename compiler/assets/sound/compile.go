package sound

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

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

// A Job is an asset, and how it is converted, if it is.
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
	return append(slices.Concat(parallel.Map(jobs, c.compile)...), c.adviseOnEffects(jobs)...)
}

// Check is for a file outside the bundles, which is never converted.
func Check(name string, data []byte) (problems diag.List) {
	if named(name) == nil || data == nil || source.IsLFSPointer(data) {
		return nil
	}
	if info, err := Probe(name, data); err != nil {
		problems.Add(diag.BadSound, diag.File(name), "", "%v", err)
	} else if !info.Playable {
		problems = append(problems, unplayable(name, info))
	}
	return problems
}

type compiler struct {
	Options
	ffmpeg func() (ffmpeg, error)
}

func (c compiler) compile(job Job) (problems diag.List) {
	file, at := c.Files.Read(job.Source), diag.File(job.Source)
	info, err := probeOnce(c.Files.Content, file)
	switch {
	case err != nil:
		problems.Add(diag.BadSound, at, "", "%v", err)
	case info.demuxer == "" && job.Conversion != nil:
		problems.Add(diag.ConversionFailed, at, "", "%s holds notes, and no sound to convert", info.Format)
	case info.demuxer == "":
		problems = append(problems, unplayable(job.Source, info))
	case job.Conversion != nil:
		job.Data, err = c.convert(file, info, *job.Conversion)
		if errors.Is(err, errNoFFmpeg) {
			problems.Add(diag.NoFFmpeg, at, "", "converting this %s file to %s needs ffmpeg, which is not on the PATH", info.Format, strings.ToUpper(job.Conversion.To))
		} else if err != nil {
			problems.Add(diag.ConversionFailed, at, "", "cannot convert this sound: %v", err)
		}
	}
	job.Sound = info.Playable || job.Conversion != nil
	return problems
}

// adviseOnEffects warns of short sounds in the formats of music, each with the entry that converts it.
func (c compiler) adviseOnEffects(jobs []Job) (problems diag.List) {
	short, others := map[string][]string{}, map[string][]string{} // by folder, since a wider glob could reach another bundle's music
	for _, job := range jobs {
		info, _ := probeOnce(c.Files.Content, c.Files.Read(job.Source))
		name, group := source.Relative(c.Root, job.Source), others
		if job.Conversion == nil && info.Playable && info.Format != "WAV" && info.IsEffect() {
			group = short
		}
		group[path.Dir(name)] = append(group[path.Dir(name)], name)
	}
	globs := map[string]string{}
	for dir, names := range short {
		maps.Copy(globs, config.Cover(names, others[dir]))
	}
	for name, glob := range globs {
		d := diag.New(diag.EffectNotWAV, diag.File(path.Join(c.Root, name)), "", "this is short enough for an effect, but a Roku can mix only WAV, so playing it stops the music")
		quoted, _ := jsontext.AppendQuote(nil, glob)
		d.Fix = fmt.Sprintf(`Add to "sounds" in tilebake.json: {"files": [%s], "to": "wav"}`, quoted)
		problems = append(problems, d)
	}
	return problems
}

func unplayable(file string, info Info) diag.Diagnostic {
	d := diag.New(diag.SoundFormat, diag.File(file), "", "Roku does not list %s among the formats that a game can play", info.Format)
	if info.demuxer == "" {
		d.Fix = "Record it as WAV or MP3 with a synthesizer; ffmpeg has none."
	}
	return d
}

func (c compiler) convert(file *source.File, info Info, settings config.Sound) ([]byte, error) {
	program, missing := c.ffmpeg()
	if !info.needsFFmpeg(settings) {
		data, err := c.keep(file, settings, "", func() ([]byte, error) { return convertInGo(file.Data, info, settings) })
		// The Vorbis library lacks a few rare features of the format, which ffmpeg has.
		if !errors.Is(err, errVorbis) || missing != nil {
			return data, err
		}
	}
	if missing != nil {
		return nil, errNoFFmpeg
	}
	return c.keep(file, settings, program.identity, func() ([]byte, error) { return program.convert(file.Data, info, settings) })
}

type probeKey struct {
	extension string
	hash      source.Hash
}

func probeOnce(content *memo.Table, file *source.File) (Info, error) {
	return memo.Try(content, probeKey{path.Ext(file.Path), file.Hash}, func() (Info, error) { return Probe(file.Path, file.Data) })
}

type conversionKey source.Hash

// keep holds a conversion's result for later builds, in memory and on disk.
func (c compiler) keep(file *source.File, settings config.Sound, program string, convert func() ([]byte, error)) ([]byte, error) {
	key := memo.Key{}.Text("sound").Text(program).Text(fmt.Sprint(settings.To, settings.Rate, settings.Mono, settings.Kbps)).Hash(file.Hash)
	return memo.Try(c.Files.Content, conversionKey(key.Sum()), func() (data []byte, err error) {
		if c.Files.Memory.Refusal() == nil { // after a refusal, the build's output is dropped
			data, err = c.Conversions.Get(key, convert)
			c.Files.Memory.Reserve(file.Path, "converted sound", len(data))
		}
		return data, err
	})
}
