//go:build unix

package e2e

import (
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"tilebake/internal/testkit/devicetest"
)

const password = "open-Sesame9"

// on makes a command line for a test device.
func on(roku *devicetest.Roku, args ...string) []string {
	return slices.Concat(args, roku.Flags(), []string{"--password", password})
}

func TestSideloadInstallsWhatPackageWrites(t *testing.T) {
	noise := make([]byte, 4<<20)
	_, _ = rand.Read(noise)
	sh, roku := newShell(t, game().plus(tree{"images/music.bin": string(noise)})), devicetest.New(t, password)
	sh.ok("package")
	sh.contains(sh.ok(on(roku, "sideload")...), "Installed on 127.0.0.1")
	sh.contains(sh.ok(on(roku, "sideload", "build/channel.zip")...), "Identical", "was launched")
	if roku.Launches() != 1 {
		t.Errorf("%d launches", roku.Launches())
	}
	if got := roku.Uploads(); len(got) != 2 || string(got[0]) != sh.read("build/channel.zip") {
		t.Errorf("%d uploads, or not of the zip", len(got))
	}
}

func TestRefusedLaunchSaysWhatToDo(t *testing.T) {
	sh, roku := newShell(t, game()), devicetest.New(t, password)
	roku.Limited = true
	sh.ok(on(roku, "sideload")...)
	sh.contains(sh.exec(0, binary, on(roku, "sideload")...).stderr, "not launched", "Control by mobile apps", "home screen")
}

func TestLogsAreOfThisRunAlone(t *testing.T) {
	sh, roku := newShell(t, game()), devicetest.New(t, password)
	roku.History, roku.OnInstall = strings.Repeat("old crash\r\n", 500)+"old prompt> ", "new run\r\n"
	logs := sh.start(on(roku, "sideload", "--logs")...)
	logs.await("new run")
	if !strings.Contains(strings.Join(logs.seen, "\n"), "Installed") { // the console may speak before the installer replies
		logs.await("Installed")
	}
	if said := strings.Join(logs.seen, "\n") + logs.interrupt(0); strings.Contains(said, "old ") {
		t.Errorf("%.200q", said)
	}
}

func TestBadScreenshotReplacesNothing(t *testing.T) {
	sh, roku := newShell(t, game().plus(tree{"shot.jpg": "mine"})), devicetest.New(t, password)
	roku.Screenshot = "<html>Busy</html>"
	sh.ok(on(roku, "sideload")...)
	sh.fails(1, "nothing was saved", on(roku, "device", "screenshot", "-o", "shot.jpg")...)
	sh.same(game().plus(tree{"shot.jpg": "mine"}), sh.tree("."))
}

func TestSideloadFailures(t *testing.T) {
	reply := func(status int, page string) func(*devicetest.Roku) {
		return func(r *devicetest.Roku) {
			r.Reply = func(w http.ResponseWriter, _ *http.Request) {
				w.WriteHeader(status)
				_, _ = io.WriteString(w, page)
			}
		}
	}
	sh := newShell(t, game())
	for why, arrange := range map[string]func(*devicetest.Roku){
		`does not compile on the device. It said: "Install Failure: Compilation Failed. source/main.brs:2"`: reply(200,
			devicetest.Page("error", "Install Failure: Compilation Failed.\npkg:/source/main.brs(2)")),
		"wrong password":        func(r *devicetest.Roku) { r.Password = "another" },
		"unreachable":           func(r *devicetest.Roku) { r.Unplug() },
		"developer mode is off": func(r *devicetest.Roku) { r.DeveloperModeOff = true; r.Unplug() },
		"check for an update":   reply(577, ""),
		`unknown reply from the device (HTTP 200), so tilebake cannot tell what it did. It said: "\x1b[2J ****"`: reply(200, "\x1b[2J "+password),
	} {
		roku := devicetest.New(t, password)
		arrange(roku)
		if said := sh.fails(1, why, on(roku, "sideload")...); strings.Contains(said, password) {
			t.Errorf("the password is in %q", said)
		}
	}
}

