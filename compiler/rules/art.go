package rules

import (
	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
)

// checkArt checks each sheet and font against the budgets by itself, since the
// compiler cannot know which of them a game loads together.
func checkArt(in Input) (problems diag.List) {
	for _, b := range in.Bundles {
		for _, font := range b.Fonts {
			problems.Extend(checkPages(&font.Art, "the font", font.PageBytes(), in.Config.Budgets))
		}
		for _, sheet := range b.Sheets {
			problems.Extend(checkPages(&sheet.Art, "the sheet, with its mirror,", sheet.TextureBytes(), in.Config.Budgets))
		}
	}
	return problems
}

func checkPages(art *bundle.Art, what string, textureBytes int, budgets config.Budgets) (problems diag.List) {
	at := diag.File(art.Source)
	if textureBytes > budgets.TextureBytes {
		problems.Add(diag.TextureBudget, at, "", "%s needs %s of texture memory, over the budget of %s", what, Memory(textureBytes), Memory(budgets.TextureBytes))
	}
	for _, page := range art.Pages {
		if max(page.Width, page.Height) > budgets.ImageSize {
			problems.Add(diag.ImageBudget, at, "", "a page of it is %d×%d pixels, over the budget of %d a side", page.Width, page.Height, budgets.ImageSize)
			break
		}
	}
	return problems
}
