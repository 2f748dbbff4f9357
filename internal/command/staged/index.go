// Package staged presents the disk as it would be with git's index checked out.
package staged

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"tilebake/compiler/support/source"
	"tilebake/internal/command/disk"
)

// FS has the paths of disk.FS. Within the repository it holds what is staged,
// and elsewhere what is on the disk.
type FS struct {
	top  string
	root *node
}

// A node is a file, folder or link of the index.
type node struct {
	path     string // in its repository
	mode     fs.FileMode
	children map[string]*node
	mount    func() error // fills a submodule's children, once

	// Most files are on the disk just as they are staged. Reading them there is
	// quicker than asking git, and has line endings and filters already applied.
	onDisk     bool
	repository *repository
	id         string
}

// Open reads the index of the repository that holds the folder dir, a path in
// disk.FS. The FS runs git until ctx is done.
func Open(ctx context.Context, dir string) (*FS, error) {
	// git sets GIT_DIR for a hook. With that set, git would take the working folder for the top of the work tree.
	r := &repository{ctx: ctx, dir: disk.OSPath(dir), env: environment("GIT_DIR")}
	if os.Getenv("GIT_WORK_TREE") != "" {
		r.env = os.Environ()
	}
	// Ask for the way up, not for the top's path, so that the top is spelt with the same links and letter case as dir.
	up, err := r.output("rev-parse", "--show-cdup")
	if err != nil {
		return nil, err
	}
	r.dir = filepath.Join(r.dir, strings.TrimSpace(string(up)))
	f := &FS{top: source.Path(r.dir), root: &node{mode: fs.ModeDir}}
	f.root.add(".git").onDisk = true // so that the compiler sees where the repository ends
	return f, f.root.readIndex(r)
}

func (n *node) readIndex(r *repository) error {
	changes, changesErr := r.records("diff-files", "-z", "--name-status", "--no-renames", "--ignore-submodules")
	entries, err := r.records("ls-files", "-z", "--stage", "-v")
	if err := errors.Join(err, changesErr); err != nil {
		return err
	}
	change := map[string]string{}
	for i := 0; i+1 < len(changes); i += 2 {
		change[changes[i+1]] = changes[i]
	}
	for _, entry := range entries {
		header, name, _ := strings.Cut(entry, "\t")
		fields := strings.Fields(header)
		tag, mode, id, stage := fields[0], fields[1], fields[2], fields[3]
		if stage != "0" {
			return fmt.Errorf("%s has a merge conflict; resolve it and run git add", name)
		}
		if change[name] == "A" {
			continue // "git add -N" stages nothing
		}
		file := n.addEntry(r, name, mode, id)
		// Other tags than H mark the files that git has been told not to compare.
		file.onDisk = file.mode.IsRegular() && tag == "H" && change[name] == ""
	}
	return nil
}

func (n *node) addEntry(r *repository, name, mode, id string) *node {
	const link, submodule = "120000", "160000"
	entry := n.add(name)
	*entry = node{path: name, repository: r, id: id}
	switch mode {
	case link:
		entry.mode = fs.ModeSymlink
	case submodule:
		entry.mode = fs.ModeDir
		entry.mount = sync.OnceValue(entry.readSubmodule)
	}
	return entry
}

// readSubmodule lists the staged commit of a submodule, which need not be the
// one that is checked out. One that was never cloned is empty, as on the disk.
func (n *node) readSubmodule() error {
	r := &repository{
		ctx: n.repository.ctx,
		dir: filepath.Join(n.repository.dir, n.path),
		env: environment("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"),
	}
	if _, err := os.Stat(filepath.Join(r.dir, ".git")); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	entries, err := r.records("ls-tree", "-r", "-z", n.id)
	for _, entry := range entries {
		header, name, _ := strings.Cut(entry, "\t")
		fields := strings.Fields(header)
		n.addEntry(r, name, fields[0], fields[2])
	}
	return err
}

// add returns the node at a path below n, making folders as far as that.
func (n *node) add(name string) *node {
	for part := range strings.SplitSeq(name, "/") {
		if n.children == nil {
			n.children = map[string]*node{}
		}
		if n.children[part] == nil {
			n.children[part] = &node{mode: fs.ModeDir}
		}
		n = n.children[part]
	}
	return n
}

// find follows links to a node. If the disk has the answer, it gives no node
// but the path to ask for there.
func (f *FS) find(name string, followLast bool) (n *node, onDisk string, err error) {
	const maxLinks = 40
	for range maxLinks {
		if !disk.Within(f.top, name) {
			return nil, name, nil
		}
		n, at, rest, err := f.descend(name)
		switch {
		case err != nil:
			return nil, "", err
		case n.onDisk:
			return nil, name, nil
		case n.mode == fs.ModeSymlink && (rest != "" || followLast):
			target, err := n.content()
			if err != nil {
				return nil, "", err
			}
			name = string(target)
			if !filepath.IsAbs(name) {
				name = filepath.Join(disk.OSPath(path.Dir(at)), name)
			}
			name = source.Path(filepath.Join(name, rest))
		case rest != "":
			return nil, "", fs.ErrNotExist
		default:
			return n, "", nil
		}
	}
	return nil, "", errors.New("too many levels of symbolic links")
}

// descend goes down a path for as long as there are folders to enter. It gives
// the last node, the path to it and what remains.
func (f *FS) descend(name string) (n *node, at, rest string, err error) {
	n, at = f.root, f.top
	if name != f.top {
		rest = source.Relative(f.top, name)
	}
	for rest != "" {
		part, after, _ := strings.Cut(rest, "/")
		child := n.children[part]
		if child == nil {
			break
		}
		n = child
		at, rest = path.Join(at, part), after
		if n.mount != nil {
			if err := n.mount(); err != nil {
				return nil, "", "", err
			}
		}
	}
	return n, at, rest, nil
}

// content fetches a file from Git LFS if need be, as a checkout would.
func (n *node) content() ([]byte, error) {
	if n.mode.IsDir() {
		return nil, nil
	}
	_, content, err := n.repository.ask(n.id, true)
	if source.IsLFSPointer(content) {
		return n.repository.output("cat-file", "--filters", "--path="+n.path, n.id)
	}
	return content, err
}

// size does not read a large file, so that the compiler can refuse it quickly.
func (n *node) size() (int64, error) {
	const maxLFSPointer = 1024 // the largest pointer that Git LFS stores in place of a file
	if n.mode.IsDir() {
		return 0, nil
	}
	size, _, err := n.repository.ask(n.id, false)
	if err != nil || size > maxLFSPointer {
		return size, err
	}
	content, err := n.content()
	return int64(len(content)), err
}