func TestSideloadUploadsNothingBroken(t *testing.T) {
	sh, roku := newShell(t, game().plus(tree{"source/a.brs": "key = \"" + password + `"`})), devicetest.New(t, password)
	if said := sh.fails(1, "source/a.brs:1:1: error password-in-channel", on(roku, "sideload")...); strings.Contains(said, password) || len(roku.Uploads()) > 0 {
		t.Errorf("the password got out: %s", said)
	}
}

func TestWhereHostAndPasswordComeFrom(t *testing.T) {
	roku, other := devicetest.New(t, password), devicetest.New(t, "another")
	config := func(r *devicetest.Roku) tree {
		return tree{"rokudeploy.json": fmt.Sprintf(`{"host": "127.0.0.1", "packagePort": %d, "remotePort": %d, "password": %q}`, r.Port, r.ECPPort, r.Password)}
	}
	sh := newShell(t, game().plus(config(roku)).under("game"))
	sh.ok("sideload", "game")

	sh = sh.cd("game")
	sh.write(config(other))
	host := fmt.Sprint("127.0.0.1:", roku.Port)
	// The config names the ECP port, so that a launch goes to no default one.
	sh.with("ROKU_DEV_TARGET="+host, "DEVPASSWORD="+password).ok("sideload")
	sh.with("ROKU_HOST="+host, "ROKU_PASSWORD="+password).ok("sideload")
	sh.with(fmt.Sprint("ROKU_HOST=127.0.0.1:", other.Port), "ROKU_DEV_PASSWORD=another").ok(on(roku, "sideload")...)
	if len(roku.Uploads()) != 4 || len(other.Uploads()) != 0 {
		t.Errorf("%d and %d uploads", len(roku.Uploads()), len(other.Uploads()))
	}

	sh.write(tree{"rokudeploy.json": `{"password": "${promptForPassword}"}`})
	sh.fails(2, "--password", append([]string{"sideload"}, roku.Flags()...)...)
	if said := sh.fails(2, "HOST:PORT", "sideload", "--host", "rokudev:"+password+"@"+host); strings.Contains(said, password) {
		t.Errorf("the password is in %q", said)
	}
}

func TestInterruptedUpload(t *testing.T) {
	sh, roku, arrived := newShell(t, game()), devicetest.New(t, password), make(chan bool)
	roku.Reply = func(_ http.ResponseWriter, r *http.Request) {
		close(arrived)
		<-r.Context().Done()
	}
	sideload := sh.start(on(roku, "sideload")...)
	<-arrived
	sh.contains(sideload.interrupt(1), "interrupted")
}

func TestSideloadWatchWithLogs(t *testing.T) {
	sh, roku := newShell(t, game()), devicetest.New(t, password)
	roku.OnInstall = "Divide by Zero. (runtime error &h14) in pkg:/source/main.brs(3)\r\n"
	watch := sh.start(on(roku, "sideload", "--watch", "--logs")...)
	watch.await("&h14) in source/main.brs:3")

	sh.write(tree{"manifest": "broken"})
	watch.await("bad-manifest")
	sh.write(tree{"source/new/b.brs": "' new", "manifest": manifest})
	watch.await("&h14")
	watch.interrupt(0)
	uploads := roku.Uploads()
	sh.contains(sh.unzip(string(uploads[len(uploads)-1]))["source/new/b.brs"], "' new")
}

func TestDeviceCommands(t *testing.T) {
	sh, roku := newShell(t, game().plus(tree{"screenshot-1.jpg": "mine"})), devicetest.New(t, password)
	sh.contains(sh.ok(slices.Concat([]string{"device"}, roku.Flags(), []string{"info"})...), "model-name          Test & Stand-in\n")
	sh.fails(1, "must be running", on(roku, "device", "screenshot")...)
	sh.ok(on(roku, "sideload")...)
	sh.ok(on(roku, "device", "screenshot")...)
	sh.same(game().plus(tree{"screenshot-1.jpg": "mine", "screenshot-2.jpg": devicetest.Picture}), sh.tree("."))

	sh.contains(sh.ok(on(roku, "device", "delete")...), "Deleted")
	sh.contains(sh.ok(on(roku, "sideload")...), "Installed")

	logs := sh.start(append([]string{"device", "logs"}, roku.Flags()...)...)
	roku.Print("hello \x1b[2J\r\n")
	logs.await(`hello \x1b[2J`)
	logs.interrupt(0)
}
