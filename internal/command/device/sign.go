package device

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tilebake/internal/base/secret"
)

// MaxPackageBytes is far more than a signed package that the store accepts.
const MaxPackageBytes = 256 << 20

// DeveloperID names the key that the device signs with. It is empty if the device has no key.
func (c *Client) DeveloperID(ctx context.Context) (string, error) {
	info, err := c.Info(ctx)
	return strings.TrimSpace(info.Get("keyed-developer-id")), err
}

// Rekey gives the device the key that signed an earlier package.
func (c *Client) Rekey(ctx context.Context, signedPackage []byte) error {
	r, err := c.submit(ctx, inspectPath, form{action: "Rekey", fields: map[string]string{"passwd": c.SigningPassword}, fileName: "key.pkg", file: signedPackage})
	if err == nil && (r.failed() || !r.says("Success")) {
		return r.explain(fmt.Errorf("%w to take the key; the signing password must be the one of that package", ErrRefused))
	}
	return err
}

// Sign returns the sideloaded channel as a signed package. The name is a label, such as "Game/1.0".
func (c *Client) Sign(ctx context.Context, name string) ([]byte, error) {
	fields := map[string]string{"passwd": c.SigningPassword, "app_name": name, "pkg_time": strconv.FormatInt(time.Now().UnixMilli(), 10)}
	r, err := c.submit(ctx, packagePath, form{action: "Package", fields: fields})
	if err != nil {
		return nil, err
	}
	// Only the path is taken from the page, so it cannot name another host.
	// A page that reports a failure may still link to an older package.
	link := regexp.MustCompile(`pkgs(?:/+[\w-]+)+\.pkg`).FindString(strings.ReplaceAll(r.page, `\`, ""))
	if link == "" || r.failed() {
		return nil, r.explain(fmt.Errorf("%w to sign; it needs a key, that key's signing password, and a sideloaded channel", ErrRefused))
	}
	isWhole := func(data []byte) bool { return secret.IsSignedPackage(data) && len(data) < MaxPackageBytes }
	return c.download(ctx, link, MaxPackageBytes, "a signed package", isWhole)
}
