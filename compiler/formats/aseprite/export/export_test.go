package export

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler/formats/aseprite"
)

// sheetOf takes names parted by "|", and tags such as "walk 0-3" parted by ",".
func sheetOf(names, tags string) *Sheet {
	s := &Sheet{App: "https://www.aseprite.org/", Version: "1.3.7"}
	for name := range strings.SplitSeq(names, "|") {
		s.Frames = append(s.Frames, bundle.SheetFrame{Name: name})
	}
	for text := range strings.FieldsFuncSeq(tags, func(r rune) bool { return r == ',' }) {
		at := strings.LastIndex(text, " ")
		tag := aseprite.Tag{Name: text[:at]}
		_, _ = fmt.Sscanf(text[at:], "%d-%d", &tag.From, &tag.To)
		s.Tags = append(s.Tags, tag)
	}
	return s
}

// spell lists each clip with its frames' places in the sheet, and then each lost tag.
func spell(s *Sheet) string {
	var clips []string
	result := Match(s)
	for _, timeline := range result.Timelines {
		for _, clip := range timeline.Clips {
			var places []int
			for i, number := range timeline.TagNumbers {
				if s.Tags[clip.Tag].From <= number && number <= s.Tags[clip.Tag].To {
					places = append(places, timeline.First+i)
				}
			}
			clips = append(clips, fmt.Sprint(clip.Name, places))
		}
	}
	for _, tag := range result.LostTags {
		clips = append(clips, s.Tags[tag].Name+"?")
	}
	return strings.Join(clips, " ")
}

