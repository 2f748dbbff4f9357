package bundle

import "image"

// A World says where some of a bundle's levels lie, relative to each other.
type World struct {
	ID         string // its path in the bundle less the extension, as typed
	Properties Properties
	Levels     []WorldLevel // those that it lists, and then each pattern's by name
}

// A WorldLevel is a level and its pixels in a world.
type WorldLevel struct {
	ID    string
	Box   image.Rectangle
	Depth int // levels that overlap may be on different floors; a greater depth is above
}
