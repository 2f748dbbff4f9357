package config

import (
	"fmt"
	"slices"
	"testing"
)

func TestTheIndexAgreesWithTryingEveryGlob(t *testing.T) {
	globs := []string{
		"**", "*.png", "**/*.png", "a", "./a/b", "a/../b", "a/b/", "**/hero*", "**/*ero.png", "{a/b,c}/*.png", "a/{b,{c,d}}/hero.png",
		"[ab]/**", `a/h\ero.png`, "a/?/h*o.*", "walk{1..12}.png", "café/*", "a/a",
	}
	index := IndexGlobs(globs)
	for _, file := range []string{"a", "b", "a/a/a", "a/b/hero.png", "a/d/hero.png", "a/hero.png", "c/x.png", "walk10.png", "cafe\u0301/x", "../b/hero"} {
		var want []int
		for i, glob := range globs {
			if Match([]string{glob}, file) {
				want = append(want, i)
			}
		}
		if got := index.Files(file); !slices.Equal(got, want) {
			t.Errorf("%s matches %v, want %v", file, got, want)
		}
	}
}

func TestTheIndexTriesFewGlobs(t *testing.T) {
	for _, pattern := range []string{"art/%04d.png", "**/foe%04d/idle.png", "**/*_%04d.png", "**/%04d-*.{png,gif}"} {
		var globs []string
		for i := range 1000 {
			globs = append(globs, fmt.Sprintf(pattern, i))
		}
		tried := 0
		IndexGlobs(globs).find(globs[500], func(string) bool { tried++; return false })
		if tried != 1 {
			t.Errorf("%s: tried %d globs", pattern, tried)
		}
	}
}
