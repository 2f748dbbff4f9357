package simulator

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"net"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// patience is how long the browser may stay silent while something waits for it.
const patience = 2 * time.Minute

var errSilent = errors.New("the simulator does not answer")

// A Browser runs channels with no window, a few at a time. It is safe for concurrent use.
type Browser struct {
	*Site
	server http.Server
	chrome *chrome

	idle     chan player
	launches atomic.Int32
	channels sync.Map // those that run, by their ids
}

// A player is a page that asks for one command after another.
type player chan command

// A command is read by web/player.js.
type command struct {
	Name    string     `json:"name"`
	Run     string     `json:"run"`
	Options *Options   `json:"options"`
	Keys    []KeyEvent `json:"keys"`
	Frame   int        `json:"frame"`
}

// OpenBrowser starts a browser's program on the engine in a folder. It does not wait for it.
// It runs one channel in each player. Each of those keeps a request open, and a browser makes six at a time.
func OpenBrowser(program, engine string, players int) (*Browser, error) {
	b := &Browser{Site: NewSite(engine), idle: make(chan player, players)}
	for i := range players {
		p := make(player)
		b.Routes.Handle(fmt.Sprint("GET /command/", i), p)
		b.idle <- p
	}
	b.handleChannel("GET /channel.zip", func(c *Channel, w io.Writer, _ *http.Request) { _, _ = w.Write(c.zip) })
	b.handleChannel("POST /report", (*Channel).takeReport)
	b.handleChannel("POST /picture", (*Channel).takePicture)

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	b.chrome, err = startChrome(program, fmt.Sprintf("http://%s/simulator/players.html?players=%d", listener.Addr(), players))
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	b.server.Handler = http.NewCrossOriginProtection().Handler(b.Site)
	go b.server.Serve(listener) //nolint:errcheck // it ends only by Close
	return b, nil
}

// Close ends the browser.
func (b *Browser) Close() {
	b.chrome.close()
	_ = b.server.Close()
}

// Start launches a channel's zip, once a player is free. On the game's clock,
// the channel pauses before its first frame.
func (b *Browser) Start(ctx context.Context, zip []byte, options Options) (*Channel, error) {
	c := &Channel{browser: b, player: <-b.idle, id: strconv.Itoa(int(b.launches.Add(1))), zip: zip, changed: make(chan struct{}, 1)}
	c.state.Pictures = map[string]*image.NRGBA{}
	b.channels.Store(c.id, c)
	return c, c.send(ctx, command{Name: "start", Run: c.id, Options: &options})
}

// ServeHTTP answers with the player's next command.
func (p player) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	select {
	case next := <-p:
		_ = json.MarshalWrite(w, next, jsontext.AllowInvalidUTF8(true))
	case <-r.Context().Done():
	}
}

// handleChannel routes a request to the channel that it names, if that still runs.
func (b *Browser) handleChannel(pattern string, handle func(*Channel, io.Writer, *http.Request)) {
	b.Routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if c, ok := b.channels.Load(r.URL.Query().Get("run")); ok {
			handle(c.(*Channel), w, r)
		}
	})
}
