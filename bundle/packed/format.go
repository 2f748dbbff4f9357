package packed

import (
	"maps"
	"reflect"
	"strings"
	"unicode"

	"tilebake/bundle"
)

// Version is stamped on tables and records, and checked by the loader.
const Version = 4

// The flags in a kind's entry. The index of its traits lies above them.
const (
	kindPlaceable = 1 << iota
	kindSolid     // it says so
	kindOneWay
	kindOpaque // in every frame
	kindBlank  // likewise

	kindFlagBits = 8
)

// The lines of a level's text.
const (
	lineHeader = iota
	lineObjects
	lineScenery
)

// Rows are written as JSON arrays of their fields. The last fields of a row may be nil, and are then left out.
type (
	// A levelRow says where a level's two records lie. Files go by their index.
	levelRow struct {
		Stamp                               string
		Atlas                               int
		TextFile, TextOffset, TextLength    int
		CellsFile, CellsOffset, CellsLength int
	}
	// An imageRow ends with the file's last bytes, as hex. Those hold a PNG's
	// checksum, so the device can tell a cut or stale file without reading it all.
	imageRow struct {
		Path   string
		Bytes  int
		Ending string
	}
	traitsRow struct {
		Properties bundle.Properties
		Class      string
		Tileset    int
		Shapes     []objectRow
		Box        any // unless that is its cell
	}
	objectRow struct {
		ID                  any
		X, Y, Width, Height float64
		Name, Type          string
		Properties          any
		Rest                any // what sets it apart from a plain rectangle
	}
	// A decalRow says how a tile object is drawn.
	decalRow struct {
		Animation, X, Y, Width, Height int
		InsetX, InsetY                 int // from its object's x and y
		Color                          int
		Visible                        bool
		RestX, RestY                   float64 // what rounding dropped: Tiled rounds after it adds parallax
	}
	pictureRow struct {
		Width, Height int
		Opaque, Baked bool
		Parts         []partRow
		Kind          any // whose region is its one part
	}
	partRow struct{ Page, X, Y, Width, Height, AtX, AtY int }
)

// Constants gives the format's numbers by the names that the runtime's source
// uses. A field's place in its row is named for both: LEVEL_TEXT_FILE.
func Constants() map[string]int {
	constants := map[string]int{
		"FORMAT_VERSION": Version, "KIND_FLAG_BITS": kindFlagBits, "KIND_PLACEABLE": kindPlaceable,
		"KIND_SOLID": kindSolid, "KIND_ONE_WAY": kindOneWay, "KIND_OPAQUE": kindOpaque, "KIND_BLANK": kindBlank,
		"PLACE_CELL_MASK": placeCellMask, "PLACE_FLIP_SHIFT": placeFlipShift, "PLACE_PAGE_SHIFT": placePageShift,
		"FLIP_MIRROR": int(bundle.Mirror), "MAX_BITMAP_SIDE": bundle.MaxImageSide, "CHUNK_SIDE": chunkCells, "MAX_QUEUED_DRAWS": maxQueuedDraws,
		"SOURCE_FLIP_D": sourceFlipD, "SOURCE_FLIP_V": sourceFlipV, "SOURCE_FLIP_H": sourceFlipH, "SOURCE_ID_UNIT": sourceIDUnit,
		"LINE_HEADER": lineHeader, "LINE_OBJECTS": lineObjects, "LINE_SCENERY": lineScenery,
		"IMAGE_HOST": reflect.TypeFor[imageRow]().NumField(), // which the device adds to a hosted image's row
	}
	maps.Copy(constants, downloadConstants())
	for _, row := range []any{
		levelRow{}, imageRow{}, traitsRow{}, objectRow{}, decalRow{}, pictureRow{}, partRow{}, pieceRow{},
		fileRow{}, keyedRow{}, frameRow{}, detailRow{}, boxRow{}, clipRow{}, stepRow{}, glyphRow{},
	} {
		t := reflect.TypeOf(row)
		for i := range t.NumField() {
			constants[upperSnake(strings.TrimSuffix(t.Name(), "Row")+t.Field(i).Name)] = i
		}
	}
	return constants
}

func upperSnake(name string) string {
	var snake []rune
	for i, r := range name {
		if unicode.IsUpper(r) && i > 0 && unicode.IsLower(rune(name[i-1])) {
			snake = append(snake, '_')
		}
		snake = append(snake, unicode.ToUpper(r))
	}
	return string(snake)
}
