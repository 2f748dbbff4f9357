package cli

import (
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"tilebake/internal/testkit/mapgen"
)

func TestAZipOverItsBudgetNamesItsLargestSources(t *testing.T) {
	sample(t, "")
	random, painting := rand.New(rand.NewPCG(1, 2)), image.NewNRGBA(image.Rect(0, 0, 400, 400))
	for i := range 400 * 400 {
		painting.SetNRGBA(i%400, i/400, color.NRGBA{uint8(i%400/8 + random.IntN(20)), uint8(i/3200 + random.IntN(20)), uint8(random.IntN(20)), 255})
	}
	must(t, mapgen.Write(bundleDir, map[string]string{"art/title.png": mapgen.PNG(painting)}))
	edit(t, "tilebake.json", `"version": 1,`, `"budgets": {"packageBytes": 400000},`)
	run(t, 1, "check", "folders are "+bundleDir+"art/ (", "files are "+bundleDir+"art/title.png (")
}

func TestCheckKnowsTheSizeToTheByte(t *testing.T) {
	sample(t, "")
	t.Setenv("TILEBAKE_CACHE", t.TempDir())
	run(t, 0, "package -o build/channel.zip")
	info, err := os.Stat("build/channel.zip")
	must(t, err)
	edit(t, "tilebake.json", `"version": 1,`, `"budgets": {"packageBytes": `+strconv.FormatInt(info.Size(), 10)+`},`)
	run(t, 0, "check")
	edit(t, "tilebake.json", strconv.FormatInt(info.Size(), 10), strconv.FormatInt(info.Size()-1, 10))
	run(t, 1, "check", "which is 1 B over")
	edit(t, "tilebake.json", strconv.FormatInt(info.Size()-1, 10), "4000000")
	run(t, 0, "check --strict") // though the cache remembers that it was too large
}