func TestEachWayToExport(t *testing.T) {
	for _, test := range []struct{ what, names, tags, want string }{
		{"the defaults", "h 0.ase|h 1.ase|h 2.ase", "a 0-0,b 1-2", "a[0] b[1 2]"},
		{"tags out of order", "h 0.ase|h 1.ase|h 2.ase", "b 1-2,a 0-0,c 0-0", "b[1 2] a[0] c[0]"},
		{"--ignore-empty", "h 0.ase|h 2.ase|h 3.ase|h 4.ase|h 5.ase", "a 0-2,b 3-4", "a[0 1] b[2 3]"},
		{"an empty first frame", "h 1.ase|h 2.ase|h 3.ase", "a 0-1,b 2-3", "a[0] b[1 2]"},
		{"empty frames in the middle and at the end", "h 0.ase|h 2.ase|h 3.ase", "a 0-1,b 2-4,c 5-5", "a[0] b[1 2]"},
		{"{frame1}", "h1|h2|h3|h4", "a 0-1,b 2-2", "a[0 1] b[2]"},
		{"{frame001}.{extension}", "h 001.ase|h 002.ase|h 003.ase", "a 0-0,b 1-2", "a[0] b[1 2]"},
		{"{frame} {duration}", "0 100|2 100|3 50", "a 0-1,b 2-3", "a[0] b[1 2]"},
		{"{title} {frame} {duration}.{extension}", "h 0 50.ase|h 1 50.ase|h 2 90.ase", "a 0-0,b 1-2", "a[0] b[1 2]"},
		{"{title} {tagframe}", "h 0|h 1|h 0|h 1|h 2|h 3|h 6", "a 0-1,b 2-5", "a[0 1] b[2 3 4 5]"},
		{"{title}", "h|h|h", "a 0-0,b 1-2", "a[0] b[1 2]"},
		{"names that were typed", "stand|step|stride", "a 0-0,b 1-2", "a[0] b[1 2]"},
		{"a title that is a tag's name", "walk 0.ase|walk 1.ase|walk 2.ase", "walk 0-1,stop 2-2", "walk[0 1] stop[2]"},

		{"--tag", "h #b 0.ase|h #b 1.ase", "a 0-1,all 2-5,b 2-3", "b[0 1]"},
		{"--tag, with the first tag", "h #a 0.ase|h #a 1.ase", "a 0-1,b 2-3", "a[0 1]"},
		{"--frame-range", "h 0.ase|h 1.ase", "a 0-1,b 2-3", "a? b?"},
		{"--split-tags", "h #a 0.ase|h #a 1.ase|h #a 2.ase|h #b.ase|h #c 0.ase|h #c 1.ase", "a 0-2,b 1-1,c 5-6", "a[0 1 2] b[3] c[4 5]"},
		{"--split-layers", "h (x) 0.ase|h (x) 1.ase|h (y 2) 0.ase|h (y 2) 1.ase", "a 0-1,b 0-0", "x/a[0 1] x/b[0] y 2/a[2 3] y 2/b[2]"},
		{"both", "h (x) #a.ase|h (y) #a.ase|h (x) #b 0.ase|h (x) #b 1.ase|h (y) #b 1.ase", "a 0-0,b 1-2", "x/a[0] y/a[1] x/b[2 3] y/b[4]"},
		{"--layer", "h (x) 0.ase|h (x) 1.ase", "a 0-1", "a[0 1]"},
		{"{layer}/{tag}/{frame}", "x/a/0|x/a/1|x/b/2|y/a/0|y/a/1|y/b/2", "a 0-1,b 2-2", "x/a[0 1] x/b[2] y/a[3 4] y/b[5]"},

		{"two files", "k 0.ase|k 1.ase|b 0.ase|b 1.ase", "idle 0-1,fly 0-1", "idle[0 1] fly[2 3]"},
		{"the same tags in each", "old_k 0.ase|old_k 1.ase|b 0.ase|b 1.ase", "idle 0-0,hit 1-1,idle 0-1", "old_k/idle[0] hit[1] b/idle[2 3]"},
		{"files of one frame", "tree1.ase|k 0.ase|k 1.ase|tree2.ase", "a 0-0,b 0-1,c 0-0", "a[0] b[1 2] c[3]"},
		{"only files of one frame", "tree1.ase|tree2.ase", "a 0-0,b 0-0", "a[0] b[1]"},
		{"a file that is too short for the tags", "k 0.ase|k 1.ase|b 0.ase|b 1.ase|b 2.ase", "fly 0-2", "fly[2 3 4]"},
		{"either of two files", "k 0.ase|k 1.ase|b 0.ase|b 1.ase", "fly 0-1", "fly?"},
		{"--tagname-format", "k 0.ase|k 1.ase|b 0.ase|b 1.ase", "b--fly 0-1", "b--fly[2 3]"},
		{"{frame} alone", "0|1|0|1|2", "a 0-1,b 0-0,c 1-2", "a[0 1] b[2] c[3 4]"},
		{"{tag} {frame}", "tree 0|tree-shadow 1| 0|bat 1|bat 2|g-01 0", "tree 0-0,tree-shadow 1-1,bat 1-2,g-01 0-0", "tree[0] tree-shadow[1] bat[3 4] g-01[5]"},
		{"{tag} {frame}, as older versions write it", "g-01 |g-02 |bat 0|bat 1", "g-01 0-0,g-02 0-0,bat 0-1", "g-01[0] g-02[1] bat[2 3]"},
		{"{tag}_{tagframe}", "a_0|b_0|b_1|c_0|c_1", "a 0-0,b 1-2,c 0-1", "a[0] b[1 2] c[3 4]"},
		{"a tag around others", "k a 0|b all 0|b in 1|b all 2", "a 0-0,all 0-2,in 1-1", "a[0] all[1 2 3] in[2]"},
		{"{title}#{tag}", "k#hit 1|k#hit 1|k#hit 2|k#hit 2|b#fly", "hit 1 0-1,hit 2 2-3,fly 0-0", "hit 1[0 1] hit 2[2 3] fly[4]"},
		{"{title}_{tag} for both", "k_a:0|k_a:1|b_a:0", "k-a 0-1,b-a 0-0", "k-a[0 1] b-a[2]"},
		{"tags that a script has renumbered", "k 0.ase|k 1.ase|b 0.ase|b 1.ase", "idle 0-1,fly 2-3", "idle[0 1] fly[2 3]"},
	} {
		if got := spell(sheetOf(test.names, test.tags)); got != test.want {
			t.Errorf("%s: got %s, want %s", test.what, got, test.want)
		}
	}
}

