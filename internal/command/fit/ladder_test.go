package fit

import (
	"fmt"
	"testing"
)

func TestChoosingTakesTheGentlestStepsThatAreEnough(t *testing.T) {
	l := &ladder{steps: make([][]step, len(rungs))}
	l.steps[0] = []step{{file: "jingle", saving: 10}, {file: "cave", saving: 30}, {file: "forest", saving: 50}}
	l.steps[1] = []step{{file: "forest", saving: 20}}
	l.steps[2] = []step{{file: "title", saving: 100}}
	for need, want := range map[int]string{
		5:   "jingle = 10",
		20:  "cave = 30",
		55:  "forest jingle = 60",
		100: "forest cave forest = 100",
		111: "forest title = 150",
		205: "forest cave jingle forest title = 210",
		300: "forest cave jingle forest title = 210",
	} {
		got := ""
		steps, saving := l.choose(need)
		for _, s := range steps {
			got += s.file + " "
		}
		if got += fmt.Sprint("= ", saving); got != want {
			t.Errorf("for %d bytes: got %s, want %s", need, got, want)
		}
	}
}
