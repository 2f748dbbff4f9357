package encode

import "tilebake/compiler/support/pixels"

// chooseFilter returns scanlines as they are, which suits pixel art, or
// filtered, which suits painted art. A quick deflate of a sample decides. A
// thorough one gains more on unfiltered rows, so those get a head start.
func chooseFilter(scanlines []byte, stride, channels int, filters []byte) []byte {
	rows := len(scanlines) / stride
	sampled := max(min(rows, 16), rows/3)
	sample := scanlines[(rows-sampled)/2*stride:][:sampled*stride]
	best, bestSize := byte(0), len(deflateWith(imageWriters, nil, sample, true))*9/10
	for _, filter := range filters {
		if size := len(deflateWith(imageWriters, nil, applyFilter(sample, stride, channels, filter), true)); size < bestSize {
			best, bestSize = filter, size
		}
	}
	if best == 0 {
		return scanlines
	}
	return applyFilter(scanlines, stride, channels, best)
}

// applyFilter uses Sub for the first row, whose neighbour above is in another strip.
func applyFilter(scanlines []byte, stride, channels int, filter byte) []byte {
	out := make([]byte, len(scanlines))
	for start := 0; start < len(out); start += stride {
		src, dst := scanlines[start+1:start+stride], out[start+1:start+stride]
		if filter == pixels.FilterSub || start == 0 {
			out[start] = pixels.FilterSub
			for i := copy(dst, src[:channels]); i < len(src); i++ {
				dst[i] = src[i] - src[i-channels]
			}
			continue
		}
		out[start] = filter
		above := scanlines[start+1-stride : start]
		for i := range src {
			var left, corner byte
			if i >= channels {
				left, corner = src[i-channels], above[i-channels]
			}
			switch filter {
			case pixels.FilterUp:
				dst[i] = src[i] - above[i]
			case pixels.FilterAverage:
				dst[i] = src[i] - byte((int(left)+int(above[i]))/2)
			default:
				dst[i] = src[i] - pixels.Paeth(left, above[i], corner)
			}
		}
	}
	return out
}
