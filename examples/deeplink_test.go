package examples_test

import (
	"strings"
	"testing"
)

func TestDeepLinkStartsItsLevel(t *testing.T) {
	for template, level := range map[string]string{"platformer": "level-2", "top-down": "wood"} {
		dir := sample(t, template)
		if !strings.Contains(read(t, dir+"/manifest"), "\nsupports_input_launch=1\n") {
			t.Error("the manifest takes no deep links")
		}
		replace(t, dir+"/source/main.brs", "sub Main(", `sub Main()
    game = {}
    ListenToRoku(game, CreateObject("roMessagePort"))
    print "listening: " + type(game.links) + " " + (game.memory <> invalid).ToStr()
    print "stranger: " + LinkedLevel({ contentId: "../x", mediaType: "movie" }, "first")
    Play({ contentId: "`+level+`", mediaType: "episode" })
end sub

sub Play(`)
		printed(t, run(t, dir, "--frames", "1"), "listening: roInput true", "stranger: first", "Playing levels/"+level)
	}
}
