package simulator

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"tilebake/internal/command/message"
)

// A Replay runs a channel on the game's clock, and takes the steps of a key file.
type Replay struct {
	Keys   KeyFile
	Frames int
	Print  func(line string)                             // gets each line of the console as it comes
	Save   func(file string, picture *image.NRGBA) error // gets each screenshot

	channel *Channel
	printed int // bytes of the console that Print has had
}

// Run replays until the last frame, the channel's end or its first fault, which
// is then in the state. The error is about the simulator, or from Save.
func (r *Replay) Run(ctx context.Context, browser *Browser, zip []byte, options Options) (state State, err error) {
	options.GameClock = true
	if r.channel, err = browser.Start(ctx, zip, options); err != nil {
		return state, err
	}
	unmet, err := r.takeSteps(ctx)
	if err != nil {
		return state, err
	}
	if err := r.channel.Stop(ctx); err != nil {
		return state, err
	}
	state = r.channel.State()
	r.printLines(state.Console)
	if unfinished := state.Console[r.printed:]; unfinished != "" {
		r.Print(unfinished)
	}
	state.Fault = cmp.Or(state.Fault, unmet)
	if state.Fault == nil && state.Ending != OrdinaryEnding {
		state.Fault = &Fault{Cause: "crash", Message: state.Ending, Frame: state.Figures.Frames}
	}
	return state, nil
}

// due returns the frame before which a step is taken. Keys come as their frame
// begins. The screen and the console are looked at when it has ended.
func due(step Step) int {
	if step.Action == "down" || step.Action == "up" {
		return step.Frame
	}
	return step.Frame + 1
}

// rank puts a frame's screenshots first, so that they are saved even if an expectation of that frame fails.
func rank(step Step) int {
	if step.Action == "screenshot" {
		return 0
	}
	return 1
}

func (r *Replay) takeSteps(ctx context.Context) (*Fault, error) {
	steps := slices.Clone(r.Keys.Steps)
	slices.SortStableFunc(steps, func(a, b Step) int { return cmp.Or(due(a)-due(b), rank(a)-rank(b)) })
	for _, step := range steps {
		if err := r.runTo(ctx, min(due(step), r.Frames)); err != nil || r.channel.State().Fault != nil {
			return nil, err
		}
		problem, err := r.take(ctx, step)
		if err != nil {
			return nil, err
		}
		if problem != "" {
			return &Fault{Cause: "unmet-expectation", Message: problem, File: r.Keys.Name, Line: step.Line, Frame: step.Frame}, nil
		}
	}
	return nil, r.runTo(ctx, r.Frames)
}

// take returns what is wrong if a step does not find what it expects.
func (r *Replay) take(ctx context.Context, step Step) (problem string, err error) {
	state := r.channel.State()
	early := ""
	if played := state.Figures.Frames; played < step.Frame || step.Frame >= r.Frames {
		early = "; the run ended after " + message.Count(played, "frame")
	}
	switch {
	case step.Action == "expect":
		if !strings.Contains(state.Console, step.Argument) {
			return fmt.Sprintf("the console has not shown %q%s", step.Argument, early), nil
		}
	case step.Action == "screenshot":
		picture, err := r.channel.Screenshot(ctx)
		if err != nil {
			return "", err
		}
		if picture == nil || early != "" {
			return fmt.Sprintf("the channel has shown no picture for %s%s", step.Argument, early), nil
		}
		return "", r.Save(step.Argument, picture)
	case early != "": // a key after the end
	case step.Argument == "home":
		return "", r.channel.Stop(ctx)
	default:
		return "", r.channel.SendKeys(ctx, KeyEvent{step.Argument, step.Action == "down"})
	}
	return "", nil
}

// runTo returns when a frame is about to begin, or the channel has ended.
func (r *Replay) runTo(ctx context.Context, frame int) error {
	for {
		err := r.channel.Await(ctx, func(s *State) bool {
			r.printLines(s.Console)
			return s.Paused
		})
		if state := r.channel.State(); err != nil || state.Ending != "" || state.Figures.Frames >= frame {
			return err
		}
		if err := r.channel.RunTo(ctx, frame); err != nil {
			return err
		}
	}
}

// printLines passes on the whole lines of the console that are new.
func (r *Replay) printLines(console string) {
	for line := range strings.Lines(console[r.printed:]) {
		if text, whole := strings.CutSuffix(line, "\n"); whole {
			r.Print(text)
			r.printed += len(line)
		}
	}
}
