package sound

import "math"

// A pcm is a decoded sound.
type pcm struct {
	rate, channels int
	samples        []int16 // the channels take turns
}

const fullScale = 32768

// length counts the samples of one channel.
func (p pcm) length() int { return len(p.samples) / p.channels }

// quantize rounds a sample, and clips one that is too loud.
func quantize(sample float64) int16 {
	if math.IsNaN(sample) {
		return 0
	}
	return int16(math.RoundToEven(max(-fullScale, min(sample, fullScale-1))))
}

// mono mixes a stereo sound down to one channel.
func (p pcm) mono() pcm {
	if p.channels == 1 {
		return p
	}
	mixed := make([]int16, p.length())
	for i := range mixed {
		mixed[i] = int16((int(p.samples[2*i]) + int(p.samples[2*i+1])) / 2)
	}
	return pcm{p.rate, 1, mixed}
}

// resample changes a sound's rate and keeps its duration. Each new sample is a
// weighted mean of the old ones around it, which filters out what the new rate cannot hold.
func (p pcm) resample(rate int) pcm {
	if rate == p.rate {
		return p
	}
	filter, length := lowPass(min(1, float64(rate)/float64(p.rate))), p.length()
	out := make([]int16, max(1, (length*rate+p.rate/2)/p.rate)*p.channels)
	reach := len(filter[0]) / 2
	padded := make([]float64, reach+length+reach)
	for channel := range p.channels {
		// Repeating the first and last samples, in place of silence, keeps a loop's seam smooth.
		for i := range padded {
			padded[i] = float64(p.samples[max(0, min(i-reach, length-1))*p.channels+channel])
		}
		for i := range len(out) / p.channels {
			position := i * p.rate * filterPhases / rate
			weights := filter[position%filterPhases]
			around := padded[position/filterPhases+1:][:len(weights)]
			var sum float64
			for k, weight := range weights {
				sum += weight * around[k]
			}
			out[i*p.channels+channel] = quantize(sum)
		}
	}
	return pcm{rate, p.channels, out}
}

// filterPhases is how finely a new sample is placed between two old ones.
const filterPhases = 512

// lowPass returns a windowed sinc for each phase. It keeps a share of the old rate's frequencies.
func lowPass(share float64) [][]float64 {
	const lobes, margin = 16, 0.92 // the margin leaves the filter room to close
	cutoff := share * margin
	reach := math.Ceil(lobes / cutoff)
	filter := make([][]float64, filterPhases)
	for phase := range filter {
		weights := make([]float64, 2*int(reach))
		var total float64
		for k := range weights {
			distance := float64(k+1) - reach - float64(phase)/filterPhases
			weights[k] = sinc(distance*cutoff) * sinc(distance/reach) * sinc(distance/reach)
			total += weights[k]
		}
		for k := range weights {
			weights[k] /= total
		}
		filter[phase] = weights
	}
	return filter
}

func sinc(x float64) float64 {
	if x == 0 {
		return 1
	}
	return math.Sin(math.Pi*x) / (math.Pi * x)
}
