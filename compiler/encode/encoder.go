package encode

import (
	"tilebake/internal/base/diskcache"
	"tilebake/internal/base/memo"
)

// An Encoder compresses the files of one build, and is safe for concurrent use.
type Encoder struct {
	Policy      Policy
	Content     *memo.Table      // keeps results for later builds
	Conversions *diskcache.Cache // keeps slow ones for later runs; may be nil
}

// File returns what compress makes of some bytes under the encoder's policy. The key must cover all of them.
func (e *Encoder) File(key memo.Key, inputBytes int, compress func(Policy) []byte) []byte {
	const worthKeeping = 128 << 10 // less than this is compressed quickly in about the time that the disk takes
	return e.keep(key, e.Policy, e.Policy == Tight || inputBytes >= worthKeeping, func() []byte { return compress(e.Policy) })
}

// Convert returns the result of slow work that no policy changes.
func (e *Encoder) Convert(key memo.Key, convert func() []byte) []byte {
	return e.keep(key, Tight, true, convert)
}

type resultKey [16]byte

func (e *Encoder) keep(key memo.Key, policy Policy, onDisk bool, work func() []byte) []byte {
	key = memo.Key{}.Hash(key.Sum()).Number(int(policy))
	return memo.Get(e.Content, resultKey(key.Sum().Bytes()), func() []byte {
		if !onDisk {
			return work()
		}
		data, _ := e.Conversions.Get(key, func() ([]byte, error) { return work(), nil })
		return data
	})
}
