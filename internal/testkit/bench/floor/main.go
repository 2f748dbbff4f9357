//go:build bench

// Floor decodes the images and LDtk projects that its arguments name, one after another, and does
// nothing else. It is the benchmark's measure of the work that no tool can skip.
package main

import (
	"bytes"
	"encoding/json"
	"image"
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"
	"log"
	"os"
	"strings"
)

func main() {
	for _, path := range os.Args[1:] {
		data, err := os.ReadFile(path)
		if err == nil && strings.HasSuffix(path, ".ldtk") {
			err = json.Unmarshal(data, new(any))
		} else if err == nil {
			_, _, err = image.Decode(bytes.NewReader(data))
		}
		if err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
}
