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
	picture, err = c.download(ctx, link, maxPicture, "a whole JPEG or PNG", func(data []byte) bool { return pictureExtension(data) != "" })
	return picture, pictureExtension(picture), err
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
