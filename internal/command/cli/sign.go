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
	developerID := cmp.Or(c.String("dev-id"), unlessPlaceholder(config.DevID))
	signedPackage := ""
	if c.IsSet("rekey") {
		signedPackage = s.path(c.String("rekey"))
	} else if typed := unlessPlaceholder(config.RekeySignedPackage); typed != "" {
		signedPackage = deployconfig.Resolve(config.RootDir, typed)
	}

	if err := s.ensureKey(c.Context, client, developerID, signedPackage); err != nil {
		return err
	}
	manifest := files.Glance(path.Join(tree.Locate(files, project).Channel, "manifest"))
	signed, err := client.Sign(c.Context, packageLabel(source.Text(manifest)))
	if err != nil {
		return err
	}
	target, _ := s.outputFile(c, path.Join(s.buildFolder(project), "channel.pkg"))
	return s.write(target, signed, append(config.Inputs, signedPackage)...)
}

// ensureKey rekeys the device if it can and must. The store takes an update that has
// another key for another channel, whose players lose their saved games.
// A device can take the key from signedPackage, an earlier one. That and the ID may be empty.
func (s *session) ensureKey(ctx context.Context, client *device.Client, developerID, signedPackage string) error {
	checkID := func() error {
		if developerID == "" {
			return nil
		}
		id, err := client.DeveloperID(ctx)
		if err == nil && !strings.EqualFold(id, developerID) {
			return fmt.Errorf("the device's developer ID is %q, not %q; name a package that has that key, with --rekey", id, developerID)
		}
		return err
	}
	err := checkID()
	if signedPackage == "" || developerID != "" && err == nil {
		return err
	}
	data, err := fs.ReadFile(s.fs, signedPackage)
	if err != nil {
		return err
	}
	if !secret.IsSignedPackage(data) {
		return fmt.Errorf("%s is not a signed package, so the device was not rekeyed", s.show(signedPackage))
	}
	if err := client.Rekey(ctx, data); err != nil {
		return err
	}
	s.notef("Rekeyed the device from %s", s.show(signedPackage))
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
