package export

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/formats/aseprite"
)

// A name is a frame's, taken apart.
type name struct {
	title  phrase // what is left without the other parts: as a rule, the file's name
	tag    string // as phrase.key gives it; empty if the name has none
	layer  string
	number int // noNumber if the name has none
}

const noNumber = -1

// A reading is one guess at the format of the names.
type reading struct {
	numbers, layers, tags bool // which parts the names have
	fromTag               bool // the numbers start again with each tag: {tagframe}, --split-tags or --tag
	anyTitle              bool // while the numbers rise, it is one file: the rest of a name may vary, as {duration} does
}

// names are those of all the sheet's frames.
type names struct {
	whole     []phrase
	stems     []phrase // without their numbers
	numbers   []int
	isDefault bool // they look like "{title} ({layer}) #{tag} {frame}.{extension}"

	tags, layers phrases
	inBrackets   []string // each frame's layer, if the names have the default format and all have one
}

var (
	extension    = regexp.MustCompile(`(?i)\.(ase|aseprite|png|gif)$`)
	defaultName  = regexp.MustCompile(`(?i) ([0-9]{1,6})\.(?:ase|aseprite)$`)
	defaultLayer = regexp.MustCompile(` \((.+)\)(?: #.*)?(?: [0-9]+)?\.\w+$`)

	// The places where a name may have the frame's number, the likeliest first.
	numberPlaces = []*regexp.Regexp{
		regexp.MustCompile(`([0-9]+)(?:\.[a-zA-Z]+)?$`),
		regexp.MustCompile(`([0-9]+)[^0-9]*$`),
		regexp.MustCompile(`([0-9]+)[^0-9]+[0-9]+[^0-9]*$`),
		regexp.MustCompile(`([0-9]+)`),
	}
)

func newNames(s *Sheet) *names {
	n := &names{tags: phrases{}, layers: phrases{}}
	for _, tag := range s.Tags {
		n.tags.add(tag.Name)
	}
	for _, layer := range s.Layers {
		n.layers.add(layer)
	}
	for _, frame := range s.Frames {
		n.whole = append(n.whole, newPhrase(extension.ReplaceAllString(frame.Name, "")))
		n.isDefault = n.isDefault || defaultName.MatchString(frame.Name)
	}
	n.findNumbers(s.Frames)
	if n.isDefault {
		n.findLayersInBrackets(s)
	}
	return n
}

// findNumbers takes the first place whose numbers count the frames, or else the likeliest.
func (n *names) findNumbers(frames []bundle.SheetFrame) {
	places := numberPlaces
	if n.isDefault {
		places = append([]*regexp.Regexp{defaultName}, places...)
	}
	for i, place := range places {
		n.cutNumbers(frames, place)
		if n.numbersCount() {
			n.isDefault = n.isDefault && i == 0
			return
		}
	}
	n.cutNumbers(frames, places[0])
}

func (n *names) cutNumbers(frames []bundle.SheetFrame, place *regexp.Regexp) {
	const most = 1 << 20 // a larger one is a date or a checksum
	n.stems, n.numbers = slices.Clone(n.whole), slices.Repeat([]int{noNumber}, len(frames))
	for i, frame := range frames {
		at := place.FindStringSubmatchIndex(frame.Name)
		if at == nil {
			continue
		}
		if number, err := strconv.Atoi(frame.Name[at[2]:at[3]]); err == nil && number < most {
			n.numbers[i] = number
			n.stems[i] = newPhrase(extension.ReplaceAllString(frame.Name[:at[2]]+frame.Name[at[3]:], ""))
		}
	}
}

// numbersCount reports whether the numbers rise from frame to frame more often than they stand still.
func (n *names) numbersCount() bool {
	balance := 0
	for i := 1; i < len(n.numbers); i++ {
		switch {
		case n.numbers[i-1] == noNumber || !slices.Equal(n.stems[i-1], n.stems[i]):
		case n.numbers[i] > n.numbers[i-1]:
			balance++
		case n.numbers[i] == n.numbers[i-1]:
			balance--
		}
	}
	return balance > 0
}

