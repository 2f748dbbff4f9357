package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/urfave/cli/v2"

	"tilebake/compiler/encode"
	"tilebake/compiler/rules"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/message"
	"tilebake/internal/command/output"
	"tilebake/internal/command/simulator"
)

// usualFrames is the length of a run that has neither --frames nor --keys: ten seconds.
const usualFrames = 600

func (s *session) runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "test the channel with no window, and fail where a Roku would",
		ArgsUsage: "[PATH|ZIP]",
		Description: "It runs in the Chrome, Chromium or Edge that is installed, at 60 frames a second of\n" +
			"game time, and does the same every time. A line of a key file is a frame's number and\n" +
			"then down KEY, up KEY, press KEY, screenshot FILE or expect TEXT.\n\n" + engineHelp +
			examples("tilebake run --frames 60 --screenshot start.png", "tilebake run --keys tests/to-the-end.keys --strict"),
		Flags: append([]cli.Flag{
			&cli.IntFlag{Name: "frames", Usage: "stop after `N` frames", DefaultText: fmt.Sprint("the key file's last, or ", usualFrames)},
			&cli.StringFlag{Name: "keys", Usage: "take keys, screenshots and expectations from `FILE`", TakesFile: true},
			&cli.StringFlag{Name: "screenshot", Usage: "save the last frame as a PNG in `FILE`", TakesFile: true},
			&cli.StringFlag{Name: "registry", Usage: "keep the registry in `FILE` from run to run", TakesFile: true},
			&cli.BoolFlag{Name: "strict", Usage: "also fail when the runtime is given a wrong name", DisableDefaultText: true},
			&cli.StringFlag{Name: "format", Value: "text", Usage: "print the outcome as `FORMAT`: text or json"},
			&cli.StringFlag{Name: "browser", Usage: "run in the browser whose program is `FILE`", TakesFile: true},
			engineFlag(),
		}, manifestFlags()...),
		Action: s.packaging((*packager).run),
	}
}

func (p *packager) run(c *cli.Context) error {
	if format := c.String("format"); format != "text" && format != "json" {
		return usagef(c, "--format is text or json, not %q", format)
	}
	if frames := c.Int("frames"); c.IsSet("frames") && (frames < 1 || frames > simulator.MaxFrames) {
		return usagef(c, "--frames must be from 1 to %d", simulator.MaxFrames)
	}
	p.options.Encoding = encode.Quick
	p.viewPartOfProject()
	keys, err := p.readKeyFile(c.String("keys"))
	if err != nil {
		return err
	}
	registry, err := p.readRegistry(c.String("registry"))
	if err != nil {
		return err
	}
	defer untilInterrupt(c)()
	browser, err := p.openBrowser(c) // which starts up while the project compiles
	if err != nil {
		return err
	}
	defer browser.Close()
	z := p.packOrRead()
	if err := p.diagnose(z.Diagnostics); err != nil {
		return err
	}

	options := p.offer(browser.Site, z)
	options.Registry = registry
	options.Strict = c.Bool("strict")
	replay := simulator.Replay{Keys: keys, Frames: cmp.Or(c.Int("frames"), keys.Frames(), usualFrames)}
	replay.Print = func(line string) {
		if c.String("format") == "text" {
			p.resultf("%s", line)
		}
	}
	replay.Save = func(file string, picture *image.NRGBA) error {
		return save(z, p.path(file), encode.Quick.PNG(picture))
	}
	end, err := replay.Run(c.Context, browser, z.Data, options)
	if err != nil {
		return err
	}
	failed := p.printOutcome(c.String("format"), end, options.TextureBudget)
	if err := p.writeRegistry(c.String("registry"), end.Registry); err != nil {
		return err
	}
	return cmp.Or(saveLastFrame(c.String("screenshot"), end, replay.Save), failed)
}

func (s *session) openBrowser(c *cli.Context) (browser *simulator.Browser, err error) {
	program := c.String("browser")
	if program == "" {
		program, err = simulator.FindBrowser()
		if err != nil {
			return nil, err
		}
	}
	engine, err := s.findEngine(c)
	if err != nil {
		return nil, err
	}
	return simulator.OpenBrowser(program, engine, 1)
}

func (s *session) readKeyFile(typed string) (keys simulator.KeyFile, err error) {
	if typed == "" {
		return keys, nil
	}
	name := s.path(typed)
	data, err := fs.ReadFile(s.fs, name)
	if err != nil {
		return keys, fmt.Errorf("cannot read %s: %w", s.show(name), source.Reason(err))
	}
	keys, problems := simulator.ParseKeyFile(s.show(name), source.Text(data))
	for _, problem := range problems {
		s.notef("%v", problem)
	}
	if problems != nil {
		return keys, errReported
	}
	return keys, nil
}

// readRegistry returns an empty registry unless a run has saved one in that file.
func (s *session) readRegistry(typed string) (map[string]string, error) {
	registry := map[string]string{}
	if typed == "" {
		return registry, nil
	}
	data, err := fs.ReadFile(s.fs, s.path(typed))
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
		return registry, nil
	}
	if err == nil {
		err = json.Unmarshal([]byte(source.Text(data)), &registry)
	}
	if err != nil {
		return nil, fmt.Errorf(`%s is not a registry, which is JSON such as {"section.key": "value"}: %w`, typed, source.Reason(err))
	}
	return registry, nil
}

func (s *session) writeRegistry(typed string, registry map[string]string) error {
	if typed == "" || registry == nil {
		return nil
	}
	data, err := json.Marshal(registry, json.Deterministic(true), jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	return output.WriteFile(s.path(typed), append(data, '\n'), nil)
}

func saveLastFrame(typed string, end simulator.State, save func(string, *image.NRGBA) error) error {
	if typed == "" {
		return nil
	}
	if picture := end.Pictures["last"]; picture != nil {
		return save(typed, picture)
	}
	return fmt.Errorf("the channel showed no picture to save in %s", typed)
}

// runOutcome mirrors schemas/run.schema.json.
type runOutcome struct {
	Version          int              `json:"version"`
	Frames           int              `json:"frames"`
	MeanDraws        float64          `json:"meanDraws"`
	MaxDraws         int              `json:"maxDraws"`
	PeakTextureBytes int              `json:"peakTextureBytes"`
	Failure          *simulator.Fault `json:"failure,omitzero"`
	Console          []string         `json:"console"`
}

// printOutcome fails if the run did.
func (s *session) printOutcome(format string, end simulator.State, textureBudget int) error {
	figures := end.Figures
	if format == "json" {
		outcome := runOutcome{1, figures.Frames, math.Round(10*figures.MeanDraws()) / 10, figures.MaxDraws, figures.PeakTextureBytes, end.Fault, end.Lines()}
		if err := message.PrintJSON(s.stdout, outcome); err != nil {
			return err
		}
	} else {
		s.resultf("Ran %s. Draws a frame: %.0f on average, %d at most. Texture memory: %s at most, of %s.", message.Count(figures.Frames, "frame"),
			figures.MeanDraws(), figures.MaxDraws, rules.Memory(figures.PeakTextureBytes), rules.Memory(textureBudget))
	}
	if end.Fault == nil {
		return nil
	}
	s.notef("%v", end.Fault)
	return errReported
}
