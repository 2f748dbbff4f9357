package brs

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"tilebake/bundle"
)

// Declarations returns a .d.bs file to lie beside each of the runtime's scripts among some files. BrighterScript then
// knows the types of the public API, and none of the runtime's other functions. They are never shipped.
func Declarations(files []bundle.File) (declarations []bundle.File) {
	for _, file := range files {
		name, isScript := strings.CutSuffix(file.Path, ".brs")
		if !isScript || path.Dir(name) != Dir {
			continue
		}
		code := heading()
		switch path.Base(name) {
		case "level":
			for _, object := range API() {
				code = appendInterface(code, object)
			}
			code = appendGlobal(code, "Hs2dLevelLoader")
		case "renderer":
			code = appendGlobal(code, "Hs2dLevelRenderer")
		}
		declarations = append(declarations, bundle.File{Path: name + ".d.bs", Data: code})
	}
	return declarations
}

func appendInterface(code []byte, object Interface) []byte {
	code = fmt.Appendf(code, "\ninterface %s\n", object.Name)
	for _, field := range object.Fields {
		code = fmt.Appendf(code, "    ' %s\n    %s as %s\n", field.Description, field.Name, field.Type)
	}
	for _, method := range object.Methods {
		code = fmt.Appendf(code, "    ' %s\n    %s\n", method.Description, signature(method))
	}
	return append(code, "end interface\n"...)
}

// appendGlobal gives a function a body that never runs. Without one, bslint reports a missing result and unused parameters.
func appendGlobal(code []byte, name string) []byte {
	function := runtimeAPI().functions[name]
	var arguments []string
	for _, parameter := range function.Parameters {
		arguments = append(arguments, strings.Fields(parameter)[0])
	}
	return fmt.Appendf(code, "\n' %s\n%s\n    return %s(%s)\nend function\n", function.Description, signature(function), name, strings.Join(arguments, ", "))
}

func signature(function Member) string {
	parameters := namedDefault.ReplaceAllStringFunc(strings.Join(function.Parameters, ", "), func(text string) string {
		name := strings.Fields(text)[1]
		if isKeyword(name) {
			return text
		}
		// An interface cannot have another parameter as a default, so 0 stands in for one.
		return "= " + cmp.Or(runtimeMacros().constants[name], "0")
	})
	if function.Type == "" {
		return fmt.Sprintf("sub %s(%s)", function.Name, parameters)
	}
	return fmt.Sprintf("function %s(%s) as %s", function.Name, parameters, function.Type)
}

var namedDefault = regexp.MustCompile(`= [A-Za-z]\w*`)
