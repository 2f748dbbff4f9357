package cli

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/urfave/cli/v2"

	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/secret"
	"tilebake/internal/command/device"
	"tilebake/internal/command/output"
)

const signingPasswordVariable = "ROKU_SIGNING_PASSWORD"

func signFlags() []cli.Flag {
	return []cli.Flag{
		outputFlag("write to `FILE` (default: build/channel.pkg)"),
		&cli.StringFlag{Name: "signing-password", Usage: "the `PASSWORD` of the signing key (default: $" + signingPasswordVariable + ", rokudeploy.json)"},
		&cli.StringFlag{Name: "dev-id", Usage: "sign only with the key that has this developer `ID` (default: rokudeploy.json)"},
		&cli.StringFlag{Name: "rekey", Usage: "first give the device the key that signed `FILE`, an earlier .pkg (default: rokudeploy.json)"},
	}
}

// A signingKey is what the user has said of the key to sign with. Either part may be empty.
type signingKey struct {
	developerID   string
	signedPackage string // an earlier package, from which a device can take the key
}

func (s *session) sign(c *cli.Context, client *device.Client, project string) error {
	files := source.New(s.fs, nil)
	config, _ := deployconfig.Load(files, project) // connect has reported its problems
	client.SigningPassword = cmp.Or(c.String("signing-password"), os.Getenv(signingPasswordVariable), unlessPlaceholder(string(config.SigningPassword)))
	if client.SigningPassword == "" {
		client.SigningPassword = s.ask("The signing password: ", false)
	}
	if client.SigningPassword == "" {
		return usagef(c, "give the signing password, with --signing-password or $%s", signingPasswordVariable)
	}
	key := signingKey{developerID: cmp.Or(c.String("dev-id"), unlessPlaceholder(config.DevID))}
	if c.IsSet("rekey") {
		key.signedPackage = s.path(c.String("rekey"))
	} else if typed := unlessPlaceholder(config.RekeySignedPackage); typed != "" {
		key.signedPackage = deployconfig.Resolve(config.RootDir, typed)
	}

	if err := s.ensureKey(c.Context, client, key); err != nil {
		return err
	}
	manifest := files.Glance(path.Join(tree.Locate(files, project).Channel, "manifest"))
	signed, err := client.Sign(c.Context, packageLabel(source.Text(manifest)))
	if err != nil {
		return err
	}
	target, _ := s.outputFile(c, path.Join(s.buildFolder(project), "channel.pkg"))
	if err := output.WriteFile(target, signed, append(config.Inputs, key.signedPackage)); err != nil {
		return err
	}
	s.resultf("Wrote %s", s.show(target))
	return nil
}

// ensureKey rekeys the device if it can and must. The store takes an update that has
// another key for another channel, whose players lose their saved games.
func (s *session) ensureKey(ctx context.Context, client *device.Client, key signingKey) error {
	checkID := func() error {
		if key.developerID == "" {
			return nil
		}
		id, err := client.DeveloperID(ctx)
		if err == nil && !strings.EqualFold(id, key.developerID) {
			return fmt.Errorf("the device's developer ID is %q, not %q; name a package that has that key, with --rekey", id, key.developerID)
		}
		return err
	}
	err := checkID()
	if key.signedPackage == "" || key.developerID != "" && err == nil {
		return err
	}
	data, err := fs.ReadFile(s.fs, key.signedPackage)
	if err != nil {
		return err
	}
	if !secret.IsSignedPackage(data) {
		return fmt.Errorf("%s is not a signed package, so the device was not rekeyed", s.show(key.signedPackage))
	}
	if err := client.Rekey(ctx, data); err != nil {
		return err
	}
	s.notef("Rekeyed the device from %s", s.show(key.signedPackage))
	return checkID()
}

// packageLabel is the name by which the device lists a package, as roku-deploy words it.
func packageLabel(manifest string) string {
	value := func(name, otherwise string) string {
		if match := regexp.MustCompile(`(?m)^` + name + `=(.+)`).FindStringSubmatch(manifest); match != nil {
			return strings.TrimSpace(match[1])
		}
		return otherwise
	}
	return value("title", "channel") + "/" + value("major_version", "1") + "." + value("minor_version", "0")
}
