package selftest_test

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"testing"

	"tilebake/internal/command/selftest"
	"tilebake/internal/command/simulator"
	"tilebake/roku-sim-tests/engine"
)

var browser engine.Browser

func TestMain(m *testing.M) {
	defer browser.Close()
	m.Run()
}

// runChecks runs the self-test in an engine that some JavaScript has changed, and stops it before it measures times.
func runChecks(t *testing.T, bend string) (results selftest.Results) {
	t.Helper()
	zip, err := selftest.Zip(0)
	if err != nil {
		t.Fatal(err)
	}
	options := simulator.NewOptions(nil)
	options.GameClock = true
	options.Script = bend
	channel, err := browser.Simulator(t).Start(t.Context(), zip, options)
	if err != nil {
		t.Fatal(err)
	}
	defer channel.Stop(context.Background()) //nolint:errcheck // the results are in
	err = cmp.Or(
		channel.Await(t.Context(), func(s *simulator.State) bool { return s.Paused }),
		channel.RunTo(t.Context(), simulator.MaxFrames),
		channel.Await(t.Context(), func(s *simulator.State) bool { return strings.Contains(s.Console, "\ntime | ") }))
	state := channel.State()
	if err != nil || state.Fault != nil || state.Ending != "" {
		t.Fatal(err, state.Fault, state.Console)
	}
	for _, line := range state.Lines() {
		results.Read(line)
	}
	return results
}

func TestABentEngineFailsAndNamesTheFeature(t *testing.T) {
	for name, c := range map[string]struct {
		bend       string
		fail, pass []string // the starts of rows, as "subject: detail"
	}{
		"rotation reversed": {
			`onCreate(brsEngine.RoBitmap, (bitmap) => {
				const reverse = (draw) => (caller, x, y, degrees, ...rest) => draw(caller, x, y, new brsEngine.Float(-degrees.getValue()), ...rest);
				for (const name of ["drawrotatedobject", "drawtransformedobject"]) wrapCallable(bitmap.methods.get(name), reverse);
			});`,
			[]string{"Rotated tiles: Got", "A sprite's rotation: Got", "Rotation is anticlockwise about the corner, and exact: Affects flipped tiles, flipY and setRotation"},
			[]string{"Tiles:", "A sprite's flipX:", "A scaled sprite:"},
		},
		"alpha lost in a copy": {
			`wrap(brsEngine.RoBitmap.prototype, "drawImage", (draw) => function (...args) {
				const drawn = draw.apply(this, args);
				if (this.alphaEnable) return drawn;
				const pixels = this.context.getImageData(0, 0, this.width, this.height);
				for (let i = 3; i < pixels.data.length; i += 4) pixels.data[i] &&= 255;
				this.context.putImageData(pixels, 0, 0);
				return drawn;
			});`,
			[]string{"Translucent tiles over other drawing: Got", "A copy with alpha off keeps its alpha: Affects translucent tile layers"},
			[]string{"Tiles:", "A sprite's opacity:"},
		},
		"pretranslation ignored": {
			`onCreate(brsEngine.RoRegion, (region) => wrapCallable(region.setPretranslation, () => () => brsEngine.BrsInvalid.Instance));`,
			[]string{"A sprite at its pivot: Got 8,8 ", "Pretranslation is scaled and rotated: Affects the pivots"},
			[]string{"Tiles:", "Rotated tiles:"},
		},
		// The engine has no GetMetaData. This one takes every file to have 16 bits.
		"a crash, and misread sounds": {
			`const { Callable, Int32, RoAudioResource, RoCompositor, ValueKind, toAssociativeArray } = brsEngine;
			onCreate(RoCompositor, (compositor) => compositor.methods.delete("drawall"));
			onCreate(RoAudioResource, (effect) => {
				const wav = brsEngine.BrsDevice.fileSystem.readFileSync(effect.audioName);
				const impl = () => toAssociativeArray({ length: wav.readUInt32LE(wav.indexOf("data") + 4) / 2, samplespersecond: wav.readUInt32LE(24) });
				const getMetaData = new Callable("getMetaData", { signature: { args: [], returns: ValueKind.Object }, impl });
				effect.methods.set("getmetadata", getMetaData);
				effect.interfaces.set("ifmetadata", new brsEngine.BrsInterface("ifMetaData", ["getMetaData"]));
			});`,
			[]string{"A sprite's region in an roCompositor: Got a crash: ", "A WAV file loads: 24-bit: Affects sound effects in that format. Got 150 ms"},
			[]string{"Text:", "A WAV file loads: 16-bit:", "A WAV file loads: extensible:", "A WAV file loads: 96-kHz:"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			results := runChecks(t, c.bend)
			for result, starts := range map[string][]string{"FAIL": c.fail, "pass": c.pass} {
				for _, start := range starts {
					if !slices.ContainsFunc(results.Rows, func(row selftest.Row) bool {
						return row.Result == result && strings.HasPrefix(row.Subject+": "+row.Detail, start)
					}) {
						t.Errorf("no %s of %q", result, start)
					}
				}
			}
			if t.Failed() {
				t.Log(strings.Join(results.Table(), "\n"))
			}
		})
	}
}

func TestTheTableHoldsOnlyThisRunsResults(t *testing.T) {
	results := selftest.Results{Build: 7}
	for line := range strings.Lines("Self-test 6\r\nFAIL | Old | \r\n0 passed, 1 failed\r\nSelf-test 7\r\npass | Tiles | \r\nSerial X00012345\r\n" +
		"FAIL | Text | Got a|b\r\n01-03 12:00:00.000 [beacon.signal] |AppLaunchComplete ---------> Duration(950 ms)\r\n1 passed, 10 failed\r\n") {
		results.Read(line)
	}
	const want = `| Result | Check                               | Detail |
| ------ | ----------------------------------- | ------ |
| pass   | Tiles                               |  |
| FAIL   | Text                                | Got a\|b |
| note   | The console shows the launch beacon | Duration(950 ms) |`
	if got := strings.Join(results.Table(), "\n"); got != want || results.Summary != "1 passed, 10 failed" || results.Passed() {
		t.Errorf("got %q and\n%s", results.Summary, got)
	}
}
