package staged

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"

	"tilebake/compiler/support/source"
)

// A repository runs git in one work tree.
type repository struct {
	ctx context.Context
	dir string // the system's path
	env []string

	sizes, contents batch
}

// environment is this process's, less some variables.
func environment(without ...string) []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(without, name)
	})
}

func (r *repository) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(r.ctx, "git", args...)
	cmd.Dir = r.dir
	cmd.Env = r.env
	return cmd
}

func (r *repository) output(args ...string) ([]byte, error) {
	out, err := r.command(args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		line, _, _ := bytes.Cut(exit.Stderr, []byte("\n"))
		err = fmt.Errorf("git: %s", bytes.TrimPrefix(line, []byte("fatal: ")))
	}
	return out, err
}

// records runs a command that ends each record with a zero byte.
func (r *repository) records(args ...string) ([]string, error) {
	out, err := r.output(args...)
	records := strings.Split(string(out), "\x00")
	return records[:len(records)-1], err
}

// A batch is a "git cat-file" that starts when it is first asked.
type batch struct {
	mu  sync.Mutex
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

func (b *batch) start(cmd *exec.Cmd) error {
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	b.cmd, b.in, b.out = cmd, in, bufio.NewReader(out)
	return nil
}

func (b *batch) stop() {
	if b.cmd != nil {
		_ = b.in.Close()
		_ = b.cmd.Wait()
	}
}

// ask gives an object's size and, if wanted, its content.
func (r *repository) ask(id string, wantContent bool) (size int64, content []byte, err error) {
	b, mode := &r.sizes, "--batch-check=%(objectsize)"
	if wantContent {
		b, mode = &r.contents, "--batch=%(objectsize)"
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.cmd == nil {
		if err := b.start(r.command("cat-file", mode)); err != nil {
			return 0, nil, err
		}
	}
	_, _ = fmt.Fprintln(b.in, id) // if git has gone, reading says so
	header, _ := b.out.ReadString('\n')
	if _, err := fmt.Sscanf(header, "%d\n", &size); err != nil {
		return 0, nil, fmt.Errorf("git cannot read object %s", id)
	}
	if !wantContent {
		return size, nil, nil
	}
	content = make([]byte, size+1) // a newline follows
	_, err = io.ReadFull(b.out, content)
	return size, content[:size], err
}

// maxLFSPointer is the largest size of the pointer that Git LFS stores in place of a file.
const maxLFSPointer = 1024

// blob gives a file's content, fetching it from Git LFS as a checkout would.
func (r *repository) blob(id, name string) ([]byte, error) {
	_, content, err := r.ask(id, true)
	if source.IsLFSPointer(content) {
		return r.output("cat-file", "--filters", "--path="+name, id)
	}
	return content, err
}
