// Package device talks to a Roku in developer mode: to its installer, its
// control protocol (ECP) and its BrightScript console.
package device

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/icholy/digest"
)

// What a Roku uses, unless it is reached through a tunnel.
const (
	DefaultPort        = 80
	DefaultECPPort     = 8060
	DefaultConsolePort = 8085
	DefaultUsername    = "rokudev"
	DefaultTimeout     = 150 * time.Second
)

const (
	connectTimeout = 5 * time.Second
	maxPage        = 1 << 20
	maxPicture     = 32 << 20
)

// A Client addresses one device.
type Client struct {
	Host                       string
	Port, ECPPort, ConsolePort int
	Username, Password         string
	SigningPassword            string
	Timeout                    time.Duration         // for each request
	Progress                   func(sent, total int) // of an upload; may be nil
}

type request struct {
	method, target string
	contentType    string
	body           []byte
	limit          int64 // how much of the reply to read, if more than a page
}

type response struct {
	status int
	header http.Header
	body   []byte
}

func (c *Client) address(port int) string { return net.JoinHostPort(c.Host, strconv.Itoa(port)) }

// authorized sends a request to the installer. A Roku answers 401 and hangs up
// without reading the body, so the challenge is fetched with none.
func (c *Client) authorized(ctx context.Context, r request) (response, error) {
	probe, err := c.send(ctx, c.Port, request{method: r.method, target: r.target, limit: r.limit}, "")
	if err != nil {
		return response{}, err
	}
	if probe.status != http.StatusUnauthorized {
		if r.body != nil && (probe.status == http.StatusOK || probe.status == http.StatusBadRequest) {
			return c.send(ctx, c.Port, r, "") // a simulator that asks for no password
		}
		return probe, nil
	}
	for retried := false; ; retried = true {
		// Digest alone: any other scheme would send the password itself.
		challenge, err := digest.FindChallenge(probe.header)
		if err != nil {
			return response{}, fmt.Errorf("%w: %s asks for a kind of login that no Roku uses", ErrUnknownReply, c.address(c.Port))
		}
		credentials, err := digest.Digest(challenge, digest.Options{Method: r.method, URI: r.target, Count: 1, Username: c.Username, Password: c.Password})
		if err != nil {
			return response{}, c.unknown(c.Port, err)
		}
		probe, err = c.send(ctx, c.Port, r, credentials.String())
		if err != nil || probe.status != http.StatusUnauthorized {
			return probe, err
		}
		if again, err := digest.FindChallenge(probe.header); retried || err != nil || !again.Stale {
			return response{}, ErrWrongPassword
		}
	}
}

// send makes one request, on a connection of its own. It uses no proxy and follows
// no redirect, so nothing derived from the password can reach another host.
func (c *Client) send(ctx context.Context, port int, r request, authorization string) (response, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, r.method, "http://"+c.address(port)+r.target, nil)
	if err != nil {
		return response{}, err
	}
	if r.body != nil {
		req.Body = io.NopCloser(&upload{bytes.NewReader(r.body), c.Progress})
		req.ContentLength = int64(len(r.body))
		req.Header.Set("Content-Type", r.contentType)
	}
	if authorization != "" {
		req.Header.Set("Authorization", authorization)
	}
	conn, err := c.dial(ctx, port)
	if err != nil {
		return response{}, err
	}
	defer conn.Close()
	if port == c.ECPPort {
		req.Host = conn.RemoteAddr().String() // ECP refuses a request that calls the device by a name
	}
	transport := &http.Transport{DisableKeepAlives: true, DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}
	reply, err := transport.RoundTrip(req)
	if err != nil {
		return response{}, c.networkError(ctx, port, err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(io.LimitReader(reply.Body, max(r.limit, maxPage)))
	if err != nil {
		return response{}, c.networkError(ctx, port, err)
	}
	return response{reply.StatusCode, reply.Header, body}, nil
}

func (c *Client) dial(ctx context.Context, port int) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: connectTimeout}).DialContext(ctx, "tcp", c.address(port))
	if err != nil {
		return nil, c.networkError(ctx, port, err)
	}
	return conn, nil
}

func (c *Client) networkError(ctx context.Context, port int, err error) error {
	network, isNetwork := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(ctx.Err(), context.Canceled):
		return ctx.Err()
	case isNetwork && network.Op == "dial":
		return fmt.Errorf("%w at %s (%w); check its address under Settings > Network > About, and that it is on", ErrUnreachable, c.address(port), network.Err)
	case ctx.Err() != nil:
		return fmt.Errorf("%w: no answer from %s in %v", ErrTimeout, c.address(port), c.Timeout)
	case isNetwork || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return errHungUp
	}
	return c.unknown(port, err)
}

// unknown reports a library's error, which may quote the device.
func (c *Client) unknown(port int, err error) error {
	return fmt.Errorf("%w from %s: %s", ErrUnknownReply, c.address(port), clip(c.masker()(err.Error()), longestQuote))
}

// An upload tells how much of it has been read.
type upload struct {
	rest     *bytes.Reader
	progress func(sent, total int)
}

func (u *upload) Read(p []byte) (int, error) {
	n, err := u.rest.Read(p)
	if total := int(u.rest.Size()); u.progress != nil {
		u.progress(total-u.rest.Len(), total)
	}
	return n, err
}
