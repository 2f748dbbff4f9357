package packed

// distinct is a list that holds each JSON value once.
type distinct struct {
	values  []raw
	numbers map[string]int
}

// number gives a value's place in the list. The value is added if it is new.
func (d *distinct) number(value any) int {
	text := encode(value)
	number, known := d.numbers[string(text)]
	if !known {
		if d.numbers == nil {
			d.numbers = map[string]int{}
		}
		number = len(d.values)
		d.numbers[string(text)] = number
		d.values = append(d.values, text)
	}
	return number
}
