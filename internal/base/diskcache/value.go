package diskcache

import (
	"bytes"
	"encoding/gob"
	"errors"

	"tilebake/internal/base/memo"
)

var errNotKept = errors.New("the value is not to be kept")

// Value is Get for a result of any type that encoding/gob can store: one whose fields are all
// exported, and whose pointers share nothing. The result is not kept if compute returns false.
func Value[T any](c *Cache, key memo.Key, compute func() (value T, keep bool)) T {
	var value T
	computed := false
	data, _ := c.Get(key, func() ([]byte, error) {
		var keep bool
		value, keep = compute()
		computed = true
		if !keep || c == nil {
			return nil, errNotKept
		}
		var encoded bytes.Buffer
		err := gob.NewEncoder(&encoded).Encode(value)
		return encoded.Bytes(), err
	})
	if !computed && gob.NewDecoder(bytes.NewReader(data)).Decode(&value) != nil {
		value, _ = compute()
	}
	return value
}
