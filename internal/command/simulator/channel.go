package simulator

import (
	"cmp"
	"context"
	"image"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// OrdinaryEnding is the engine's word for a channel that returned from Main, or was stopped.
const OrdinaryEnding = "EXIT_USER_NAV"

// A Channel is one launch of a zip. Call Stop when you have done with it.
type Channel struct {
	browser *Browser
	player  player
	id      string
	zip     []byte
	stop    sync.Once
	changed chan struct{}

	mu      sync.Mutex
	state   State
	console strings.Builder
}

// State is what a channel has done so far.
type State struct {
	Console  string                  `json:"console"` // the engine's own complaints start with "[warning]" or "[error]"
	Figures  Figures                 `json:"figures"`
	Registry map[string]string       `json:"registry"` // as last flushed; nil if it never was
	Paused   bool                    `json:"paused"`   // it waits for RunTo
	Fault    *Fault                  `json:"fault"`
	Ending   string                  `json:"ending"` // why it ended; empty while it runs
	Pictures map[string]*image.NRGBA `json:"-"`      // by name; "last" is there once it has ended
}

// A KeyEvent is a key of the remote that goes down or up. Key is the engine's name for it.
type KeyEvent struct {
	Key  string `json:"key"`
	Down bool   `json:"down"`
}

// Await returns once happened returns true, or the channel has ended. It calls
// happened at each change, with the state locked.
func (c *Channel) Await(ctx context.Context, happened func(*State) bool) error {
	for {
		c.mu.Lock()
		done := happened(&c.state) || c.state.Ending != ""
		c.mu.Unlock()
		if done {
			return nil
		}
		select {
		case <-c.changed:
		case <-ctx.Done():
			return ctx.Err()
		case <-c.browser.chrome.exited.Done():
			return context.Cause(c.browser.chrome.exited)
		case <-time.After(patience):
			return errSilent
		}
	}
}

// State returns the state now. Only Await may look at its pictures.
func (c *Channel) State() State {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.state
}

// SendKeys sends events one straight after another. On the game's clock, the channel must be paused.
func (c *Channel) SendKeys(ctx context.Context, events ...KeyEvent) error {
	return c.send(ctx, command{Name: "keys", Keys: events})
}

// RunTo lets a channel that is paused on the game's clock run until a later frame is about to begin.
func (c *Channel) RunTo(ctx context.Context, frame int) error {
	c.update(func(s *State) { s.Paused = false })
	return c.send(ctx, command{Name: "runTo", Frame: frame})
}

// Screenshot returns the last picture that the channel showed, or nil if there has been none.
func (c *Channel) Screenshot(ctx context.Context) (picture *image.NRGBA, err error) {
	if err := c.send(ctx, command{Name: "picture"}); err != nil {
		return nil, err
	}
	err = c.Await(ctx, func(s *State) (arrived bool) {
		if picture, arrived = s.Pictures["now"]; !arrived {
			picture = s.Pictures["last"]
		}
		delete(s.Pictures, "now")
		return arrived
	})
	return picture, err
}

// Stop ends the channel, and lets the next one have its player.
func (c *Channel) Stop(ctx context.Context) (err error) {
	c.stop.Do(func() {
		if err = c.send(ctx, command{Name: "stop"}); err == nil {
			err = c.Await(ctx, func(*State) bool { return false })
		}
		c.browser.channels.Delete(c.id)
		c.browser.idle <- c.player
	})
	return err
}

// send does nothing once the channel has ended, since another may have its player.
func (c *Channel) send(ctx context.Context, next command) error {
	if c.State().Ending != "" {
		return nil
	}
	select {
	case c.player <- next:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-c.browser.chrome.exited.Done():
		return context.Cause(c.browser.chrome.exited)
	case <-time.After(patience):
		return errSilent
	}
}

func (c *Channel) update(change func(*State)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change(&c.state)
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// takeReport reads the fields of State that have changed. Its console is the text that is new.
func (c *Channel) takeReport(_ io.Writer, r *http.Request) {
	var news State
	if json.UnmarshalRead(r.Body, &news, jsontext.AllowInvalidUTF8(true)) != nil {
		return
	}
	c.update(func(s *State) {
		c.console.WriteString(strings.ReplaceAll(news.Console, "\r\n", "\n"))
		s.Console = c.console.String()
		s.Figures = news.Figures
		s.Paused = s.Paused || news.Paused
		s.Ending = news.Ending
		if news.Registry != nil {
			s.Registry = news.Registry
		}
		s.Fault = cmp.Or(news.Fault, s.Fault)
	})
}

func (c *Channel) takePicture(_ io.Writer, r *http.Request) {
	query := r.URL.Query()
	width, _ := strconv.Atoi(query.Get("width"))
	height, _ := strconv.Atoi(query.Get("height"))
	var picture *image.NRGBA
	if width > 0 && height > 0 && r.ContentLength == int64(4*width*height) {
		picture = image.NewNRGBA(image.Rect(0, 0, width, height))
		if _, err := io.ReadFull(r.Body, picture.Pix); err != nil {
			return
		}
	}
	c.update(func(s *State) { s.Pictures[query.Get("name")] = picture })
}

// Lines returns the console's lines. The last may be unfinished.
func (s State) Lines() []string {
	if s.Console == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(s.Console, "\n"), "\n")
}
