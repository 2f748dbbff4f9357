// Package schematest holds documents against the schemas, in tests.
package schematest

import (
	"bytes"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"tilebake/schemas"
)

// Validator returns a function that checks JSON against the named schema file.
func Validator(t testing.TB, name string) func(document []byte) error {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	text, err := schemas.FS.ReadFile(name)
	must(err)
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	must(err)
	compiler := jsonschema.NewCompiler()
	must(compiler.AddResource(name, parsed))
	schema, err := compiler.Compile(name)
	must(err)

	return func(document []byte) error {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(document))
		if err != nil {
			return err
		}
		return schema.Validate(value)
	}
}
