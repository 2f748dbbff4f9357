//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"

	"tilebake/internal/testkit/devicetest"
	"tilebake/roku-sim-tests/engine"
)

var (
	studioKey = devicetest.Key{DeveloperID: "0a1b2c3d", Password: "kP7/x+Qm9zLw=="}
	otherKey  = devicetest.Key{DeveloperID: "ffee0011", Password: "another+Key5=="}
)

// signingProject is a game whose rokudeploy.json names the studio's key, on a device that has another.
func signingProject(t *testing.T) (*shell, *devicetest.Roku) {
	roku := devicetest.New(t, password)
	roku.Key = otherKey
	sh := newShell(t, game().plus(tree{
		"manifest":        "title=Cave Run\r\nmajor_version=2\r\nminor_version=5\r\nbuild_version=1\r\n",
		"keys/old.pkg":    string(studioKey.Sign("old/1.0", nil)),
		"rokudeploy.json": fmt.Sprintf(`{"signingPassword": %q, "devId": %q, "rekeySignedPackage": "keys/old.pkg"}`, studioKey.Password, studioKey.DeveloperID),
	}))
	sh.ok(on(roku, "sideload")...)
	return sh, roku
}

func TestSignRekeysOnceAndSavesThePackage(t *testing.T) {
	sh, roku := signingProject(t)
	first := sh.exec(0, binary, on(roku, "device", "sign", "-o", "game.pkg")...)
	sh.contains(first.stderr, "Rekeyed the device from keys/old.pkg")
	if sh.read("game.pkg") != string(studioKey.Sign("Cave Run/2.5", roku.Uploads()[0])) {
		t.Errorf("got %.60q", sh.read("game.pkg"))
	}
	second := sh.exec(0, binary, on(roku, "device", "sign")...)
	if second.stderr != "" || sh.read("build/channel.pkg") != sh.read("game.pkg") {
		t.Errorf("the second time: %q", second)
	}

	// The device's page still links to the last package.
	sh.write(tree{"game.pkg": "mine"})
	sh.fails(1, "Invalid Password", on(roku, "device", "sign", "-o", "game.pkg", "--signing-password", "wrong")...)
	sh.fails(1, "one of the inputs", on(roku, "device", "sign", "-o", "keys/old.pkg")...)
	if sh.read("game.pkg") != "mine" {
		t.Error("a failure replaced the file")
	}
}

// A test installer is faithful only if the client that people use signs with it too.
func TestRokuDeploySignsTheSamePackage(t *testing.T) {
	sh, roku := signingProject(t)
	rokuDeploy, err := engine.Package("roku-deploy")
	must(t, err)
	const script = `const [library, port, ecp, password] = process.argv.slice(1);
		const { rokuDeploy } = require(library);
		const options = { host: "127.0.0.1", packagePort: +port, remotePort: +ecp, password, stagingDir: ".", outFile: "theirs" };
		rokuDeploy.rekeyDevice(options).then(() => rokuDeploy.signExistingPackage(options)).then((link) => rokuDeploy.retrieveSignedPackage(link, options));`
	sh.write(tree{"manifest": strings.ReplaceAll(sh.read("manifest"), "\r", "")}) // roku-deploy reads no other line ends
	sh.exec(0, "node", "-e", script, rokuDeploy, strconv.Itoa(roku.Port), strconv.Itoa(roku.ECPPort), password)
	sh.ok(on(roku, "device", "sign", "-o", "ours.pkg")...)
	if sh.read("out/theirs.pkg") != sh.read("ours.pkg") {
		t.Errorf("roku-deploy got %.60q", sh.read("out/theirs.pkg"))
	}
}

func TestSignRefusesTheWrongKey(t *testing.T) {
	sh, roku := signingProject(t)
	sign := func(args ...string) []string { return on(roku, append([]string{"device", "sign"}, args...)...) }
	sh.fails(1, "is not a signed package", sign("--rekey", "manifest")...)
	sh.fails(1, "missing.pkg", sign("--rekey", "missing.pkg")...)
	sh.fails(1, "Invalid public key", sign("--signing-password", "wrong")...)
	sh.fails(1, `developer ID is "0a1b2c3d", not "1234"`, sign("--dev-id", "1234")...)

	must(t, os.Remove(sh.path("rokudeploy.json")))
	sh.fails(2, "give the signing password", sign()...)
	sh.with("ROKU_SIGNING_PASSWORD="+studioKey.Password).fails(1, "with --rekey", sign("--dev-id", otherKey.DeveloperID)...)
}

func TestSigningSecretsAreNeitherPrintedNorShipped(t *testing.T) {
	sh, roku := signingProject(t)
	roku.Reply = func(w http.ResponseWriter, req *http.Request) {
		_, _ = fmt.Fprint(w, devicetest.Page("error", "Bad password "+req.FormValue("passwd")))
	}
	sh.fails(1, `"Bad password ****"`, on(roku, "device", "sign")...)

	signed := sh.read("keys/old.pkg")
	sh.write(tree{"images/release.bin": signed, "asset-bundles/game/release.pkg": "of an older format"})
	said := sh.exec(0, binary, "package").stderr
	if !strings.Contains(said, "2 times") || strings.Contains(sh.read("build/channel.zip"), "release.") {
		t.Errorf("a package ships, or is left out in silence:\n%s", said)
	}

	sh.write(tree{"source/notes.brs": "' " + studioKey.Password + "\n' " + otherKey.Password})
	if said := sh.fails(1, "source/notes.brs:1:", "package"); strings.Contains(said, studioKey.Password) {
		t.Error(said)
	}
	must(t, os.Remove(sh.path("rokudeploy.json")))
	sh.with("ROKU_SIGNING_PASSWORD="+otherKey.Password).fails(1, "source/notes.brs:2:", "package")
}
