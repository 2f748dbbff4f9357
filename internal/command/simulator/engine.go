package simulator

import (
	"archive/tar"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
)

// EnginePackage is the simulator, as npm names it.
const EnginePackage = "brs-engine@2.2.0"

// engineFiles are all of the package that a browser needs.
func engineFiles() []string {
	return []string{"lib/brs.api.js", "lib/brs.worker.js", "assets/common.zip"}
}

// CheckEngine returns an error unless dir is a copy of the engine's package.
func CheckEngine(dir string) error {
	for _, name := range engineFiles() {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			return fmt.Errorf("%s is not a copy of brs-engine: it has no %s", dir, name)
		}
	}
	return nil
}

// CachedEngine returns the engine's folder in the user's cache. The first time it
// calls fetching, and has npm download the package.
func CachedEngine(ctx context.Context, fetching func()) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "tilebake", strings.Replace(EnginePackage, "@", "-", 1))
	if CheckEngine(dir) == nil {
		return dir, nil
	}
	if _, err := exec.LookPath("npm"); err != nil {
		return "", errors.New("the simulator needs Node.js once, for npm to fetch " + EnginePackage +
			", and npm is not on the PATH; install Node.js, or name a copy of that package with --engine")
	}
	fetching()
	if err := fetch(ctx, dir); err != nil && CheckEngine(dir) != nil { // another tilebake may have been quicker
		return "", fmt.Errorf("npm could not fetch %s: %w", EnginePackage, err)
	}
	return dir, nil
}

// fetch takes the package alone: its files are bundles, which need none of its dependencies.
func fetch(ctx context.Context, dir string) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o777); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(dir), "fetching-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)

	var complaint bytes.Buffer
	npm := exec.CommandContext(ctx, "npm", "pack", "--ignore-scripts", "--loglevel=error", EnginePackage)
	npm.Dir, npm.Stderr = work, &complaint
	if err := npm.Run(); err != nil {
		return fmt.Errorf("%w: %s", err, strings.Join(strings.Fields(complaint.String()), " "))
	}
	unpacked := filepath.Join(work, "package")
	if err := unpack(filepath.Join(work, filepath.Base(dir)+".tgz"), unpacked); err != nil {
		return err
	}
	if CheckEngine(dir) != nil {
		_ = os.RemoveAll(dir) // what a cleaner of caches left
	}
	return errors.Join(CheckEngine(unpacked), os.Rename(unpacked, dir))
}

func unpack(tarball, dir string) error {
	file, err := os.Open(tarball)
	if err != nil {
		return err
	}
	defer file.Close()
	inflated, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	for archive := tar.NewReader(inflated); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if name := strings.TrimPrefix(header.Name, "package/"); name == "LICENSE" || slices.Contains(engineFiles(), name) {
			target := filepath.Join(dir, name)
			data, err := io.ReadAll(archive)
			if err := errors.Join(err, os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, data, 0o666)); err != nil {
				return err
			}
		}
	}
}
