package simtests

import (
	"os/exec"
	"strings"
	"testing"

	"tilebake/bundle"
)

// soundGame has the manual's config, some effects and two tunes.
func soundGame(t *testing.T) []bundle.File {
	tone, err := exec.Command("ffmpeg", strings.Fields("-v error -f lavfi -i sine=d=0.2 -f ogg -")...).Output()
	must(t, err)
	dir := t.TempDir()
	writeFiles(t, dir, bundle.File{Path: "tilebake.json", Data: []byte(examplesOf(t, "json", "sounds")[0])},
		bundle.File{Path: "asset-bundles/game/credits.txt", Data: []byte("by us")})
	for name := range strings.FieldsSeq("sfx/jump sfx/coin Boom music/forest music/cave") {
		writeFiles(t, dir, bundle.File{Path: "asset-bundles/game/" + name + ".ogg", Data: tone})
	}
	return shipped(compile(t, dir))
}

func TestTheSoundManualsExampleRuns(t *testing.T) {
	t.Parallel()
	check(t, soundGame(t), examplesOf(t, "brightscript", "sounds")[0]+"\n"+`path = loader.getAssetPath("game", "Boom.ogg")`,
		`[jump.error, music.error, jump._resource.IsPlaying()]`, `["","",true]`,
		`[path, type(CreateObject("roAudioResource", path)), loader.loadSound("game", path).play()]`, `["pkg:/asset-bundles/game/Boom.ogg.wav","roAudioResource",true]`,
		`[loader.loadSound("game", "jump.ogg"), loader.error]`, `[null,"bundle "game" has no asset "jump.ogg""]`,
		`[loader.loadSound("game", "credits.txt"), loader.error]`, `[null,""credits.txt" is not a sound that a Roku can play"]`,
		`[loader.loadSound("game", "pkg:/gone.wav"), loader.error]`, `[null,"the sound "pkg:/gone.wav" could not be loaded"]`)
}

func TestEffectsShareTheVoicesAndMusicThePlayer(t *testing.T) {
	t.Parallel()
	files := rewrite(soundGame(t), "level.brs", `CreateObject("roAudio`, `FakeAudio("roAudio`)
	check(t, files, `loader = Hs2dLevelLoader()
		jump = loader.loadSound("game", "sfx/jump.ogg") : coin = loader.loadSound("game", "sfx/coin.ogg") : boom = loader.loadSound("game", "Boom.ogg")
		forest = loader.loadSound("game", "music/forest.ogg") : cave = loader.loadSound("game", "music/cave.ogg")
		jump.setVolume(0.25) : coin.setVolume(7) : jump.play() : coin.play() : boom.play() : crowded = Heard()
		EndEffect("Boom") : jump.play() : afterAnEnd = Heard()
		jump.stop() : coin.stop() : coin.play() : coin.play() : twice = Heard() : coin.stop()
		boom.loop = true : boom.play() : hint = boom.error : boom.update() : EndEffect("Boom") : boom.update() : boom.stop() : boom.update() : looped = Heard()
		forest.loop = true : forest.play() : cave.play() : forest.stop() : forest.unload() : replaced = Heard() : cave.unload() : jump.unload() : jump.update()`,
		`crowded`, `["jump 25 on 0","coin 100 on 1","Boom 100 on 0"]`,
		`afterAnEnd`, `["jump 25 on 0"]`,
		`twice`, `["coin 100 on 1","coin 100 on 0"]`,
		`[looped.Count(), hint <> "", boom.error]`, `[2,true,""]`,
		`replaced`, `["forest.ogg.mp3 mp3 true","stop music","cave.ogg.mp3 mp3 false"]`,
		`[Heard(), jump.play(), cave.play(), Heard(), jump.error]`, `[["stop music"],false,false,[],"play was called on a sound that is unloaded"]`,
		`[forest.setVolume(0.5), forest.error]`, `[false,"a Roku cannot set the volume of music"]`)
}

func TestHostedSoundsPlayAsThoseInTheZipDo(t *testing.T) {
	t.Parallel()
	files, setup := twins(t)
	check(t, files, setup+`
		effect = loader.loadSound("far", loader.loadData("far", id).properties.sound) : music = loader.loadSound("far", "tune.mp3")`,
		`[effect.play(), CachedNames(".wav").Count()]`, `[true,1]`,
		`[music._content.url.StartsWith(server + "files/"), music._content.streamFormat, CachedNames(".mp3")]`, `[true,"mp3",[]]`,
		`loader.loadSound("near", loader.loadData("near", id).properties.sound).play()`, `true`)
}
