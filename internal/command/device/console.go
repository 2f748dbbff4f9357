package device

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"regexp"
	"strings"
	"time"
)

// A Console is a connection to the device's BrightScript console.
type Console struct {
	client *Client
	conn   net.Conn

	// Unmasked leaves the password in the lines. It is for a reader that shows only a
	// channel's own fixed words, since a password such as "test" may be one of them.
	Unmasked bool
}

// OpenConsole connects. The device serves one client at a time.
func (c *Client) OpenConsole(ctx context.Context) (*Console, error) {
	conn, err := c.dial(ctx, c.ConsolePort)
	if err != nil {
		if errors.Is(err, ErrUnreachable) && c.developerModeIsOff(ctx) {
			err = ErrDeveloperMode
		}
		return nil, err
	}
	return &Console{client: c, conn: conn}, nil
}

// Close lets another program have the console.
func (c *Console) Close() { _ = c.conn.Close() }

const inUse = "Console connection is already in use"

var errConsoleInUse = fmt.Errorf("%w: another program is connected to its console", ErrRefused)

// OpenConsoleFromNow drops the log of the last run, which a device replays to each new
// client. Nothing marks its end but a pause.
func (c *Client) OpenConsoleFromNow(ctx context.Context) (*Console, error) {
	const pause, longest = 400 * time.Millisecond, 2 * time.Second // a running game may never pause
	console, err := c.OpenConsole(ctx)
	if err != nil {
		return nil, err
	}
	chunk := make([]byte, 1<<16)
	for started := time.Now(); time.Since(started) < longest; {
		_ = console.conn.SetReadDeadline(time.Now().Add(pause))
		n, err := console.conn.Read(chunk)
		if bytes.HasPrefix(chunk[:n], []byte(inUse)) {
			console.Close()
			return nil, errConsoleInUse
		}
		if err != nil {
			break
		}
	}
	_ = console.conn.SetReadDeadline(time.Time{}) // Follow finds out if the device has hung up
	return console, nil
}

// Follow passes on each line until ctx is done or the device hangs up, and then
// closes the connection.
func (c *Console) Follow(ctx context.Context, show func(line string)) error {
	defer c.Close()
	defer context.AfterFunc(ctx, c.Close)()
	lines, hide := bufio.NewReaderSize(c.conn, 1<<16), c.client.masker()
	for {
		line, _, err := lines.ReadLine() // a longer one comes in pieces
		if err != nil {
			return nil
		}
		switch text := string(line); {
		case strings.HasPrefix(text, inUse):
			return errConsoleInUse
		case c.Unmasked:
			show(text)
		default:
			show(hide(text))
		}
	}
}

// MapPaths rewrites each pkg:/path(line) as file:line, which editors can open.
// locate returns "" for a path that is none of the user's files.
func MapPaths(text string, locate func(path string) string) string {
	if !strings.Contains(text, "pkg:/") {
		return text
	}
	place := regexp.MustCompile(`(?:\.\.\.\w*/|/)?pkg:/([^():'"]+?\.(?i:brs|xml))(?:\((\d+)\)|\b)`)
	return place.ReplaceAllStringFunc(text, func(found string) string {
		match := place.FindStringSubmatch(found)
		if file := locate(match[1]); file != "" {
			return strings.TrimSuffix(file+":"+match[2], ":")
		}
		return found
	})
}
