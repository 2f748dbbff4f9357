package config

import (
	"math"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/base/suggest"
)

// validate checks what the types cannot, and cleans paths and globs.
func (p *parser) validate(c *Config) {
	p.between("version", c.Version, 1, math.MaxInt)
	p.oneOf("runtime", c.Runtime, RuntimeTilebake, RuntimeHs2d)
	p.bundles(c.Bundles)
	if c.Channel != "" {
		c.Channel = p.folder("channel", c.Channel)
	}
	p.exclude(c.Exclude)
	p.globs("ship", c.Ship)
	each("tiles", c.Tiles, p.tiles)
	each("images", c.Images, p.images)
	each("sprites", c.Sprites, p.sprites)
	each("fonts", c.Fonts, p.font)
	each("sounds", c.Sounds, p.sound)
	p.atlas(c.Atlas)
	p.between("budgets.textureBytes", c.Budgets.TextureBytes, 1, math.MaxInt)
	p.between("budgets.imageSize", c.Budgets.ImageSize, 1, math.MaxInt)
	p.between("budgets.packageBytes", c.Budgets.PackageBytes, 1, math.MaxInt)
	each("contracts", c.Contracts, p.contract)
	each("silence", c.Silence, p.silence)
}

// each checks the entries of a list.
func each[T any](key string, entries []T, check func(key string, entry T)) {
	for i, entry := range entries {
		check(element(key, i), entry)
	}
}

func (p *parser) bundles(bundles []Bundle) {
	names := map[string]bool{}
	for i := range bundles {
		key, b := element("bundles", i), &bundles[i]
		p.required(key+".name", b.Name)
		if names[b.Name] {
			p.bad(key+".name", "is the name of an earlier bundle")
		}
		names[b.Name] = true
		b.Path = p.folder(key+".path", b.Path)
		b.URL = p.url(key+".url", b.URL)
	}
}

func (p *parser) atlas(atlas Atlas) {
	const smallest, maxExtrude = 16, 16
	p.between("atlas.maxSize", atlas.MaxSize, smallest, bundle.MaxImageSide)
	p.between("atlas.extrude", atlas.Extrude, 0, maxExtrude)
	each("atlas.keep", atlas.Keep, func(key string, keep Keep) {
		p.required(key+".tileset", keep.Tileset)
		p.pattern(key+".tileset", keep.Tileset)
		each(key+".tiles", keep.Tiles, func(key string, tile int) { p.between(key, tile, 0, math.MaxInt) })
	})
}

func (p *parser) silence(key string, silence Silence) {
	p.required(key+".code", string(silence.Code))
	switch silence.Code.Entry().Severity {
	case diag.Warning:
	case diag.Error:
		p.bad(key+".code", "names an error, and only warnings can be silenced")
	default:
		var codes []string
		for _, entry := range diag.Catalogue() {
			codes = append(codes, string(entry.Code))
		}
		p.bad(key+".code", "is not a known code%s", suggest.DidYouMean(string(silence.Code), codes))
	}
	p.globs(key+".files", silence.Files)
}
