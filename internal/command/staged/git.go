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

// A batch is a "git cat-file" that starts when it is first asked, and ends with the repository's context.
type batch struct {
	mu  sync.Mutex
	in  io.Writer
	out *bufio.Reader
}

func (b *batch) start(cmd *exec.Cmd) error {
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return err
	}
	go cmd.Wait() //nolint:errcheck // if git has gone, reading says so
	b.in, b.out = in, bufio.NewReader(out)
	return nil
}

// ask gives an object's size and, if wanted, its content.
func (r *repository) ask(id string, wantContent bool) (size int64, content []byte, err error) {
	b, mode := &r.sizes, "--batch-check=%(objectsize)"
	if wantContent {
		b, mode = &r.contents, "--batch=%(objectsize)"
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.in == nil {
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
