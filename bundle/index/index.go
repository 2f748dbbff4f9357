// Package index writes a bundle's index: what it holds, with sizes and hashes,
// for the tools around a build. The runtime does not read it.
package index

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/bundle"
	"tilebake/internal/base/parallel"
)

// An Index is asset-bundles/<bundle>.json.
type Index struct {
	FormatVersion int     `json:"formatVersion"`
	Name          string  `json:"name"`
	Runtime       string  `json:"runtime"`
	Levels        []Level `json:"levels"`
	Atlases       []Atlas `json:"atlases"`
	Images        []Image `json:"images"`
	Sprites       []Sheet `json:"sprites,omitempty"`
	Fonts         []Font  `json:"fonts,omitempty"`
	Assets        []Asset `json:"assets"`
}

// A File is a file of the output.
type File struct {
	Path   string `json:"path"`
	Bytes  int    `json:"bytes"`
	SHA256 string `json:"sha256"`
}

// Describe hashes a file.
func Describe(path string, data []byte) File {
	sum := sha256.Sum256(data)
	return File{path, len(data), hex.EncodeToString(sum[:])}
}

// A Level is a level of the bundle.
type Level struct {
	ID           string   `json:"id"`
	Orientation  string   `json:"orientation,omitempty"`
	Width        int      `json:"width"`
	Height       int      `json:"height"`
	TileWidth    int      `json:"tileWidth"`
	TileHeight   int      `json:"tileHeight"`
	OriginX      int      `json:"originX"`
	OriginY      int      `json:"originY"`
	Atlas        *int     `json:"atlas,omitzero"`
	Images       []string `json:"images"`
	TextureBytes int      `json:"textureBytes"`
	Prepared     File     `json:"prepared,omitzero"`
}

// An Atlas is the grid tiles that some levels share.
type Atlas struct {
	TileWidth  int      `json:"tileWidth"`
	TileHeight int      `json:"tileHeight"`
	Kinds      int      `json:"kinds"`
	Pages      []string `json:"pages"`
}

// Art is what sheets and fonts have in common.
type Art struct {
	Key          string   `json:"key"`
	Images       []string `json:"images"`
	TextureBytes int      `json:"textureBytes"`
}

// A Sheet is a sprite sheet.
type Sheet struct {
	Art
	Frames int      `json:"frames"`
	Clips  []string `json:"clips"`
}

// A Font is a bitmap font.
type Font struct {
	Art
	Size       int `json:"size,omitzero"`
	Glyphs     int `json:"glyphs"`
	LineHeight int `json:"lineHeight"`
}

// An Image is a bitmap that levels, sheets or fonts draw from.
type Image struct {
	File
	Width  int `json:"width"`
	Height int `json:"height"`
}

// An Asset is a file that ships by itself.
type Asset struct {
	Key string `json:"key"`
	File
}

// NewLevel describes a level, given its prepared JSON if it has any.
func NewLevel(l *bundle.Level, textureBytes int, prepared []byte) Level {
	level := Level{
		ID: l.ID, Width: l.Width, Height: l.Height, TileWidth: l.TileWidth, TileHeight: l.TileHeight,
		OriginX: l.Origin.X, OriginY: l.Origin.Y, Images: paths(l.Images()), TextureBytes: textureBytes,
	}
	if l.Orientation != bundle.Orthogonal {
		level.Orientation = l.Orientation.String()
	}
	if prepared != nil {
		level.Prepared = Describe(l.Path+".json", prepared)
	}
	return level
}

// Encode returns the index of a bundle, given a description of each of its levels.
func Encode(b *bundle.Bundle, runtime string, levels []Level) []byte {
	index := Index{FormatVersion: bundle.FormatVersion, Name: b.Name, Runtime: runtime, Levels: slices.Clone(levels)}
	for i, level := range b.Levels {
		if level.Atlas != nil {
			index.Levels[i].Atlas = new(slices.Index(b.Atlases, level.Atlas))
		}
	}
	for _, atlas := range b.Atlases {
		pages := paths(atlas.Pages)
		if atlas.Image != nil {
			pages = []string{atlas.Image.Path}
		}
		index.Atlases = append(index.Atlases, Atlas{atlas.CellSize.X, atlas.CellSize.Y, len(atlas.Kinds), pages})
	}
	for _, font := range b.Fonts {
		index.Fonts = append(index.Fonts, Font{Art{font.Key, paths(font.Pages), font.PageBytes()}, font.Size, len(font.Glyphs), font.LineHeight})
	}
	for _, sheet := range b.Sheets {
		index.Sprites = append(index.Sprites, Sheet{Art{sheet.Key, paths(sheet.Pages), sheet.TextureBytes()}, len(sheet.Frames), sheet.ClipNames()})
	}
	index.Images = parallel.Map(slices.Concat(b.Images, b.Unshipped(), b.ArtPages()), func(img *bundle.Image) Image {
		return Image{Describe(img.Path, img.Data), img.Width, img.Height}
	})
	index.Assets = parallel.Map(b.Assets, func(asset bundle.Asset) Asset { return Asset{asset.Key, Describe(asset.Path, asset.Data)} })
	data, _ := json.Marshal(index, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true)) // strings and integers cannot fail
	return append(data, '\n')
}

func paths(images []*bundle.Image) (list []string) {
	for _, img := range images {
		list = append(list, img.Path)
	}
	return list
}
