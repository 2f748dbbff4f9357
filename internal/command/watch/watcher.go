package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"tilebake/compiler/support/source"
	"tilebake/internal/command/disk"
)

// anything stands for a change that no event named. As the root's path, it is a folder above every input.
const anything = "."

// A watcher watches folders, never files: an editor that saves by rename
// replaces the file that a watch would be tied to.
type watcher struct {
	events  *fsnotify.Watcher
	outputs []string
	inputs  map[string]bool
	leading map[string]bool // the inputs and every folder above one
	changed map[string]bool
	// An event names a folder as it was first watched, so each is watched by its
	// real path, and known here by those that the build used.
	aliases map[string][]string
	watched map[string]fs.FileInfo // by real path
}

func newWatcher(outputs []string) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch files: %w", err)
	}
	return &watcher{events: events, outputs: outputs, changed: map[string]bool{}, watched: map[string]fs.FileInfo{}}, nil
}

// follow watches what a build read. What changed before its folder was watched
// sends no event, and is found when the disk is next compared with the build.
func (w *watcher) follow(inputs []string) error {
	w.dropMoved()
	w.inputs, w.leading = map[string]bool{}, map[string]bool{}
	w.aliases = map[string][]string{}
	folders := map[string]bool{}
	for inputs = slices.Clone(inputs); len(inputs) > 0; inputs = inputs[1:] {
		name := inputs[0]
		if w.inputs[name] {
			continue
		}
		w.inputs[name] = true
		for above := name; !w.leading[above]; above = path.Dir(above) {
			w.leading[above] = true
		}
		folders[path.Dir(name)] = true
		if info, err := os.Lstat(disk.OSPath(name)); err == nil && info.IsDir() {
			folders[name] = true
		} else if err == nil && info.Mode().Type() == fs.ModeSymlink {
			inputs = append(inputs, disk.Real(name))
		}
	}
	for dir := range folders {
		for dir != "." && stat(dir) == nil {
			dir = path.Dir(dir) // watch the nearest folder that exists, in which the missing one would appear
		}
		resolved := disk.Real(dir)
		if !slices.Contains(w.aliases[resolved], dir) {
			w.aliases[resolved] = append(w.aliases[resolved], dir)
		}
		w.watched[resolved] = stat(resolved)
		// Add the folder even if it is watched already, since a new folder can have a deleted one's identity.
		if err := w.events.Add(disk.OSPath(resolved)); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("cannot watch %s: %w", disk.OSPath(dir), err)
		}
	}
	return nil
}

// dropMoved ends the watches of folders that are no longer where they were. A watch
// goes with its folder, and would go on naming the old path.
func (w *watcher) dropMoved() {
	for dir, was := range w.watched {
		if !isUnchanged(was, stat(dir)) {
			_ = w.events.Remove(disk.OSPath(dir)) // the system may have ended it
			delete(w.watched, dir)
		}
	}
}

// next waits for an event that matters, and reports false if the deadline comes first.
func (w *watcher) next(ctx context.Context, deadline <-chan time.Time) bool {
	for {
		select {
		case event := <-w.events.Events:
			if w.note(event) {
				return true
			}
		case err := <-w.events.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				w.changed[anything] = true
				return true
			}
		case <-deadline:
			return false
		case <-ctx.Done():
			return false
		}
	}
}

func (w *watcher) note(event fsnotify.Event) (matters bool) {
	if event.Op == fsnotify.Chmod {
		return false
	}
	resolved := source.Path(filepath.Clean(event.Name))
	names := slices.Clone(w.aliases[resolved])
	for _, dir := range w.aliases[path.Dir(resolved)] {
		names = append(names, path.Join(dir, path.Base(resolved)))
	}
	for _, name := range names {
		isNew := event.Has(fsnotify.Create) && w.inputs[path.Dir(name)] && !strings.HasPrefix(path.Base(name), ".") && !touchesAny(name, w.outputs)
		if w.leading[name] || w.changed[name] || isNew {
			w.changed[name] = true
			matters = true
		}
	}
	return matters
}

// midSave reports whether a save seems to be under way: an input is gone or
// empty, or a new file may be the temporary one that will take an input's place.
func (w *watcher) midSave() bool {
	for name := range w.changed {
		info := stat(name)
		if whole := info != nil && info.Size() > 0; w.leading[name] && !whole || !w.leading[name] && info != nil {
			return true
		}
	}
	return false
}

// takeChanges forgets the changes, and reports whether they were more than files that came and went.
func (w *watcher) takeChanges() (lasting bool) {
	for name := range w.changed {
		_, err := os.Lstat(disk.OSPath(name))
		lasting = lasting || w.leading[name] || err == nil
	}
	clear(w.changed)
	return lasting
}
