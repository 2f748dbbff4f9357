package packed

// distinct is a list that holds each JSON value once.
type distinct struct {
	list, one writer
	numbers   map[string]int
}

// number gives the place in the list of what write writes, which is added if it is new.
func (d *distinct) number(write func(*writer)) int {
	d.one.buf = d.one.buf[:0]
	write(&d.one)
	number, known := d.numbers[string(d.one.buf)]
	if !known {
		if d.numbers == nil {
			d.numbers = map[string]int{}
		}
		number = len(d.numbers)
		d.numbers[string(d.one.buf)] = number
		d.list.raw(string(d.one.buf))
	}
	return number
}

func (w *writer) distinct(d *distinct) { w.raw("[" + string(d.list.buf) + "]") }
