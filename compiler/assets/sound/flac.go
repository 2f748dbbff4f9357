package sound

import "fmt"

const flacInfoBytes = 18

// flacInfo reads a STREAMINFO block. samples is 0 if the encoder did not know it.
func flacInfo(block []byte) (rate, channels, samples int) {
	return field(block, 80, 20), field(block, 100, 3) + 1, field(block, 108, 36)
}

func checkFLAC(data []byte, info *Info) error {
	const blockHeader = 4
	data = beforeTags(data[len("fLaC"):])
	if len(data) < blockHeader+flacInfoBytes {
		return errCutShort
	}
	rate, channels, samples := flacInfo(data[blockHeader:])
	info.Rate, info.Channels = rate, channels
	info.setLength(float64(samples), float64(rate))
	for last := false; !last; {
		if len(data) < blockHeader || len(data) < blockHeader+field(data, 8, 24) {
			return errCutShort
		}
		last = field(data, 0, 1) == 1
		data = data[blockHeader+field(data, 8, 24):]
	}
	if len(data) == 0 {
		return errSilent
	}
	info.bytes = len(data)
	// Frames have no size, but each ends in its CRC-16, so that of all of them is zero.
	if crc16(data) != 0 {
		return fmt.Errorf("%w or damaged", errCutShort)
	}
	return nil
}

func crc16(data []byte) (crc uint16) {
	const polynomial = 0x8005
	var table [256]uint16
	for i := range table {
		table[i] = uint16(i) << 8
		for range 8 {
			table[i] = table[i]<<1 ^ polynomial*(table[i]>>15)
		}
	}
	for _, b := range data {
		crc = crc<<8 ^ table[byte(crc>>8)^b]
	}
	return crc
}
