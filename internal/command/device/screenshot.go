package device

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"regexp"
)

// Screenshot returns a whole picture of the sideloaded channel, and ".jpg" or ".png".
func (c *Client) Screenshot(ctx context.Context) (picture []byte, extension string, err error) {
	r, err := c.submit(ctx, inspectPath, form{action: "Screenshot"})
	if err != nil {
		return nil, "", err
	}
	// Only the path is taken from the page, so it cannot name another host.
	link := regexp.MustCompile(`pkgs/dev\.(?:jpg|png)(?:\?[\w=&.-]*)?`).FindString(r.page)
	if link == "" || r.failed() {
		return nil, "", r.explain(fmt.Errorf("%w to take a screenshot; the sideloaded channel must be running", ErrRefused))
	}
	got, err := c.authorized(ctx, request{method: http.MethodGet, target: "/" + link, limit: maxPicture})
	if err != nil {
		return nil, "", err
	}
	extension = pictureExtension(got.body)
	if got.status == http.StatusOK && extension != "" {
		return got.body, extension, nil
	}
	err = fmt.Errorf("%w from the device (HTTP %d): its %d bytes are not a whole JPEG or PNG, so nothing was saved", ErrUnknownReply, got.status, len(got.body))
	return nil, "", err
}

// pictureExtension returns "" unless data both starts and ends as a picture does.
func pictureExtension(data []byte) string {
	switch kind := http.DetectContentType(data); {
	case kind == "image/jpeg" && bytes.LastIndex(data, []byte("\xff\xd9")) > bytes.LastIndex(data, []byte("\xff\xda")): // an end, after the last scan
		return ".jpg"
	case kind == "image/png" && bytes.Contains(data, []byte("IEND\xaeB`\x82")):
		return ".png"
	}
	return ""
}
