package config

import (
	"github.com/go-json-experiment/json"

	"tilebake/compiler/diag"
)

// Parse reads a config over the defaults.
func Parse(text *diag.Text) (Config, diag.List) {
	config := Default()
	var problems diag.List
	if err := json.Unmarshal([]byte(text.Body), &config, json.RejectUnknownMembers(true)); err != nil {
		problems.Add(diag.BadConfig, diag.Pos{Text: text}, "", "%v", err)
	}
	return config, problems
}
