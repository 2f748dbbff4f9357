// Package deployconfig reads the settings that a project already keeps for
// roku-deploy and BrighterScript.
package deployconfig

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/tailscale/hujson"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// The configs, in the order in which roku-deploy looks for them.
const (
	RokuDeploy = "rokudeploy.json"
	BSConfig   = "bsconfig.json"
)

// Config holds the settings that tilebake honours. Paths are in the file system that was read.
type Config struct {
	RulesPath string   `json:"-"` // the config that has "rootDir" or "files", if one does
	Inputs    []string `json:"-"` // the files read or looked for

	RootDir    string `json:"-"`
	StagingDir string `json:"-"` // where BrighterScript 0 and roku-deploy put the whole channel
	OutDir     string `json:"-"` // where BrighterScript 1 puts it, and roku-deploy its zip
	Files      []Rule `json:"files"`
	Globs      []Glob `json:"-"` // those of Files

	Host        string `json:"host"`
	Username    string `json:"username"`
	Password    Text   `json:"password"`
	PackagePort int    `json:"packagePort"`
	RemotePort  int    `json:"remotePort"`
	TimeoutMS   int    `json:"timeout"`

	SigningPassword    Text   `json:"signingPassword"`
	DevID              string `json:"devId"`
	RekeySignedPackage string `json:"rekeySignedPackage"` // relative to RootDir

	passwords []string // from every config that was read, even those that a later one overrides
}

// Load reads a project's configs, over roku-deploy's defaults. roku-deploy reads
// only the first, but people keep a rokudeploy.json just for the device's address
// and password. If it says nothing of the channel, bsconfig.json does.
func Load(files *source.Files, dir string) (Config, diag.List) {
	c, problems := load(files, dir, RokuDeploy)
	if c.RulesPath == "" && problems == nil {
		c, problems = load(files, dir, BSConfig, RokuDeploy)
	}
	c.RootDir = onDisk(files, dir, c.RootDir)
	var err error
	c.Globs, err = Globs(files, c.RootDir, c.Files)
	if err != nil {
		problems = append(problems, problem(c.RulesPath, `under "files", %v`, err)...)
	}
	return c, problems
}

// Above returns the nearest folder above dir that has configs for bsc, and those configs.
// Beside bsconfig.json, teams keep one for each kind of build, such as bsconfig-prod.json.
func Above(files *source.Files, dir string) (project string, configs []Config) {
	for project = dir; project != "." && configs == nil; {
		project = path.Dir(project)
		for _, name := range bsConfigs(files, project) {
			config, _ := load(files, project, name)
			configs = append(configs, config)
		}
	}
	return project, configs
}

func bsConfigs(files *source.Files, dir string) (names []string) {
	for _, entry := range files.Peek(dir).Entries {
		if strings.HasPrefix(entry.Name(), "bsconfig") && path.Ext(entry.Name()) == ".json" {
			names = append(names, entry.Name())
		}
	}
	return names
}

// load lays each of the configs that are there over the one before.
func load(files *source.Files, dir string, names ...string) (c Config, problems diag.List) {
	c = Config{RootDir: dir, StagingDir: path.Join(dir, "out/.roku-deploy-staging"), OutDir: path.Join(dir, "out")}
	for _, pattern := range []string{"source/**/*.*", "components/**/*.*", "images/**/*.*", "locale/**/*", "manifest"} {
		c.Files = append(c.Files, Rule{Src: []string{pattern}, Bare: true})
	}
	for _, name := range names {
		name = path.Join(dir, name)
		if c.looksFor(files, name) {
			problems = append(problems, c.read(files, name, 0)...)
		}
	}
	return c, problems
}

func (c *Config) looksFor(files *source.Files, name string) bool {
	c.Inputs = append(c.Inputs, name)
	files.Read(name) // so that watch mode follows it, even if it is not there yet
	return files.Has(name)
}

// read lays one file over c, after the file that it extends. Its messages never
// quote the file, which may hold a password.
func (c *Config) read(files *source.Files, name string, depth int) diag.List {
	const maxDepth = 16
	text, problems := standardJSON(files, name)
	if problems != nil || text == nil {
		return problems
	}
	var own struct {
		Extends           string `json:"extends"`
		RootDir           string `json:"rootDir"`
		StagingDir        string `json:"stagingDir"`
		StagingFolderPath string `json:"stagingFolderPath"`
		OutDir            string `json:"outDir"`
		Files             []Rule `json:"files"`
	}
	if problems := decode(name, text, &own); problems != nil {
		return problems
	}
	dir := path.Dir(name)
	if base, optional := strings.CutPrefix(own.Extends, "?"); base != "" {
		if depth == maxDepth {
			return problem(name, `"extends" goes round in a circle`)
		}
		base = Resolve(dir, base)
		if c.looksFor(files, base) || !optional {
			problems = c.read(files, base, depth+1)
		}
	}
	if own.RootDir != "" {
		c.RootDir = Resolve(dir, own.RootDir)
	}
	if typed := cmp.Or(own.StagingDir, own.StagingFolderPath); typed != "" {
		c.StagingDir = Resolve(dir, typed)
	}
	if own.OutDir != "" {
		c.OutDir = Resolve(dir, own.OutDir)
	}
	problems = append(problems, decode(name, text, c)...)
	c.passwords = append(c.passwords, string(c.Password), string(c.SigningPassword))
	if own.RootDir != "" || own.Files != nil {
		c.RulesPath = name
	}
	return problems
}

// standardJSON reads a file with its comments and trailing commas blanked out.
// It returns nil for one that holds nothing else.
func standardJSON(files *source.Files, name string) ([]byte, diag.List) {
	const maxBytes = 128 << 10 // which also bounds how deep the parser can go
	if info, err := files.Stat(name); err == nil && (info.Size() > maxBytes || !info.Mode().IsRegular()) {
		return nil, problem(name, "this is not a file of at most %d KiB", maxBytes>>10)
	}
	file := files.Read(name)
	if file.Problems != nil {
		return nil, problem(name, "%s", file.Problems[0].Message)
	}
	text := []byte(source.Text(file.Data))
	// The brackets allow a file with no value, and the line break a comment at its end.
	value, err := hujson.Parse(fmt.Appendf(nil, "[%s\n]", text))
	if err != nil {
		problems := problem(name, "this is not valid JSON")
		_, _ = fmt.Sscanf(err.Error(), "hujson: line %d", &problems[0].Line)
		problems[0].Line, problems[0].Column = min(problems[0].Line, bytes.Count(text, []byte("\n"))+1), 1
		return nil, problems
	}
	value.Standardize()
	text = value.Pack()
	text = text[1 : len(text)-1]
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, nil
	}
	return text, nil
}

func decode(name string, text []byte, into any) diag.List {
	err := json.Unmarshal(text, into, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok && wrong.JSONPointer != "" {
		return problem(name, "%q has a value of the wrong kind", wrong.JSONPointer[1:])
	}
	return problem(name, "this is not one JSON object")
}

func problem(name, format string, args ...any) diag.List {
	return diag.List{diag.New(diag.BadDeployConfig, diag.File(name), "", format, args...)}
}

// Resolve returns the path that a config in dir means by typed.
func Resolve(dir, typed string) string {
	typed = strings.ReplaceAll(typed, `\`, "/")
	if filepath.IsAbs(typed) {
		return source.Path(filepath.Clean(typed))
	}
	return cmp.Or(path.Join("/", dir, typed)[1:], ".")
}
