package cli

import (
	"cmp"
	"net/netip"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/device"
)

// deviceFlags do not name their environment variables to urfave/cli, whose help
// would print the password as a default.
func deviceFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "host", Usage: "the device's `HOST[:PORT]` (default: $ROKU_DEV_TARGET, $ROKU_HOST, rokudeploy.json)"},
		&cli.StringFlag{Name: "password", Usage: "its developer `PASSWORD` (default: $ROKU_DEV_PASSWORD, $ROKU_PASSWORD, $DEVPASSWORD, rokudeploy.json)"},
		&cli.IntFlag{Name: "ecp-port", Usage: "the `PORT` of its control protocol", Value: device.DefaultECPPort},
		&cli.IntFlag{Name: "console-port", Usage: "the `PORT` of its BrightScript console", Value: device.DefaultConsolePort},
		&cli.DurationFlag{Name: "timeout", Usage: "give up on a request after `TIME`, such as 30s", Value: device.DefaultTimeout},
	}
}

// passwords lists all that the flag and the environment hold, so that none is shipped. Any may be empty.
func passwords(flag string) []string {
	return append(devicePasswords(flag), os.Getenv(signingPasswordVariable))
}

// devicePasswords lists the flag's and the environment's, in order of precedence.
func devicePasswords(flag string) []string {
	return []string{flag, os.Getenv("ROKU_DEV_PASSWORD"), os.Getenv("ROKU_PASSWORD"), os.Getenv("DEVPASSWORD")}
}

// connect finds the device in the flags, the environment or the config in dir,
// and asks for what they lack.
func (s *session) connect(c *cli.Context, dir string, needsPassword bool) (*device.Client, error) {
	config, problems := deployconfig.Load(source.New(s.fs, nil), dir)
	if len(problems) > 0 {
		return nil, s.diagnose(problems)
	}
	client := &device.Client{
		Port:        cmp.Or(config.PackagePort, device.DefaultPort),
		ECPPort:     cmp.Or(config.RemotePort, device.DefaultECPPort),
		ConsolePort: c.Int("console-port"),
		Username:    cmp.Or(config.Username, device.DefaultUsername),
		Password:    cmp.Or(cmp.Or(devicePasswords(c.String("password"))...), unlessPlaceholder(string(config.Password))),
		Timeout:     cmp.Or(time.Duration(config.TimeoutMS)*time.Millisecond, device.DefaultTimeout),
	}
	if c.IsSet("ecp-port") {
		client.ECPPort = c.Int("ecp-port")
	}
	if c.IsSet("timeout") {
		client.Timeout = c.Duration("timeout")
	}
	host := cmp.Or(c.String("host"), os.Getenv("ROKU_DEV_TARGET"), os.Getenv("ROKU_HOST"), unlessPlaceholder(config.Host))
	if host == "" {
		host = s.ask("The device's address: ", true)
	}
	switch {
	case host == "":
		return nil, usagef(c, "name the device, with --host or $ROKU_DEV_TARGET")
	case !setAddress(client, host):
		return nil, usagef(c, "the device's address must be HOST or HOST:PORT") // not quoted, as it may hold a password
	case min(client.Port, client.ECPPort, client.ConsolePort) < 1 || max(client.Port, client.ECPPort, client.ConsolePort) > 65535:
		return nil, usagef(c, "a port must be from 1 to 65535")
	case client.Timeout <= 0:
		return nil, usagef(c, "the timeout must be more than zero")
	}
	if needsPassword && client.Password == "" {
		client.Password = s.ask("Its developer password: ", false)
		if client.Password == "" {
			return nil, usagef(c, "give the device's developer password, with --password or $ROKU_DEV_PASSWORD")
		}
	}
	return client, nil
}

// unlessPlaceholder drops values such as ${promptForHost}, which VS Code fills in.
func unlessPlaceholder(value string) string {
	if strings.HasPrefix(value, "${") && strings.HasSuffix(value, "}") {
		return ""
	}
	return value
}

func setAddress(client *device.Client, typed string) bool {
	typed = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(typed), "http://"), "/")
	if _, err := netip.ParseAddr(typed); err == nil {
		client.Host = typed
		return true
	}
	address, err := url.Parse("http://" + typed)
	if err != nil || address.Host != typed || address.Hostname() == "" {
		return false
	}
	client.Host = address.Hostname()
	if address.Port() != "" {
		client.Port, _ = strconv.Atoi(address.Port()) // digits; too many are out of range
	}
	return true
}
