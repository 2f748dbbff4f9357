package cli

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/memo"
	"tilebake/internal/command/disk"
	"tilebake/internal/command/staged"
)

// checkStaged checks each path in the index of its repository.
func (s *session) checkStaged(ctx context.Context, v *verdict, paths []string) error {
	ctx, endGit := context.WithCancel(ctx)
	defer endGit()
	byRepository := map[string][]string{}
	for _, name := range paths {
		top := source.New(s.fs, nil).Repository(s.dir)
		// A hook's index is that of the working directory's repository, submodules and all.
		if top == "" || !disk.Within(top, name) || os.Getenv("GIT_INDEX_FILE") == "" {
			folder := s.folderOf(name)
			name = path.Join(disk.Real(folder), source.Relative(folder, name))
			top = cmp.Or(source.New(s.fs, nil).Repository(name), s.folderOf(name))
		}
		byRepository[top] = append(byRepository[top], name)
	}
	for top, paths := range byRepository {
		index, err := staged.Open(ctx, top)
		if err != nil {
			return fmt.Errorf("--staged: %w", err)
		}
		s.checkPaths(v, index, paths)
		s.explainUnstaged(v, index)
	}
	return nil
}

// explainUnstaged gives the real remedy for a missing file that is on the disk.
func (s *session) explainUnstaged(v *verdict, index fs.FS) {
	if len(v.problems) == 0 {
		return
	}
	for i, d := range v.problems {
		if _, err := fs.Stat(s.fs, d.File); err == nil && (d.Code == diag.NoLevels || d.Code == diag.Unreadable) {
			v.problems[i].Fix = "--staged sees only what is in git's index: stage the project with git add."
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(v.used))) {
		_, notStaged := fs.Stat(index, name)
		if _, notOnDisk := fs.Stat(s.fs, name); notStaged == nil || notOnDisk != nil {
			continue
		}
		for i, d := range v.problems {
			if (d.Code == diag.MissingFile || d.Code == diag.BrokenLink) && strings.Contains(d.Message, path.Base(name)) {
				v.problems[i].Fix = fmt.Sprintf("%s is on the disk, but not in git's index: stage it with git add.", s.show(name))
			}
		}
	}
}

// forgiveIgnored drops the warning for a glob under "exclude" whose files git ignores.
func (s *session) forgiveIgnored(problems diag.List, project string) diag.List {
	onDisk := sync.OnceValue(func() diag.List { return tree.Scan(source.New(s.fs, new(memo.Table)), project, nil).Problems })
	return slices.DeleteFunc(problems, func(d diag.Diagnostic) bool {
		return d.Code == diag.UnmatchedExclude && !slices.ContainsFunc(onDisk(), func(other diag.Diagnostic) bool { return other.Code == d.Code })
	})
}
