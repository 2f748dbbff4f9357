package report_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"strings"

	"tilebake/internal/testkit/mapgen"
)

const (
	markup   = `</script><img src=x onerror="console.log(1)">`
	password = "Tr0ub4dor-and-3"
)

// overBudget is a game with 58 MB of assets, one of everything that a report shows, and a map that is cut short.
func overBudget() map[string]string {
	const game = "asset-bundles/game/"
	objects := fmt.Sprintf(`<imagelayer name='the "far" hills'><image source="../art/hills.png"/></imagelayer>
		<objectgroup name="%[1]s"/><objectgroup name="%[1]s">
		<object id="1" name="%[1]s" type="sign" x="16" y="16" width="16" height="16"/>
		<object id="2" name="back gate" type="door" x="1500" y="64" width="32" height="48"><properties>
			<property name="leads" value='to "the" cave'/><property name="password" value="%[2]s"/></properties></object>
		<object id="3" name="front gate" type="door" x="64" y="64" width="32" height="48"/></objectgroup>
		<objectgroup name="secrets" visible="0"><object id="4" name="treasure" x="64" y="64" width="32" height="48"/></objectgroup>`,
		html.EscapeString(markup), password)
	files := map[string]string{
		"tilebake.json": `{
			"bundles": [{"name": "game", "path": "asset-bundles/game"}, {"name": "far", "path": "far", "url": "https://example.com/far/"}],
			"images": [{"files": ["**/hills.png", "far/*.png", "**/poster.png", "**/ghost.png"], "lossy": true}],
			"sprites": [{"files": ["**/hero.png"], "frame": [16, 16], "clips": {"blink": {"frames": [0, 1], "ms": 50}, "still": {"frames": [2]}}},
				{"files": ["**/ghost.png"], "frame": [32, 32]}],
			"fonts": [{"files": ["**/letters.png"], "characters": "abc", "frame": [16, 16]}]}`,
		"rokudeploy.json":         `{"password": "` + password + `"}`,
		game + "maps/town.tmx":    level("orthogonal", 120, "../art/ground.png", objects),
		game + "maps/diamond.tmx": level("isometric", 6, "../art/ground.png", ""),
		game + "maps/broken.tmx":  level("orthogonal", 4, "../art/ground.png", "")[:200],
		game + "art/ground.png":   bands(),
		game + "art/hero.png":     bands(),
		game + "art/letters.png":  bands(),
		game + "art/hills.png":    painting(200, 1),
		game + "art/poster.png":   painting(100, 2),
		game + "art/ghost.png":    painting(64, 3),
		game + "art/title.png":    painting(600, 4),
		game + "sounds/beep.wav":  silence(1 << 14),
		game + "sounds/theme.wav": silence(3 << 20),
		"far/island.tmx":          level("orthogonal", 8, "sand.png", ""),
		"far/sand.png":            painting(48, 5),
	}
	files[game+"maps/"+strings.Repeat("a-very-long-name-", 6)+".tmx"] = level("orthogonal", 4, "../art/ground.png", "")
	for i := range 58 {
		files[fmt.Sprintf("%sphotos/%s/%02d.jpg", game, []string{"summer", "summer", "winter"}[i%3], i)] = photo(1e6)
	}
	return files
}

// level has ten rows, of which the last is ground.
func level(orientation string, width int, tiles, layers string) string {
	cells := strings.Repeat("0,", 9*width) + strings.Repeat("1,2,", width/2-1) + "3,1"
	return fmt.Sprintf(`<map version="1.10" orientation=%q width="%d" height="10" tilewidth="16" tileheight="16">
		<tileset firstgid="1" name='the "old" road' tilewidth="16" tileheight="16" tilecount="3" columns="3"><image source=%q width="48" height="16"/></tileset>
		<layer name="terrain" width="%[2]d" height="10"><data encoding="csv">%[4]s</data></layer>%s</map>`, orientation, width, tiles, cells, layers)
}

// bands is a red, a green and a blue square.
func bands() string {
	img := image.NewNRGBA(image.Rect(0, 0, 48, 16))
	for i := range 48 * 16 {
		img.Pix[4*i+i%48/16], img.Pix[4*i+3] = 255, 255
	}
	return mapgen.PNG(img)
}

// painting has too many colours for a palette.
func painting(side int, seed uint64) string {
	random, img := rand.New(rand.NewPCG(seed, 0)), image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		img.SetNRGBA(i%side, i/side, color.NRGBA{uint8(i%side/8 + random.IntN(20)), uint8(i/side/8 + random.IntN(20)), uint8(random.IntN(20)), 255})
	}
	return mapgen.PNG(img)
}

// photo is a small JPEG that comments fill out to about a size.
func photo(size int) string {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, image.NewRGBA(image.Rect(0, 0, 8, 8)), nil)
	noise := make([]byte, 0xc34e-2) // longer than deflate's window, so that the zip cannot shrink it
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	comment := "\xff\xfe\xc3\x4e" + string(noise)
	return file.String()[:2] + strings.Repeat(comment, size/len(comment)) + file.String()[2:]
}

// silence is a WAV file with some bytes of samples.
func silence(size uint32) string {
	number := func(n uint32) string { return string(binary.LittleEndian.AppendUint32(nil, n)) }
	return "RIFF" + number(36+size) + "WAVEfmt " + number(16) + number(1|1<<16) + number(22050) + number(44100) + number(2|16<<16) +
		"data" + number(size) + strings.Repeat("\x00", int(size))
}
