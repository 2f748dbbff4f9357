// Package diskcache keeps the results of slow conversions from one run to the
// next. A cache that is missing, damaged or read-only changes nothing but the
// time, so its own failures are never reported.
package diskcache

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/zeebo/xxh3"

	"tilebake/internal/base/memo"
)

// MaxBytes is the size that Trim holds a cache to.
const MaxBytes = 512 << 20

// folderName is the folder of the entries, inside the one that the user names.
const folderName = "conversions"

// A Cache is safe for use by many goroutines and processes at once. A nil one keeps nothing.
type Cache struct {
	dir      string
	maxBytes int64
	grown    atomic.Bool
}

// New returns the cache in dir, or nil if dir is empty. It touches nothing until it is used.
func New(dir string) *Cache {
	if dir == "" {
		return nil
	}
	return &Cache{dir: filepath.Join(dir, folderName), maxBytes: MaxBytes}
}

// Get returns the result for key, calling convert if there is none. The key
// must name the conversion, and cover its input and settings; tilebake's own
// version is added to it. The only errors are convert's, and they are not kept.
func (c *Cache) Get(key memo.Key, convert func() ([]byte, error)) ([]byte, error) {
	if data, ok := c.read(key); ok {
		return data, nil
	}
	data, err := convert()
	if err == nil {
		c.write(key, data)
	}
	return data, err
}

// Value is Get for a result of any type that encoding/gob can store: one whose fields are all
// exported, and whose pointers share nothing. The result is not kept if compute returns false.
func Value[T any](c *Cache, key memo.Key, compute func() (value T, keep bool)) T {
	var value T
	if data, ok := c.read(key); ok && gob.NewDecoder(bytes.NewReader(data)).Decode(&value) == nil {
		return value
	}
	value, keep := compute()
	var encoded bytes.Buffer
	if keep && c != nil && gob.NewEncoder(&encoded).Encode(value) == nil {
		c.write(key, encoded.Bytes())
	}
	return value
}

func nameOf(key memo.Key) string {
	return fmt.Sprintf("%x", memo.Key{}.Text(program()).Hash(key.Sum()).Sum().Bytes())
}

// An entry is a checksum and then the data. The checksum covers the entry's
// name too, so that one entry never passes for another.
const checksumBytes = 16

func checksum(name string, data []byte) []byte {
	sum := memo.Key{}.Text(name).Hash(xxh3.Hash128(data)).Sum().Bytes()
	return sum[:]
}

func (c *Cache) read(key memo.Key) ([]byte, bool) {
	if c == nil {
		return nil, false
	}
	name := nameOf(key)
	path := filepath.Join(c.dir, name)
	entry, err := os.ReadFile(path)
	if err != nil || len(entry) < checksumBytes || !bytes.Equal(entry[:checksumBytes], checksum(name, entry[checksumBytes:])) {
		return nil, false
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // for Trim, which goes by last use
	return entry[checksumBytes:], true
}

// write renames a whole entry into place, so that no reader needs a lock.
func (c *Cache) write(key memo.Key, data []byte) {
	if c == nil {
		return
	}
	name := nameOf(key)
	_ = os.MkdirAll(c.dir, 0o700)
	file, err := os.CreateTemp(c.dir, name+".*")
	if err != nil {
		return
	}
	c.grown.Store(true)
	_, err = file.Write(append(checksum(name, data), data...))
	if errors.Join(err, file.Close()) != nil || os.Rename(file.Name(), filepath.Join(c.dir, name)) != nil {
		_ = os.Remove(file.Name())
	}
}
