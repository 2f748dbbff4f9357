package cli

import (
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"testing"

	"tilebake/internal/testkit/mapgen"
)

func TestTheAdviceOnSizeComesTrue(t *testing.T) {
	sample(t, "")
	random, painting := rand.New(rand.NewPCG(1, 2)), image.NewNRGBA(image.Rect(0, 0, 400, 400))
	for i := range 400 * 400 {
		painting.SetNRGBA(i%400, i/400, color.NRGBA{uint8(i%400/8 + random.IntN(20)), uint8(i/3200 + random.IntN(20)), uint8(random.IntN(20)), 255})
	}
	must(t, mapgen.Write(bundleDir, map[string]string{"art/title.png": mapgen.PNG(painting), "keep/map.png": mapgen.PNG(painting.SubImage(image.Rect(0, 0, 400, 300)).(*image.NRGBA))}))
	const exception = `"images": [{"files": ["**/keep"], "lossy": false}]`
	edit(t, "tilebake.json", `"version": 1,`, exception+`, "budgets": {"packageBytes": 650000},`)
	zipped := func() float64 {
		run(t, 0, "package -o build/channel.zip")
		info, err := os.Stat("build/channel.zip")
		must(t, err)
		return float64(info.Size()) / 1000
	}
	before := zipped()
	said := run(t, 1, "check", "folders are "+bundleDir+"art/ (", "files are "+bundleDir+"art/title.png (")
	advice := regexp.MustCompile(`Lossy images would save about ([\d.]+) kB: set (.*?) in tilebake.json`).FindStringSubmatch(said)
	if advice == nil {
		t.Fatal(said)
	}
	edit(t, "tilebake.json", exception, advice[2])
	run(t, 0, "check --strict")
	if promised, _ := strconv.ParseFloat(advice[1], 64); promised < 0.75*(before-zipped()) || promised > 1.25*(before-zipped()) {
		t.Errorf("it promised %.1f kB, and saved %.1f", promised, before-zipped())
	}
}

func TestCheckKnowsTheSizeToTheByte(t *testing.T) {
	sample(t, "")
	run(t, 0, "package -o build/channel.zip")
	info, err := os.Stat("build/channel.zip")
	must(t, err)
	edit(t, "tilebake.json", `"version": 1,`, `"budgets": {"packageBytes": `+strconv.FormatInt(info.Size(), 10)+`},`)
	run(t, 0, "check")
	edit(t, "tilebake.json", strconv.FormatInt(info.Size(), 10), strconv.FormatInt(info.Size()-1, 10))
	run(t, 1, "check", "which is 1 B over")
}
