package simulator

import (
	"fmt"

	"tilebake/brs"
	"tilebake/bundle"
	"tilebake/compiler/config"
)

// Options say how a channel is run. The scripts in web read them. Start from NewOptions.
type Options struct {
	Sources       map[string]string `json:"sources"`           // the user's name for each file, by its lower-case path in the zip
	Hosted        []string          `json:"hosted,omitempty"`  // the files to fetch from the Site, whatever their URL
	Registry      map[string]string `json:"registry,omitzero"` // values by "section.key"; if nil, the browser's own are used
	TextureBudget int               `json:"textureBudget"`
	GameClock     bool              `json:"gameClock"` // time passes only while the channel waits, and Rnd is seeded
	Strict        bool              `json:"strict"`    // a wrong name given to the runtime is a fault

	// These are for tilebake's own tests and benchmarks.
	Unchecked   bool   `json:"unchecked"`   // run on the engine as it is, with no rules and no speed-ups
	LongFrames  bool   `json:"longFrames"`  // a frame may take any number of statements
	Script      string `json:"script"`      // more JavaScript for the channel's thread
	PictureMark string `json:"pictureMark"` // a print that starts so keeps the screen's picture, named by the rest of it

	// The scripts learn these constants from here, so that each is written once.
	Engine        string `json:"engine"`
	RuntimeDir    string `json:"runtimeDir"`
	MistakePrefix string `json:"mistakePrefix"`
}

// NewOptions returns the options for a channel with the default budget and these hosted files.
func NewOptions(hosted []*bundle.HostedFile) Options {
	options := Options{
		TextureBudget: config.Default().Budgets.TextureBytes,
		Engine:        EnginePackage,
		RuntimeDir:    brs.Dir,
		MistakePrefix: brs.MistakePrefix,
	}
	for _, file := range hosted {
		options.Hosted = append(options.Hosted, file.Name)
	}
	return options
}

// Figures are what a channel has cost so far.
type Figures struct {
	Frames           int `json:"frames"` // on the game's clock, sixtieths of a second
	Swaps            int `json:"swaps"`  // the frames that the channel drew
	Draws            int `json:"draws"`
	MaxDraws         int `json:"maxDraws"`
	PeakTextureBytes int `json:"peakTextureBytes"`
}

// MeanDraws is the mean over the frames that the channel drew.
func (f Figures) MeanDraws() float64 { return float64(f.Draws) / float64(max(f.Swaps, 1)) }

// A Fault is why a run failed. schemas/run.schema.json lists the causes.
type Fault struct {
	Cause   string `json:"cause"`
	Message string `json:"message"`
	File    string `json:"file,omitzero"`
	Line    int    `json:"line,omitzero"`
	Frame   int    `json:"frame"`
}

func (f Fault) String() string {
	text := fmt.Sprintf("error %s: %s (frame %d)", f.Cause, f.Message, f.Frame)
	if f.File == "" {
		return text
	}
	return fmt.Sprintf("%s:%d: %s", f.File, f.Line, text)
}
