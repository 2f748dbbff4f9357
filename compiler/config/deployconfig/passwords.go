package deployconfig

import (
	"path"
	"regexp"

	"tilebake/compiler/support/source"
)

var (
	inEnvFile = regexp.MustCompile(`(?m)^\W*(?:export +)?(?:ROKU_DEV_PASSWORD|ROKU_PASSWORD|DEVPASSWORD|ROKU_SIGNING_PASSWORD) *= *["']?([^\s"'$][^\s"']*)`)
	inLaunch  = regexp.MustCompile(`"(?:password|signingPassword)"\s*:\s*"([^"$][^"]*)"`)
)

// Passwords lists the device and signing passwords that a project's folder holds: in any of
// its configs, heeded or not, and where VS Code's debugger keeps them.
func Passwords(files *source.Files, dir string) (passwords []string) {
	for _, name := range append(bsConfigs(files, dir), RokuDeploy) {
		config, _ := load(files, dir, name) // a broken one is reported where it is used
		passwords = append(passwords, config.passwords...)
	}
	find := func(name string, password *regexp.Regexp) {
		for _, match := range password.FindAllStringSubmatch(source.Text(files.Glance(path.Join(dir, name))), -1) {
			passwords = append(passwords, match[1])
		}
	}
	find(".env", inEnvFile)
	find(".vscode/.env", inEnvFile)
	find(".vscode/launch.json", inLaunch)
	return passwords
}