func TestWhatTheSheetSaysOfItself(t *testing.T) {
	check := func(s *Sheet, want string) {
		t.Helper()
		if got := spell(s); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	s := sheetOf("h 0.ase|h 2.ase|h 3.ase|h 4.ase", "a 0-1,b 2-3")
	s.Version = "1.2.25-x64"
	check(s, "a[0 1] b[2 3]")
	s.Version = "1.2.40-x64"
	check(s, "a[0] b[1 2]")
	s.App = "another packer"
	check(s, "a[0 1] b[2 3]")

	s = sheetOf("h/0/Layer 1|h/1/Layer 1|h/0/Layer 2|h/1/Layer 2", "a 0-1")
	check(s, "a?")
	s.Layers = []string{"Layer 1", "Layer 2"}
	check(s, "Layer 1/a[0 1] Layer 2/a[2 3]")
}

func TestSlicesGoToTheirFiles(t *testing.T) {
	s := sheetOf("king 0.ase|king 2.ase|bat 0.ase", "idle 0-2,fly 0-0")
	for _, name := range []string{"body", "king sword", "either", "body", "fly"} {
		s.Slices = append(s.Slices, aseprite.Slice{Name: name})
	}
	result := Match(s)
	var got []any
	for _, timeline := range result.Timelines {
		got = append(got, timeline.SliceNumbers, timeline.Slices)
	}
	if got, want := fmt.Sprint(got, result.LostSlices), "[[0 2] [{body []} {king sword []}] [0] [{body []} {fly []}]] [2]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// randomExport writes some files as the exporter would, and lists the places of each tag's frames.
func randomExport(random *rand.Rand, format string, ignoreEmpty bool) (s *Sheet, want []string) {
	s = &Sheet{App: "http://www.aseprite.org/"}
	for _, title := range []string{"king", "old-bat", "tree2", "x_3", "fog"}[:1+random.IntN(5)] {
		frame, size := 0, image.Pt(8+8*random.IntN(2), 8)
		for _, action := range []string{"idle", "run", "run fast", "hit2"}[:1+random.IntN(4)] {
			tag := aseprite.Tag{Name: strings.ToUpper(title) + action, From: frame, To: frame + random.IntN(5)}
			var places []int
			for ; frame <= tag.To; frame++ {
				if ignoreEmpty && tag.From < frame && frame < tag.To && random.IntN(3) == 0 {
					continue
				}
				name := strings.NewReplacer("{title}", title, "{tag}", tag.Name, "{frame}", strconv.Itoa(frame),
					"{frame01}", fmt.Sprintf("%02d", frame+1), "{tagframe}", strconv.Itoa(frame-tag.From)).Replace(format)
				places = append(places, len(s.Frames))
				s.Frames = append(s.Frames, bundle.SheetFrame{Name: name, Size: size})
			}
			s.Tags = append(s.Tags, tag)
			want = append(want, fmt.Sprint(tag.Name, places))
		}
	}
	return s, want
}

func TestRandomExports(t *testing.T) {
	for _, format := range []string{
		"{title} {frame}.aseprite", "{title} #{tag} {tagframe}.aseprite", "{title}-{frame01}", "{frame}",
		"{tag} {frame}", "{tag}_{tagframe}", "{title}/{tag}/{frame01}.png", "{title}#{tag}", "{tag}",
	} {
		for seed := range uint64(200) {
			s, want := randomExport(rand.New(rand.NewPCG(seed, 1)), format, seed%2 == 0)
			if got := spell(s); got != strings.Join(want, " ") {
				t.Fatalf("%s, seed %d: %v with %v\ngot  %s\nwant %s", format, seed, s.Frames, s.Tags, got, want)
			}
		}
	}
}

func FuzzMatch(f *testing.F) {
	f.Add("h (x) #a.ase|h (y) #a.ase|h (x) #b 0.ase", "a 0-0,b 1-2")
	f.Add("a_0|b_0|b_1|c_0|c_1", "a 0-0,b 1-2,c 0-1")
	f.Fuzz(func(t *testing.T, names, tags string) {
		if slices.ContainsFunc(strings.Split(tags, ","), func(tag string) bool { return !strings.Contains(tag, " ") }) {
			return
		}
		s := sheetOf(names, tags)
		s.Slices = []aseprite.Slice{{Name: "a"}}
		next := 0
		for _, timeline := range Match(s).Timelines {
			if timeline.First != next || !slices.IsSorted(timeline.TagNumbers) {
				t.Errorf("%+v does not follow frame %d", timeline, next)
			}
			next += len(timeline.SliceNumbers)
		}
		if next != len(s.Frames) {
			t.Errorf("the timelines have %d of %d frames", next, len(s.Frames))
		}
	})
}
