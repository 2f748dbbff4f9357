package pixels

import (
	"strings"
	"testing"
)

func TestOddJPEG(t *testing.T) {
	segment := func(marker byte, content string) string {
		return string([]byte{0xff, marker, 0, byte(2 + len(content))}) + content
	}
	frame := func(marker, depth byte, components string) string {
		content := string([]byte{depth, 0, 1, 0, 1, byte(len(components))})
		for id := range strings.SplitSeq(components, "") {
			content += id + "\x11\x00"
		}
		return segment(marker, content)
	}
	for header, want := range map[string]string{
		frame(0xc0, 8, "1"):   "",
		frame(0xc0, 8, "123"): "",
		segment(0xe1, frame(0xc2, 8, "1")) + "\xff" + frame(0xc0, 8, "123"): "",
		segment(0xe1, frame(0xc0, 8, "1")) + frame(0xc2, 8, "123"):          "progressive",
		frame(0xc1, 12, "123"): "not baseline",
		frame(0xc9, 8, "123"):  "not baseline",
		frame(0xc0, 8, "CMYK"): "CMYK",
		frame(0xc0, 8, "RGB"):  "RGB-coded",
		segment(0xee, "Adobe\x00\x64\x00\x00\x00\x00\x00") + frame(0xc0, 8, "123"): "RGB-coded",
	} {
		if got := OddJPEG([]byte("\xff\xd8" + header + segment(0xda, ""))); got != want {
			t.Errorf("%q is %q, want %q", header, got, want)
		}
	}
}
