package pixels

import "encoding/binary"

// PNG's row filters.
const (
	FilterSub = 1 + iota
	FilterUp
	FilterAverage
	FilterPaeth
)

// unfilter works on a pixel's four bytes at once.
func unfilter(filter byte, row, filtered, above []byte) {
	const high = 0x80808080 // the top bit of each byte, which is kept out of sums so that no carry reaches the next byte
	if filter == 0 {
		copy(row, filtered)
		return
	}
	var left, corner uint32
	filtered, above = filtered[:len(row)], above[:len(row)]
	for at := 0; at+4 <= len(row); at += 4 {
		up, change := binary.LittleEndian.Uint32(above[at:at+4]), binary.LittleEndian.Uint32(filtered[at:at+4])
		switch {
		case filter == FilterSub || filter == FilterPaeth && up == corner:
		case filter == FilterUp || filter == FilterPaeth && left == corner:
			left = up
		case filter == FilterAverage:
			left = left&up + (left^up)>>1&^high
		default:
			left = paethPixel(left, up, corner)
		}
		left = (left&^high + change&^high) ^ (left^change)&high
		corner = up
		binary.LittleEndian.PutUint32(row[at:at+4], left)
	}
}

func paethPixel(left, above, corner uint32) (guess uint32) {
	for shift := 0; shift < 32; shift += 8 {
		guess |= uint32(Paeth(byte(left>>shift), byte(above>>shift), byte(corner>>shift))) << shift
	}
	return guess
}

// Paeth guesses a sample from three of its neighbours.
func Paeth(left, above, corner byte) byte {
	dx, dy := int(above)-int(corner), int(left)-int(corner)
	guess, nearest := int(left), max(dx, -dx)
	if distance := max(dy, -dy); distance < nearest {
		guess, nearest = int(above), distance
	}
	if max(dx+dy, -dx-dy) < nearest {
		guess = int(corner)
	}
	return byte(guess)
}
