package simulator

import (
	"context"
	"errors"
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

// Each player keeps a request open, as does the page around them, and a browser makes six at a time.
const maxPlayers = 3

// patience is how long the browser may stay silent while something waits for it.
const patience = 2 * time.Minute

var errSilent = errors.New("the simulator does not answer")

// A Browser runs channels with no window, a few at a time. It is safe for concurrent use.
type Browser struct {
	*Site
	server http.Server
	chrome *chrome

	page     player // which only opens the others
	players  [maxPlayers]player
	opened   atomic.Int32 // may count past maxPlayers
	idle     chan player
	launches atomic.Int32
	channels sync.Map // those that run, by their ids
}

// A player is a page that asks for one command after another.
type player chan command

// A command is read by web/player.js, or by web/players.html.
type command struct {
	Name    string     `json:"name"`
	Player  int        `json:"player"`
	Run     string     `json:"run"`
	Options *Options   `json:"options"`
	Keys    []KeyEvent `json:"keys"`
	Frame   int        `json:"frame"`
}

// OpenBrowser starts a browser's program on the engine in a folder. It does not wait for it.
func OpenBrowser(program, engine string) (*Browser, error) {
	b := &Browser{Site: NewSite(engine), page: make(player), idle: make(chan player, maxPlayers)}
	for i := range b.players {
		b.players[i] = make(player)
	}
	b.Routes.HandleFunc("GET /command", b.serveCommand)
	b.handleChannel("GET /channel.zip", func(c *Channel, w io.Writer, _ *http.Request) { _, _ = w.Write(c.zip) })
	b.handleChannel("POST /report", (*Channel).takeReport)
	b.handleChannel("POST /picture", (*Channel).takePicture)

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	if b.chrome, err = startChrome(program, "http://"+listener.Addr().String()+"/simulator/players.html"); err != nil {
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
	free, err := b.takePlayer(ctx)
	if err != nil {
		return nil, err
	}
	c := newChannel(b, free, strconv.Itoa(int(b.launches.Add(1))), zip)
	b.channels.Store(c.id, c)
	return c, b.send(ctx, free, command{Name: "start", Run: c.id, Options: &options})
}

// takePlayer waits for an idle player only if it may not open another.
func (b *Browser) takePlayer(ctx context.Context) (player, error) {
	select {
	case free := <-b.idle:
		return free, nil
	default:
	}
	if i := int(b.opened.Add(1)) - 1; i < maxPlayers {
		return b.players[i], b.send(ctx, b.page, command{Player: i})
	}
	return <-b.idle, nil
}

func (b *Browser) send(ctx context.Context, to player, next command) error {
	select {
	case to <- next:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-b.chrome.exited.Done():
		return context.Cause(b.chrome.exited)
	case <-time.After(patience):
		return errSilent
	}
}

func (b *Browser) serveCommand(w http.ResponseWriter, r *http.Request) {
	commands := b.page
	if i, err := strconv.ParseUint(r.FormValue("player"), 10, 8); err == nil && i < maxPlayers {
		commands = b.players[i]
	}
	w.Header().Set("Cache-Control", "no-store")
	select {
	case next := <-commands:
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
