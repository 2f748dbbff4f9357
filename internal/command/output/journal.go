package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/rogpeppe/go-internal/robustio"
)

// A journal makes changes that can be taken back, so that a failure part of the
// way leaves all as it was. Taking one back needs no free space. It is safe for
// concurrent use. Its renames are retried for two seconds on Windows, where they
// fail while a virus scanner or an editor holds the file.
type journal struct {
	spares atomic.Int64
	mu     sync.Mutex
	undo   []func() error
}

func (j *journal) onFailure(undo func() error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.undo = append(j.undo, undo)
}

// end takes everything back if there was a failure, and returns that.
func (j *journal) end(failure error) error {
	if failure == nil {
		return nil
	}
	for _, undo := range slices.Backward(j.undo) {
		if err := undo(); err != nil {
			return fmt.Errorf("%s, and some files could not be put back as they were: %s", failure.Error(), err.Error())
		}
	}
	return failure
}

// spare returns an unused name in a staging folder.
func (j *journal) spare(staging folder) string {
	return staging.join(fmt.Sprint(".spare-", j.spares.Add(1)))
}

// keep saves a copy of a file, and returns a function that puts it back. If there is
// no such file, that function removes whatever has taken the name since.
func (j *journal) keep(name string, staging folder) (restore func() error, err error) {
	info, err := os.Lstat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return func() error { return removeAll(name) }, nil
	} else if err != nil {
		return nil, err
	}
	spare := j.spare(staging)
	restore = func() error { return robustio.Rename(spare, name) }
	if os.Link(name, spare) == nil {
		return restore, nil
	}
	data, err := os.ReadFile(name) // FAT and some network drives have no links, so make a copy
	if err == nil {
		err = os.WriteFile(spare, data, info.Mode().Perm())
	}
	return restore, about(name, err)
}

// move gives a staged file or folder its name, in one step.
func (j *journal) move(staged, name string, staging folder) error {
	restore, err := j.keep(name, staging)
	if err == nil {
		err = robustio.Rename(staged, name)
	}
	if err == nil {
		j.onFailure(restore)
	}
	return about(name, err)
}

func (j *journal) remove(name string, staging folder) error {
	spare := j.spare(staging)
	err := robustio.Rename(name, spare)
	if err == nil {
		j.onFailure(func() error { return robustio.Rename(spare, name) })
	}
	return about(name, err)
}

// prune removes a folder if it is empty.
func (j *journal) prune(dir string) {
	if info, err := os.Lstat(dir); err == nil && info.IsDir() && os.Remove(dir) == nil {
		j.onFailure(func() error { return os.Mkdir(dir, info.Mode().Perm()) })
	}
}

func (j *journal) mkdirAll(dir string) error {
	if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir) {
		if err := j.mkdirAll(filepath.Dir(dir)); err != nil {
			return err
		}
		j.onFailure(func() error {
			_ = os.Remove(dir) // it stays if another program has begun to use it
			return nil
		})
	}
	return os.MkdirAll(dir, 0o777)
}

// removeAll is os.RemoveAll, by plain removals. Go's own uses a system call that Wine 8 lacks.
func removeAll(name string) error {
	if info, err := os.Lstat(name); err == nil && info.IsDir() {
		entries, _ := os.ReadDir(name)
		for _, entry := range entries {
			if err := removeAll(filepath.Join(name, entry.Name())); err != nil {
				return err
			}
		}
	}
	if err := os.Remove(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
