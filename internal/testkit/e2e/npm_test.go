//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// withoutGo gives a shell Node.js, git and pre-commit, but no Go and no registry.
func (sh *shell) withoutGo() *shell {
	bin := sh.TempDir()
	for _, program := range []string{"node", "npm", "npx", "git", "pre-commit", "sh", "bash", "env", "dirname"} {
		found, err := exec.LookPath(program)
		must(sh, err)
		must(sh, os.Symlink(found, filepath.Join(bin, program)))
	}
	return sh.with("PATH="+bin, "npm_config_offline=true", "npm_config_audit=false", "npm_config_cache="+sh.TempDir(), "PRE_COMMIT_HOME="+sh.TempDir())
}

func TestInstallsFromNpmTarballs(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a release")
	}
	sh := newShell(t, tree{"package.json": `{"private": true}`, ".gitignore": "node_modules\nvendor\nbuild\n"})
	release, err := filepath.Abs("../../../scripts/release")
	must(t, err)
	platform := runtime.GOOS + "-" + strings.Replace(runtime.GOARCH, "amd64", "x64", 1)
	version := regexp.MustCompile(`tilebake-(\d.*)\.tgz`).FindStringSubmatch(sh.exec(0, release, "vendor", platform).stdout)[1]
	sh.contains(sh.read("vendor/checksums.txt"), "tilebake-"+platform+"-"+version+".tar.gz")

	sh = sh.withoutGo()
	sh.exec(0, "npm", "install", "--save-dev", "./vendor/tilebake-"+version+".tgz")
	sh.contains(sh.exec(1, "npx", "tilebake", "init").stderr, "tilebake-"+platform+" is not installed")
	sh.exec(0, "npm", "install", "--save-optional", "./vendor/tilebake-"+platform+"-"+version+".tgz")
	sh.exec(0, "npm", "ci")

	sh.exec(0, "npx", "tilebake", "init")
	sh.exec(0, "npx", "tilebake", "package")
	sh.ok("package", "-o", "build/direct.zip")
	if sh.read("build/channel.zip") != sh.read("build/direct.zip") {
		t.Error("the installed tilebake wrote another zip")
	}

	launcher := sh.path("node_modules/.bin/tilebake")
	sh.contains(sh.exec(0, launcher, "--version").stdout, version)
	sh.contains(sh.exec(2, launcher, "build", "--no-such-flag").stderr, "no-such-flag")
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		watching := sh.startProgram(launcher, "build", "--watch")
		watching.await("Built")
		watching.signal(signal, 0)
	}

	manual, err := os.ReadFile("../../../docs/install.md")
	must(t, err)
	sh.write(tree{".pre-commit-config.yaml": string(regexp.MustCompile("(?s)```yaml\n(repos:.*?)```").FindSubmatch(manual)[1])})
	sh.exec(0, "git", "init")
	sh.exec(0, "git", "add", ".")
	sh.contains(sh.exec(0, "pre-commit", "run").stdout, "Passed")
	sh.write(tree{"asset-bundles/game/levels/level-1.tmx": "<map"})
	sh.exec(0, "git", "add", ".")
	sh.contains(sh.exec(1, "pre-commit", "run").stdout, "level-1.tmx", "error")
}