func (n *names) findLayersInBrackets(s *Sheet) {
	for _, frame := range s.Frames {
		found := defaultLayer.FindStringSubmatch(frame.Name)
		if found == nil || s.Layers != nil && !n.layers[newPhrase(found[1]).key()] {
			n.inBrackets = nil
			return
		}
		n.inBrackets = append(n.inBrackets, found[1])
	}
}

// readings lists the guesses that are worth trying, those that find the most in the names first.
func (n *names) readings() (all []reading) {
	numbers, layers := []bool{true, false}, []bool{true, false}
	if n.isDefault {
		numbers, layers = []bool{true}, []bool{n.inBrackets != nil}
	}
	for _, hasNumbers := range numbers {
		for _, hasLayers := range layers {
			all = append(all,
				reading{numbers: hasNumbers, layers: hasLayers, tags: true},
				reading{numbers: hasNumbers, layers: hasLayers, tags: true, fromTag: true},
				reading{numbers: hasNumbers, layers: hasLayers, anyTitle: hasNumbers && !n.isDefault},
				reading{numbers: hasNumbers, layers: hasLayers},
			)
		}
	}
	return slices.Compact(all)
}

// read takes every name apart. It returns nil if they lack a part that the reading expects.
func (n *names) read(way reading) []name {
	all := make([]name, len(n.whole))
	for i := range all {
		one := name{title: n.whole[i], number: noNumber}
		if way.numbers {
			one.title, one.number = n.stems[i], n.numbers[i]
		}
		if n.inBrackets != nil {
			one.layer = n.inBrackets[i]
			_, one.title = phrases{newPhrase(one.layer).key(): true}.cut(one.title)
		}
		if way.tags {
			var tag phrase
			tag, one.title = n.tags.cut(one.title)
			one.tag = tag.key()
		}
		if way.layers && n.inBrackets == nil {
			var layer phrase
			layer, one.title = n.layers.cut(one.title)
			one.layer = layer.String()
		}
		if way.layers && one.layer == "" {
			return nil
		}
		all[i] = one
	}
	if way.tags && !slices.ContainsFunc(all, func(one name) bool { return one.tag != "" }) {
		return nil
	}
	return all
}

// restarts lists the frames whose number is no higher than the one before.
func (n *names) restarts() (places []int) {
	for i := 1; i < len(n.numbers); i++ {
		if n.numbers[i] != noNumber && n.numbers[i] <= n.numbers[i-1] {
			places = append(places, i)
		}
	}
	return places
}

// startAgainWithEach reports whether the names differ only in a number that counts from the start of each tag.
func (n *names) startAgainWithEach(tags []aseprite.Tag) bool {
	for _, tag := range tags {
		if tag.From < 0 || tag.From >= len(n.numbers) || n.numbers[tag.From] != n.numbers[0] {
			return false
		}
	}
	return n.restarts() != nil && !slices.ContainsFunc(n.stems, func(stem phrase) bool { return !slices.Equal(stem, n.stems[0]) })
}

// A phrase is a list of words, each with the separators that follow it. Phrases
// are compared by their words alone, since a sheet may join the parts of its
// frames' names in one way, and those of its tags' names in another.
type phrase []string

const separators = ` _#/\:.()-`

var word = regexp.MustCompile(`[^ _#/\\:.()-]+[ _#/\\:.()-]*`)

func newPhrase(text string) phrase { return word.FindAllString(text, -1) }

func (p phrase) String() string { return strings.TrimRight(strings.Join(p, ""), separators) }

func (p phrase) key() string {
	var key strings.Builder
	for _, text := range p {
		key.WriteString(strings.TrimRight(text, separators) + " ")
	}
	return key.String()
}

// phrases is a set of phrases, by their keys.
type phrases map[string]bool

func (set phrases) add(text string) { set[newPhrase(text).key()] = true }

// cut takes the longest of the set's phrases out of p; of equals, the last.
func (set phrases) cut(p phrase) (found, rest phrase) {
	const mostWords = 16 // a name may start with a long path
	first := max(0, len(p)-mostWords)
	for length := len(p) - first; length > 0; length-- {
		for at := len(p) - length; at >= first; at-- {
			if set[p[at:at+length].key()] {
				return p[at : at+length], slices.Concat(p[:at], p[at+length:])
			}
		}
	}
	return nil, p
}
