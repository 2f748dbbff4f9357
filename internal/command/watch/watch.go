// Package watch repeats a build whenever something that it read changes.
//
// The system's events make it quick. They can be lost, or never sent, so between
// them it compares the disk with what the last build found.
package watch

import (
	"context"
	"slices"
	"time"
)

// A Round is a build whose outcome nobody has seen yet.
type Round struct {
	Inputs  []string // the files and folders that it read or looked for, as paths in disk.FS
	Failed  bool
	Publish func() error // writes or installs the result, or shows the errors
}

const (
	// moment is how long to wait for more events after a save that looks complete.
	moment = 2 * time.Millisecond
	// patience is how long an editor may pause in the middle of a save.
	patience = 150 * time.Millisecond
	// The disk is compared with the last build every pollEvery, or less often if that
	// would take more than one part in pollShare of the time.
	pollEvery = 500 * time.Millisecond
	pollShare = 30
)

// Options tune Run.
type Options struct {
	Settle  time.Duration // the quiet to wait for before a build, if more than a moment
	Outputs []string      // what the rounds write, and so must not set off
	Report  func(error)   // is given the outcome of each Publish
}

// Run builds and publishes, and does so again after each change, until ctx is
// done. The builds read through files.
func Run(ctx context.Context, files *Disk, options Options, build func() Round) error {
	w, err := newWatcher(options.Outputs)
	if err != nil {
		return err
	}
	defer w.events.Close()
	var last Round
	var seen *snapshot
	for first, sure := true, true; ctx.Err() == nil; first = false {
		started := time.Now()
		round, found := files.record(build)
		if err := w.follow(round.Inputs); err != nil {
			return err
		}
		rest := pollEvery
		switch {
		case !sure && slices.Equal(round.Inputs, last.Inputs) && !seen.filesChanged(w.outputs):
			rest = max(rest, pollShare*time.Since(started)) // the folder's new files do not concern the build, so there is nothing to publish
		case round.Failed && !first && w.changesWithin(ctx, patience):
			// The cause may be a half-written file, whose rest is on its way.
		default:
			options.Report(round.Publish())
		}
		last, seen = round, found
		sure = w.awaitSave(ctx, seen, max(options.Settle, moment), rest)
	}
	return nil
}

// awaitSave returns once something has changed and the changes have stopped. It returns
// false if the only change is to the listing of a folder that the build searched. Such a
// folder may be as busy as the user's home, so the change may not concern the build.
func (w *watcher) awaitSave(ctx context.Context, seen *snapshot, settle, rest time.Duration) (sure bool) {
	for ctx.Err() == nil {
		for len(w.changed) == 0 && !w.next(ctx, time.After(rest)) && ctx.Err() == nil {
			started := time.Now()
			if seen.filesChanged(w.outputs) {
				w.changed[anything] = true
			} else if seen.listingsChanged() {
				return false
			}
			rest = max(pollEvery, pollShare*time.Since(started))
		}
		for w.next(ctx, time.After(settle)) || w.midSave() && w.next(ctx, time.After(patience)) {
			continue
		}
		if w.takeChanges() {
			break
		}
	}
	return true
}

func (w *watcher) changesWithin(ctx context.Context, wait time.Duration) bool {
	return len(w.changed) > 0 || w.next(ctx, time.After(wait))
}
