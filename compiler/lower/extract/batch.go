// Package extract takes pixels out of source images. It first gathers all that is wanted,
// so that each image is decoded once and freed straight afterwards.
package extract

import (
	"cmp"
	"context"
	"image"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"

	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// MaxPixels bounds the pixels that a batch makes.
const MaxPixels = 1 << 27

// maxDecoding is how many pixels are decoded at once, so that more cores do not
// mean much more memory. Two images of any size always may be.
const maxDecoding = 6 << 20

// A Batch is all that is wanted from the images of a bundle.
type Batch struct {
	Content    *memo.Table // keeps results for later builds
	KeepImages bool        // keeps decoded images too, so that in watch mode a newly placed tile costs no decoding
	Memory     *memory.Ledger

	jobs   []*job
	byHash map[source.Hash]*job
}

type job struct {
	*cached
	image         *scene.Image
	wanted        []*order  // those that are still to be made
	parts         []*Result // of a collage
	area, bitmaps int
}

// An order is a recipe, and the place for its result.
type order struct {
	Recipe
	result *Result
}

// A cached is what has been made from one image, in this build or earlier ones.
type cached struct {
	decoded *image.NRGBA
	results map[Recipe]*Result
	err     error
}

type cachedKey source.Hash

// Add returns a result that Run will fill. An image that is missing is blank.
func (b *Batch) Add(img *scene.Image, recipe Recipe) *Result {
	j := b.byHash[img.Hash]
	if j == nil {
		if b.byHash == nil {
			b.byHash = map[source.Hash]*job{}
		}
		j = &job{image: img, cached: memo.Get(b.Content, cachedKey(img.Hash), func() *cached { return &cached{results: map[Recipe]*Result{}} })}
		b.byHash[img.Hash] = j
		b.jobs = append(b.jobs, j)
		if img.Collage != nil {
			j.parts = b.addParts(img.Collage)
		}
	}
	recipe.lossy = img.Lossy
	result := j.results[recipe]
	if result == nil {
		result = new(Result)
		j.results[recipe] = result
		j.wanted = append(j.wanted, &order{recipe, result})
		j.area += recipe.area()
		j.bitmaps += recipe.bitmaps()
	}
	return result
}

// Run fills the results.
func (b *Batch) Run() (problems diag.List) {
	total := 0
	for _, j := range b.jobs {
		total += j.area
		if total <= MaxPixels {
			b.Memory.Reserve(j.image.At.Text.Path, "pixels", memory.Pixel*j.area+memory.Bitmap*j.bitmaps)
		}
	}
	if refusal := b.Memory.Refusal(); refusal != nil {
		return refusal
	}
	if total > MaxPixels {
		largest := slices.MaxFunc(b.jobs, func(a, b *job) int { return a.area - b.area })
		problems.Add(diag.OverLimit, largest.image.At, "", "the bundle's tiles and sprites need more than the limit of %d pixels; the most come from this image", MaxPixels)
		for _, j := range b.jobs {
			clear(j.results)
		}
		return problems
	}
	// The largest go first, so that no core is left with one at the end.
	area := func(j *job) int { return j.image.Size.X * j.image.Size.Y }
	slices.SortStableFunc(b.jobs, func(a, b *job) int { return cmp.Compare(area(b), area(a)) })
	var spares sync.Pool // images that are no longer needed, whose memory the next one is decoded into
	decoding := semaphore.NewWeighted(maxDecoding)
	for _, collages := range []bool{false, true} { // which are painted from the other jobs' results
		jobs := slices.DeleteFunc(slices.Clone(b.jobs), func(j *job) bool { return (j.image.Collage != nil) != collages })
		parallel.For(len(jobs), func(i int) {
			share := int64(min(area(jobs[i]), maxDecoding/2))
			_ = decoding.Acquire(context.Background(), share) // it fails only if the context is cancelled
			defer decoding.Release(share)
			jobs[i].run(b.KeepImages, &spares)
		})
	}
	for _, j := range b.jobs {
		if j.err != nil {
			problems.Add(diag.BadImage, j.image.At, "", "cannot decode the image: %v", j.err)
		}
	}
	return problems
}

func (j *job) run(keep bool, spares *sync.Pool) {
	decoded := j.decoded
	switch {
	case decoded != nil || len(j.wanted) == 0:
	case j.image.Collage != nil:
		decoded = paint(j.image, j.parts)
	case j.image.Data != nil:
		spare, _ := spares.Get().(*image.NRGBA)
		decoded, j.err = pixels.DecodeOver(cmp.Or(spare, new(image.NRGBA)).Pix, j.image.Data, j.image.Header)
	}
	if keep {
		j.decoded = decoded
	} else if decoded != nil {
		defer spares.Put(decoded)
	}
	decoded = cmp.Or(decoded, new(image.NRGBA))
	for _, order := range j.wanted {
		*order.result = order.apply(decoded)
	}
}
