package config

import "tilebake/compiler/diag"

// An Images says how the pixels of some source files may be stored.
type Images struct {
	Files []string `json:"files"`
	Lossy bool     `json:"lossy"`
	At    diag.Pos `json:"-"`
}

// Quality is the entries that trade quality for bytes.
type Quality struct {
	Images []Images
	Sounds []Sound
}

func (p *parser) images(key string, images Images) {
	p.files(key, images.Files)
	if !p.has(key + ".lossy") {
		p.bad(key+".lossy", "is missing: it is true or false")
	}
}
