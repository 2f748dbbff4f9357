package encode

import (
	"tilebake/internal/base/diskcache"
	"tilebake/internal/base/memo"
)

// An Encoder makes the image files of one build, and is safe for concurrent use.
type Encoder struct {
	Policy      Policy
	Content     *memo.Table      // keeps results for later builds
	Conversions *diskcache.Cache // keeps slow ones for later runs; may be nil
}

// File returns the image that compress makes under the encoder's policy. The key must cover all of its pixels.
func (e *Encoder) File(key memo.Key, compress func(Policy) []byte) []byte {
	return e.keep(key, e.Policy, func() []byte { return compress(e.Policy) })
}

// Convert returns the result of slow work that no policy changes.
func (e *Encoder) Convert(key memo.Key, convert func() []byte) []byte {
	return e.keep(key, Tight, convert)
}

type resultKey [16]byte

func (e *Encoder) keep(key memo.Key, policy Policy, work func() []byte) []byte {
	key = memo.Key{}.Hash(key.Sum()).Number(int(policy))
	return memo.Get(e.Content, resultKey(key.Sum().Bytes()), func() []byte {
		if policy == Quick {
			return work()
		}
		data, _ := e.Conversions.Get(key, func() ([]byte, error) { return work(), nil })
		return data
	})
}
