package device

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"time"
)

const (
	installPath = "/plugin_install"
	inspectPath = "/plugin_inspect"
	packagePath = "/plugin_package"
)

// Install uploads a zip as it is, and the device launches it. It reports false
// if the device has that very zip already, and so has launched nothing.
func (c *Client) Install(ctx context.Context, zip []byte) (replaced bool, err error) {
	r, err := c.submit(ctx, installPath, form{action: "Install", fileName: "channel.zip", file: zip})
	switch {
	case err != nil:
		return false, err
	case r.says("Compilation Failed"):
		return false, r.explain(ErrCompile)
	case r.failed():
		return false, r.explain(fmt.Errorf("%w to install the channel", ErrRefused))
	case r.says("Identical to previous version"):
		return false, nil
	case r.says("Install Success"):
		return true, nil
	}
	return false, r.unknown()
}

// Delete removes the sideloaded channel.
func (c *Client) Delete(ctx context.Context) error {
	r, err := c.submit(ctx, installPath, form{action: "Delete"})
	switch {
	case err != nil:
		return err
	case r.failed():
		return r.explain(fmt.Errorf("%w to delete the channel", ErrRefused))
	case r.says("Delete Succeeded") || r.says("Uninstall Success"):
		return nil
	}
	return r.unknown()
}

// A form is one of the installer's, filled in.
type form struct {
	action   string
	fields   map[string]string
	fileName string // empty if no file is sent
	file     []byte
}

// submit posts a form, and reads the page that comes back.
func (c *Client) submit(ctx context.Context, target string, f form) (reply, error) {
	var body bytes.Buffer // writing to memory cannot fail
	parts := multipart.NewWriter(&body)
	_ = parts.WriteField("mysubmit", f.action)
	for name, value := range f.fields {
		_ = parts.WriteField(name, value)
	}
	if f.fileName == "" {
		_ = parts.WriteField("archive", "")
	} else {
		file, _ := parts.CreateFormFile("archive", f.fileName)
		_, _ = file.Write(f.file)
	}
	_ = parts.Close()

	got, err := c.authorized(ctx, request{method: http.MethodPost, target: target, contentType: parts.FormDataContentType(), body: body.Bytes()})
	r := c.parseReply(got)
	const statusUpdateDue = 577
	switch {
	case errors.Is(err, errHungUp):
		return r, c.whyHungUp(ctx)
	case (errors.Is(err, ErrUnreachable) || got.status == http.StatusNotFound) && c.developerModeIsOff(ctx):
		return r, ErrDeveloperMode
	case err != nil:
		return r, err
	case got.status == statusUpdateDue || r.says("Failed to check for software update"):
		return r, r.explain(ErrUpdateDue)
	case got.status != http.StatusOK:
		return r, r.unknown()
	}
	return r, nil
}

// whyHungUp tells apart the two things that make a Roku drop an upload. Its 401
// for a wrong password is lost if the connection is reset while we still send.
func (c *Client) whyHungUp(ctx context.Context) error {
	if _, err := c.authorized(ctx, request{method: http.MethodHead, target: installPath}); errors.Is(err, ErrWrongPassword) || ctx.Err() != nil {
		return err
	}
	return fmt.Errorf("%w, which usually means that %w", errHungUp, ErrUpdateDue)
}

// developerModeIsOff asks over ECP, which answers when the installer does not.
func (c *Client) developerModeIsOff(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	info, _ := c.Info(ctx)
	return info.Get("developer-enabled") == "false"
}

// download fetches a file that one of the installer's pages links to. what says in words what isWhole accepts.
func (c *Client) download(ctx context.Context, link string, limit int64, what string, isWhole func([]byte) bool) ([]byte, error) {
	got, err := c.authorized(ctx, request{method: http.MethodGet, target: "/" + link, limit: limit})
	if err == nil && (got.status != http.StatusOK || !isWhole(got.body)) {
		return nil, fmt.Errorf("%w from the device (HTTP %d): its %d bytes are not %s, so nothing was saved", ErrUnknownReply, got.status, len(got.body), what)
	}
	return got.body, err
}
