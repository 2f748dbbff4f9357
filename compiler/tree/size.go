package tree

import (
	"slices"

	"tilebake/compiler/assets/sound"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/internal/base/parallel"
)

// MaxChannelBytes is far above the 4 MB that Roku certifies, and below what needs zip64.
const MaxChannelBytes = 256 << 20

// MaxHostedBytes leaves most of memory.Limit to the rest of a build, which holds every file at once.
const MaxHostedBytes = 512 << 20

// mayShrink reports whether a file may be compiled, so that its size says nothing of the channel's.
func (s *sorter) mayShrink(name string) bool {
	return ByName(name).Role != Asset || formats.IsImageName(name) || s.tree.soundEntry(name) != nil || sound.MayBeUnplayable(name)
}

// fits judges files by their sizes alone. If they are too large it empties the
// tree, so that no stage reads them.
func (s *sorter) fits(names []string) bool {
	var hosted, zipped []string
	for _, name := range names {
		if s.tree.bundleOf(name).URL != "" {
			hosted = append(hosted, name)
		} else {
			zipped = append(zipped, name)
		}
	}
	return s.fitsIn(zipped, MaxChannelBytes, diag.ChannelTooLarge, "the assets have %d MiB in all, and a channel's limit is %d MiB") &&
		s.fitsIn(hosted, MaxHostedBytes, diag.OverLimit, "the hosted assets have %d MiB in all, and the limit is %d MiB")
}

func (s *sorter) fitsIn(names []string, limit int64, code diag.Code, message string) bool {
	sizes := parallel.Map(names, func(name string) int64 {
		if info, err := s.files.Stat(name); err == nil {
			return info.Size()
		}
		return 0 // reading it will say why
	})
	var total int64
	for _, size := range sizes {
		total += size
	}
	if total <= limit {
		return true
	}
	largest := names[slices.Index(sizes, slices.Max(sizes))]
	s.tree.Problems.Add(code, diag.File(largest), "", message+"; this is the largest", total>>20, limit>>20)
	s.tree.Bundles = nil
	return false
}
