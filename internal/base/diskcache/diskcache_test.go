package diskcache

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"tilebake/internal/base/memo"
)

// get asks for a result of 1,000 bytes, checks it, and says whether it had to be made.
func get(t *testing.T, c *Cache, letter string) (converted bool) {
	t.Helper()
	want := []byte(strings.Repeat(letter, 1000))
	got, err := c.Get(memo.Key{}.Text(letter), func() ([]byte, error) { converted = true; return want, nil })
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s: got %.10q, %v", letter, got, err)
	}
	return converted
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func entries(c *Cache) []string {
	paths, _ := filepath.Glob(filepath.Join(c.dir, "*"))
	return paths
}

func TestALaterRunConvertsNothing(t *testing.T) {
	dir := t.TempDir()
	if !get(t, New(dir), "a") || get(t, New(dir), "a") || !get(t, New(dir), "b") {
		t.Error("want one conversion for each key")
	}
}

func TestANewVersionUsesNoEntryOfAnOldOne(t *testing.T) {
	dir, old := t.TempDir(), program
	defer func() { program = old }()
	get(t, New(dir), "a")
	program = func() string { return "the next version" }
	if !get(t, New(dir), "a") {
		t.Error("the old entry was used")
	}
}

func TestAValueIsComputedOnceIfItIsKept(t *testing.T) {
	for _, keep := range []bool{true, false} {
		c, calls := New(t.TempDir()), 0
		for range 2 {
			if got := Value(c, nil, func() ([]int, bool) { calls++; return []int{7}, keep }); len(got) != 1 || got[0] != 7 {
				t.Error(got)
			}
		}
		if (calls == 1) != keep {
			t.Errorf("keep is %t, and it was computed %d times", keep, calls)
		}
	}
}

func TestAFailureIsNotKept(t *testing.T) {
	c, failure := New(t.TempDir()), errors.New("no")
	if _, err := c.Get(memo.Key{}.Text("a"), func() ([]byte, error) { return nil, failure }); !errors.Is(err, failure) || !get(t, c, "a") {
		t.Errorf("got %v, or the failure was kept", err)
	}
}

func TestDamageIsMended(t *testing.T) {
	for name, damage := range map[string]func(entry, other []byte) []byte{
		"empty":       func(_, _ []byte) []byte { return nil },
		"cut short":   func(entry, _ []byte) []byte { return entry[:500] },
		"one bit":     func(entry, _ []byte) []byte { entry[500] ^= 1; return entry },
		"another key": func(_, other []byte) []byte { return other },
	} {
		c, elsewhere := New(t.TempDir()), New(t.TempDir())
		get(t, c, "a")
		get(t, elsewhere, "b")
		entry, _ := os.ReadFile(entries(c)[0])
		other, _ := os.ReadFile(entries(elsewhere)[0])
		must(t, os.WriteFile(entries(c)[0], damage(entry, other), 0o600))
		if !get(t, c, "a") || get(t, c, "a") {
			t.Errorf("%s: want one more conversion", name)
		}
	}
}

func TestWithNowhereToWriteEverythingIsConverted(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	for _, c := range []*Cache{New(""), New(file)} {
		get(t, c, "a")
		if c.Trim(); !get(t, c, "a") {
			t.Error("a result was kept")
		}
	}
}

func TestTrimKeepsWhatWasUsedLastAndWhatIsNotItsOwn(t *testing.T) {
	c := New(t.TempDir())
	c.maxBytes = 2500
	get(t, c, "a")
	get(t, c, "b")
	notes := filepath.Join(c.dir, "notes.txt")
	must(t, os.WriteFile(notes, make([]byte, 5000), 0o600))
	for _, path := range entries(c) {
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
	}
	get(t, c, "a")
	get(t, c, "c")
	if c.Trim(); get(t, c, "a") || get(t, c, "c") || !get(t, c, "b") {
		t.Error("want only b removed")
	}
	_, err := os.Stat(notes)
	must(t, err)
}

func TestRunsShareAFolderThatEachTrims(t *testing.T) {
	dir := t.TempDir()
	var runs sync.WaitGroup
	for range 8 {
		runs.Go(func() {
			c := New(dir)
			c.maxBytes = 3500
			for _, letter := range strings.Repeat("abcde", 10) {
				get(t, c, string(letter))
				c.Trim()
			}
		})
	}
	runs.Wait()
}

func TestTheVariableMovesTheCacheOrSwitchesItOff(t *testing.T) {
	standard, _ := os.UserCacheDir()
	for value, want := range map[string]string{"off": "", "/some/folder": "/some/folder", "": filepath.Join(standard, "tilebake")} {
		if t.Setenv(Variable, value); UserDir() != want {
			t.Errorf("%q: got %q, want %q", value, UserDir(), want)
		}
	}
}
