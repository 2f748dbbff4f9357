package diag

// Problems in tilebake.json, and breaches of the rules that it sets.
const (
	BadConfig      Code = "bad-config"
	UnknownKey     Code = "unknown-key"
	UnmatchedFiles Code = "unmatched-files"

	TextureBudget Code = "texture-budget"
	ImageBudget   Code = "image-budget"
	DamagedAsset  Code = "damaged-asset"
	OddJPEG       Code = "odd-jpeg"

	ContractLayer    Code = "contract-layer"
	ContractObject   Code = "contract-object"
	ContractProperty Code = "contract-property"
	ContractUnused   Code = "contract-unused"
)

var ruleCodes = []Entry{
	{BadConfig, Error, "tilebake.json cannot be read, or has a value that is not allowed.", "Correct it; docs/config.md lists every key."},
	{UnknownKey, Error, "tilebake.json has a key that tilebake does not know.", "Rename or remove it; docs/config.md lists every key."},
	{UnmatchedFiles, Warning, "A glob in an entry's \"files\" matches nothing that the entry applies to.", "Correct it. Globs start from the project's folder, not the bundle's."},

	{TextureBudget, Error, "A level needs more texture memory than its budget, so its bitmaps may fail to load.", "Shrink or drop its largest images, or raise budgets.textureBytes in tilebake.json if your devices have more."},
	{ImageBudget, Error, "An atlas or an asset image is wider or taller than its budget, which by default is a Roku's largest bitmap.", "Scale the image down or split it. If the game does not load it, add it to exclude in tilebake.json."},
	{DamagedAsset, Error, "An asset is named as an image, but its content is not one, so a device could not load it.", "Restore the file or export it again. If the game does not load it, add it to exclude in tilebake.json."},
	{OddJPEG, Error, "An asset is a JPEG that is not baseline, or whose colours are neither YCbCr nor grey. A Roku may be unable to read it.", "Save it as a baseline JPEG, or as a PNG. `jpegtran IN > OUT` makes a progressive one baseline, with no loss."},

	{ContractLayer, Error, "A level lacks a layer that a contract in tilebake.json requires, or has it with another type.", "Add or rename the layer in the editor, or change the contract."},
	{ContractObject, Error, "A level has fewer or more objects of a type or name than a contract in tilebake.json allows.", "Add, remove or correct the object in the editor, or change the contract."},
	{ContractProperty, Error, "A map or object lacks a property that a contract in tilebake.json requires, or has it with another type.", "Add or correct the property in the editor, or change the contract."},
	{ContractUnused, Warning, "A contract's globs match no level, so it checks nothing.", "Write its globs from the project's folder, with the maps' extension or a *."},
}
