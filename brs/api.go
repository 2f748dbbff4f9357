package brs

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// The runtime's source says what a game may use, in three ways.
//
// A method is a member that is set to one of the runtime's functions, and whose name does not start with
// an underscore. The comment above that function describes it, up to any empty comment line. Which object has it follows from the code:
// "level.moveBox = Hs2dMoveBox" is a method of Hs2dLevel, as are those in "level = {" and "level.Append({".
//
// A line of a function's comment can say which of these objects it returns. That also names the owner of
// the methods in its "return {":
//
//	' @returns Hs2dSprite
//
// A comment line declares each field, since many are read from a level's file:
//
//	' @field level.width, level.height as Integer: The size in cells.

// An Interface is one of the objects that the runtime hands to a game.
type Interface struct {
	Name    string
	Fields  []Member
	Methods []Member
}

// A Member is a field or a method.
type Member struct {
	Name        string
	Description string
	Parameters  []string // of a method, each as in `layerId = "terrain" as Dynamic`
	Type        string   // of a field, or of a method's result; empty for a sub
}

var (
	fieldLine    = regexp.MustCompile(`^' @field ([\w., ]+) as (\w+): (.+)$`)
	literalStart = regexp.MustCompile(`^(\w+)(?: = |\.Append\(| )\{$`)
	methodLine   = regexp.MustCompile(`^(?:(\w+)\.([a-z]\w*) =|"?([a-z]\w*)"?:) (Hs2d\w+)$`)
)

// An apiReader goes through the runtime's source line by line.
type apiReader struct {
	functions map[string]Member
	fields    map[string][]Member // by interface
	bindings  map[string][]binding

	comment  []string // the lines of it so far
	function Member   // that the line is in
	literal  string   // the interface whose members the line may list
}

type binding struct{ method, function string }

var runtimeAPI = sync.OnceValue(func() *apiReader {
	r := &apiReader{functions: map[string]Member{}, fields: map[string][]Member{}, bindings: map[string][]binding{}}
	for _, file := range sources() {
		if file.isIn("viewer") || file.isIn("runtime/without") {
			continue
		}
		for line := range strings.Lines(file.text) {
			r.read(strings.TrimSpace(line))
		}
	}
	return r
})

func (r *apiReader) read(line string) {
	if strings.HasPrefix(line, "' @field ") {
		r.readField(line)
		return
	}
	if text, isComment := strings.CutPrefix(line, "'"); isComment {
		r.comment = append(r.comment, strings.TrimSpace(text))
		return
	}
	r.readCode(stripComment(line))
	r.comment = nil
}

func (r *apiReader) readField(line string) {
	parts := fieldLine.FindStringSubmatch(line)
	for field := range strings.SplitSeq(parts[1], ", ") {
		owner, name, _ := strings.Cut(field, ".")
		r.fields[interfaceOf(owner)] = append(r.fields[interfaceOf(owner)], Member{Name: name, Type: parts[2], Description: parts[3]})
	}
}

func (r *apiReader) readCode(code string) {
	switch {
	case strings.HasPrefix(code, "function "), strings.HasPrefix(code, "sub "):
		declaration, rest, _ := strings.Cut(code, "(")
		end := strings.LastIndexByte(rest, ')') + 1
		r.readFunction(strings.Fields(declaration)[1], "("+rest[:end], strings.TrimPrefix(rest[end:], " as "))
	case code == "return {":
		r.literal = r.function.Type
	case strings.HasSuffix(code, "{"):
		if parts := literalStart.FindStringSubmatch(code); parts != nil {
			r.literal = interfaceOf(parts[1])
		}
	case strings.Contains(code, " Hs2d") && !strings.Contains(code, "("): // a function as a value
		if parts := methodLine.FindStringSubmatch(code); parts != nil && parts[1] != "" {
			r.bind(interfaceOf(parts[1]), parts[2], parts[4])
		} else if parts != nil {
			r.bind(r.literal, parts[3], parts[4])
		}
	}
}

func (r *apiReader) readFunction(name, parameters, result string) {
	r.literal = ""
	r.function = Member{Name: name, Type: result}
	if parameters != "()" {
		r.function.Parameters, _ = cutArguments(parameters)
	}
	var description []string
	isNote := false
	for _, line := range r.comment {
		isNote = isNote || line == ""
		if returned, isTag := strings.CutPrefix(line, "@returns "); isTag {
			r.function.Type = returned
		} else if !isNote {
			description = append(description, line)
		}
	}
	r.function.Description = strings.Join(description, " ")
	r.functions[name] = r.function
}

// bind keeps the first function of a method that has several, as a sound has for effects and for music.
func (r *apiReader) bind(owner, method, function string) {
	if !slices.ContainsFunc(r.bindings[owner], func(b binding) bool { return b.method == method }) {
		r.bindings[owner] = append(r.bindings[owner], binding{method, function})
	}
}

func interfaceOf(variable string) string {
	return "Hs2d" + strings.ToUpper(variable[:1]) + variable[1:]
}

// API returns the objects that the runtime's functions return, sorted by name.
func API() (all []Interface) {
	r := runtimeAPI()
	var names []string
	for _, function := range r.functions {
		if strings.HasPrefix(function.Type, "Hs2d") {
			names = append(names, function.Type)
		}
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		object := Interface{Name: name, Fields: r.fields[name]}
		for _, b := range r.bindings[name] {
			method := r.functions[b.function]
			method.Name = b.method
			method.Description = strings.ReplaceAll(method.Description, " m.", " "+strings.ToLower(strings.TrimPrefix(name, "Hs2d"))+".")
			object.Methods = append(object.Methods, method)
		}
		all = append(all, object)
	}
	return all
}
