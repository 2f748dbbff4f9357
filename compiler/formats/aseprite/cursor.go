package aseprite

import (
	"encoding/binary"
	"fmt"
	"image"
	"strings"
)

// A cursor reads a part of the file. After the first error, which all of a
// file's cursors share, it gives zeros.
type cursor struct {
	data       []byte
	start, end int // in the file
	err        **Error
}

func (c *cursor) ok() bool { return *c.err == nil }

func (c *cursor) fail(format string, args ...any) {
	if c.ok() {
		*c.err = &Error{Offset: c.start, Reason: fmt.Sprintf(format, args...)}
	}
}

func (c *cursor) within(what string, count, limit int64) {
	if c.ok() && count > limit {
		c.fail("%s: more than the limit of %d", what, limit)
		(*c.err).OverLimit = true
	}
}

func (c *cursor) bytes(n int) []byte {
	if n < 0 || n > len(c.data) {
		c.fail("the file is cut short or damaged")
	}
	if !c.ok() {
		return nil
	}
	taken := c.data[:n]
	c.data = c.data[n:]
	return taken
}

// part takes a frame or a chunk, which starts with its own length.
func (c *cursor) part() *cursor {
	c.start = c.end - len(c.data)
	length := c.dword()
	return &cursor{data: c.bytes(length - 4), start: c.start, end: c.start + length, err: c.err}
}

func (c *cursor) unsigned(n int) uint32 {
	var padded [4]byte
	copy(padded[:], c.bytes(n))
	return binary.LittleEndian.Uint32(padded[:])
}

func (c *cursor) byte() byte { return byte(c.unsigned(1)) }
func (c *cursor) word() int  { return int(c.unsigned(2)) }
func (c *cursor) short() int { return int(int16(c.unsigned(2))) }
func (c *cursor) dword() int { return int(c.unsigned(4)) }
func (c *cursor) long() int  { return int(int32(c.unsigned(4))) }

func (c *cursor) size() image.Point { return image.Pt(c.word(), c.word()) }

func (c *cursor) text() string { return strings.ToValidUTF8(string(c.bytes(c.word())), "\ufffd") }

func area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }
