package compiler

import (
	"cmp"
	"slices"

	"tilebake/brs"
	"tilebake/bundle"
	"tilebake/compiler/assets"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/rules"
	"tilebake/internal/base/diskcache"
)

// A build is one call of Compile.
type build struct {
	Options
	*Cache
	config      config.Config
	target      bundle.Target
	conversions *diskcache.Cache
	encoder     *encode.Encoder
	watching    bool // the cache outlives this build

	bundles  []*bundle.Bundle
	drafts   map[string]draft // by the level's path in the output
	failed   []string         // the files of the levels that did not compile
	output   []bundle.File
	problems diag.List
}

func newBuild(options Options) *build {
	b := &build{Options: options, Cache: cmp.Or(options.Cache, new(Cache)), watching: options.Cache != nil, drafts: map[string]draft{}}
	b.conversions = diskcache.New(options.CacheDir)
	b.encoder = &encode.Encoder{Policy: options.Encoding, Content: &b.content, Conversions: b.conversions}
	go brs.Prepare(!options.ShippedOnly)
	b.scan(options)
	b.config = b.tree.Config
	b.problems = slices.Clone(b.tree.Problems)
	b.config.Runtime = cmp.Or(options.Runtime, b.config.Runtime)
	b.target = b.config.Target()
	if !b.target.Packed {
		b.holdToHs2d()
	}
	return b
}

func (b *build) compile() {
	for _, folder := range b.tree.Bundles {
		prepared, problems := assets.Prepare(b.files, b.tree, folder.Assets, b.encoder)
		b.bundles = append(b.bundles, &bundle.Bundle{Name: folder.Name, Dir: folder.OutDir, URL: folder.URL, Assets: prepared})
		b.problems = append(b.problems, problems...)
	}
	b.startReading(b.Options, b.bundles)
	for i, folder := range b.tree.Bundles {
		b.compileLevels(folder, b.bundles[i])
		b.compileWorlds(folder, b.bundles[i])
		b.compileArt(folder, b.bundles[i])
	}
	if b.memory.Refusal() != nil {
		return
	}
	b.checkTileEntries()
	b.problems = append(b.problems, rules.Check(rules.Input{
		Root: b.tree.Root, Config: b.config, Bundles: b.bundles, BundleDirs: b.tree.BundleDirs(), Failed: b.failed, TextureBytes: b.textureBytes,
		Locate: func(level *bundle.Level, layer, object int) diag.Pos {
			return b.drafts[level.Path].Locate(layer, object)
		},
	})...)
	b.emit()
}

func (b *build) result() *Result {
	t := b.tree
	if refusal := b.memory.Refusal(); refusal != nil {
		b.problems = refusal
		b.bundles, b.output = nil, nil
	}
	if t.SingleMap { // a contract may well be for one of the other maps
		b.problems = slices.DeleteFunc(b.problems, func(d diag.Diagnostic) bool { return d.Code == diag.ContractUnused })
	}
	result := &Result{
		Root: t.Root, Config: b.config, CacheDir: b.CacheDir, Choices: t.Choices(),
		Bundles: b.bundles, BundleDirs: t.BundleDirs(), Roles: t.Files, Sources: t.Sources, Uses: t.Uses, ArtUses: t.ArtUses,
		Diagnostics: rules.Silence(b.problems.Sorted(), b.config, t.Root), Inputs: b.files.Touched(),
	}
	if result.Diagnostics.HasErrors() {
		result.Partial = b.output
	} else {
		result.Files = b.output
	}
	return result
}
