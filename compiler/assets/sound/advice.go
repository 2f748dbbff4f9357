package sound

import (
	"fmt"
	"path"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// advise warns of the sounds that a Roku may not play, each with the entry that would convert it.
func advise(root string, jobs []Job, infos []Info) (problems diag.List) {
	// One glob serves the sounds of a folder and extension, if they all need the same.
	group := func(job Job) string {
		return path.Join(literal.Replace(source.Relative(root, path.Dir(job.Source))), "*"+path.Ext(job.Source))
	}
	needs, mixed := map[string]string{}, map[string]bool{}
	need := func(i int) string {
		if jobs[i].Conversion != nil || infos[i].Playable || infos[i].Format == "" {
			return ""
		}
		return target(infos[i])
	}
	for i, job := range jobs {
		if other, seen := needs[group(job)]; seen && other != need(i) {
			mixed[group(job)] = true
		}
		needs[group(job)] = need(i)
	}
	for i, job := range jobs {
		if glob := group(job); need(i) != "" {
			if mixed[glob] {
				glob = literal.Replace(source.Relative(root, job.Source))
			}
			problems = append(problems, unplayable(job.Source, infos[i], "Add", glob))
		}
	}
	return problems
}

// literal spells a path as a glob, which can have no backslash.
var literal = strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]", "{", "[{]", "}", "?", "]", "?", "!", "?", `\`, "?")

func target(info Info) string {
	if info.Long {
		return config.MP3
	}
	return config.WAV
}

func unplayable(file string, info Info, add, glob string) diag.Diagnostic {
	d := diag.New(diag.SoundFormat, diag.File(file), "", "Roku does not list %s among the formats that a game can play", info.Format)
	quoted, _ := jsontext.AppendQuote(nil, glob)
	d.Fix = fmt.Sprintf(`%s to "sounds" in tilebake.json: {"files": [%s], "to": %q}`, add, quoted, target(info))
	if info.demuxer == "" {
		d.Fix = "Record it as WAV or MP3 with a synthesizer; ffmpeg has none."
	}
	return d
}
