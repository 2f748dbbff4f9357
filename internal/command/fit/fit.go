// Package fit finds the config entries that bring a zip within its budget with the least harm.
//
// It plans with estimates, and then packages the game with the plan's entries. Only sizes that were
// measured in that way leave this package.
package fit

import (
	"maps"
	"slices"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/channel"
)

// A Plan is some entries, and the zip that they give.
type Plan struct {
	Additions
	*channel.Package
	NowMusic []string // the WAVs that it makes MP3s of, which a game plays in another way
}

// Search returns the plan that fits with the least harm. If none fits, it returns the one that saves
// the most. It stops at a plan whose zip has errors. now is the zip that is over its budget, file is
// the content of tilebake.json or nil, and pack packages the game with other entries.
func Search(now *channel.Package, file []byte, pack func(*config.Quality) *channel.Package) Plan {
	l := &ladder{now: now, config: file, pack: pack}
	l.findSounds()
	l.findImages()
	need, tooLittle := now.Excess(), 0
	for misses := 0; ; misses++ {
		steps, saving := l.choose(need)
		plan := l.try(steps)
		switch {
		case plan.Diagnostics.HasErrors() || plan.Excess() > 0 && saving < need:
			return plan
		case plan.Excess() <= 0:
			return l.useRoom(plan, saving, tooLittle)
		}
		tooLittle = saving
		need = saving + plan.Excess()<<misses // doubled each time, in case the estimates are far out
	}
}

// useRoom tries one gentler plan, if a plan saved much more than was estimated.
func (l *ladder) useRoom(plan Plan, saving, tooLittle int) Plan {
	room := -plan.Excess()
	if room < plan.Result.Config.Budgets.PackageBytes/20 {
		return plan
	}
	steps, smaller := l.choose(saving - room)
	if tooLittle < smaller && smaller < saving {
		if gentler := l.try(steps); gentler.Excess() <= 0 && !gentler.Diagnostics.HasErrors() {
			return gentler
		}
	}
	return plan
}

// try packages the game with the entries for some steps.
func (l *ladder) try(steps []step) (plan Plan) {
	if len(steps) == 0 {
		return Plan{Package: l.now}
	}
	var lossy []string
	settings := map[string]config.Sound{}
	for _, s := range steps {
		if s.sound == nil {
			lossy = append(lossy, s.file)
		} else {
			settings[s.file] = *s.sound // a file's last step is its lowest
		}
	}
	if lossy != nil {
		plan.Images = []config.Images{{Files: l.globs(lossy, l.images), Lossy: true}}
	}
	alike := map[string][]string{}
	for file, sound := range settings {
		alike[oneLine(sound)] = append(alike[oneLine(sound)], file)
	}
	for _, key := range slices.Sorted(maps.Keys(alike)) {
		entry := settings[alike[key][0]]
		entry.Files = l.globs(alike[key], l.allSounds)
		plan.Sounds = append(plan.Sounds, entry)
	}
	for _, s := range l.sounds {
		if s.info.Format == "WAV" && settings[s.Source].To == config.MP3 {
			plan.NowMusic = append(plan.NowMusic, s.Source)
		}
	}
	// Parsing the very text that --write would save means that the size is that of the saved config.
	text := &diag.Text{Path: config.FileName, Body: source.Text(plan.AddTo(l.config))}
	parsed, problems := config.Parse(text)
	plan.Package = l.pack(&config.Quality{Images: parsed.Images, Sounds: parsed.Sounds})
	plan.Diagnostics = append(plan.Diagnostics, problems...)
	return plan
}

// globs returns globs that match the chosen files, and no others of all.
func (l *ladder) globs(chosen, all []string) []string {
	isChosen := map[string]bool{}
	for _, file := range chosen {
		isChosen[l.relative(file)] = true
	}
	var others []string
	for _, file := range all {
		if !isChosen[l.relative(file)] {
			others = append(others, l.relative(file))
		}
	}
	cover := config.Cover(slices.Collect(maps.Keys(isChosen)), others)
	return slices.Compact(slices.Sorted(maps.Values(cover)))
}

func (l *ladder) relative(file string) string { return source.Relative(l.now.Result.Root, file) }

// bytesByFile counts the zip's bytes by the user's file that they come from.
func bytesByFile(z *channel.Package) map[string]int {
	bytes := map[string]int{}
	for from, share := range z.Shares() {
		bytes[from.File] += share
	}
	return bytes
}
