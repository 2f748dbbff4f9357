package sound

import "encoding/binary"

// afterID3 skips the tags that a file starts with.
func afterID3(data []byte) []byte {
	for has(data, 0, "ID3") && len(data) >= 10 && data[3] < ' ' {
		size := 0
		for _, b := range data[6:10] {
			size = size*128 + int(b)%128 // the size has seven bits in each byte
		}
		data = data[min(10+size, len(data)):]
	}
	return data
}

// beforeTags drops the ID3v1 and APE tags that a file ends with.
func beforeTags(data []byte) []byte {
	const id3v1Bytes, apeFooter = 128, 32
	if has(data, len(data)-id3v1Bytes, "TAG") {
		data = data[:len(data)-id3v1Bytes]
	}
	if has(data, len(data)-apeFooter, "APETAGEX") {
		footer := data[len(data)-apeFooter:]
		size := int64(binary.LittleEndian.Uint32(footer[12:]))
		const hasHeader = 0x80 // the size leaves out the header, which is as long as the footer
		if footer[23]&hasHeader != 0 {
			size += apeFooter
		}
		data = data[:max(int64(len(data))-size, 0)]
	}
	return data
}
