package brs

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tilebake/bundle/packed"
)

// macros are what the runtime's source has and BrightScript lacks. They cost nothing
// on the device, and one that is declared in any file can be used in all.
//
//	const SLACK = 0.01#
//
//	inline function Hs2dHalf(number as Integer) as Integer
//	    return number \ 2
//	end function
//
// An inline function's arguments are pasted where it names its parameters. So they must
// have no side effects, are not converted, and cannot be assigned to or left out.
// It may have statements before its one return, or be a sub. A call to it must then be a line
// of its own, as in `Hs2dPaint(...)` or `kind = Hs2dCellKind(...)`.
type macros struct {
	constants map[string]string
	functions map[string]inlineFunction
}

type inlineFunction struct {
	parameters []string
	statements []string
	result     string
}

var runtimeMacros = sync.OnceValue(func() macros {
	m := macros{map[string]string{"MISTAKE_PREFIX": `"` + MistakePrefix + `"`}, map[string]inlineFunction{}}
	for name, number := range packed.Constants() {
		m.constants[name] = strconv.Itoa(number)
	}
	for _, file := range sources() {
		m.declare(file.text)
	}
	return m
})

// sourceLines yields either the lines that declare macros or the other lines, without comments and indentation.
func sourceLines(source string, declarations bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		inInline := false
		for line := range strings.Lines(source) {
			inInline = inInline || strings.HasPrefix(line, "inline ")
			declares := inInline || strings.HasPrefix(line, "const ")
			if declares == declarations && !yield(stripComment(line)) {
				return
			}
			inInline = inInline && !strings.HasPrefix(line, "end ")
		}
	}
}

func (m macros) declare(source string) {
	var name string
	var function inlineFunction
	for line := range sourceLines(source, true) {
		switch keyword, rest, _ := strings.Cut(line, " "); {
		case keyword == "const":
			constant, value, _ := strings.Cut(rest, " = ")
			if m.constants[constant] != "" {
				panic("brs: " + constant + " is declared twice")
			}
			m.constants[constant] = value
		case keyword == "inline":
			name, rest = cutWord(rest[strings.IndexByte(rest, ' ')+1:])
			function = inlineFunction{}
			parameters, _ := cutArguments(rest)
			for _, parameter := range parameters {
				function.parameters = append(function.parameters, strings.Fields(parameter)[0])
			}
		case keyword == "return":
			function.result = rest
		case line == "end function" || line == "end sub":
			m.functions[name] = function
		case line != "":
			function.statements = append(function.statements, line)
		}
	}
}

// inline replaces each call of an inline function in a line, which may so become several lines.
// depth is how many inline functions the line itself is within.
func (m macros) inline(line string, depth int) string {
	for rest := line; strings.Contains(rest, "Hs2d"); {
		before := line[:len(line)-len(rest)+strings.Index(rest, "Hs2d")]
		var name string
		name, rest = cutWord(line[len(before):])
		function, isInline := m.functions[name]
		if !isInline || endsInString(before) {
			continue
		}
		arguments, after := cutArguments(rest)
		isAlone := after == "" && (before == "" || before == "return " || strings.Count(before, " ") == 2 && strings.HasSuffix(before, "= "))
		if len(arguments) != len(function.parameters) || function.statements != nil && !isAlone {
			panic("brs: cannot inline " + name + " in: " + line)
		}
		var lines []string
		for _, statement := range function.statements {
			lines = append(lines, m.inline(function.paste(statement, arguments, depth), depth+1))
		}
		if result := function.paste(function.result, arguments, depth); result != "" {
			if isCondition := strings.HasSuffix(before, "if ") && strings.HasPrefix(after, " then"); !isCondition {
				result = parenthesize(result)
			}
			lines = append(lines, m.inline(before+result+after, depth+1))
		}
		return strings.Join(lines, "\n")
	}
	return line
}

// paste puts arguments into a line of the function, and renames its own variables so that they cannot be the caller's.
// The suffix is short because brs-engine is slow to look up a name of 13 characters or more.
func (f inlineFunction) paste(line string, arguments []string, depth int) string {
	var pasted strings.Builder
	for line != "" {
		var word string
		word, line = cutWord(line)
		if isVariable(word, line) {
			if i := slices.Index(f.parameters, word); i >= 0 {
				word = parenthesize(arguments[i])
			} else {
				word += "_" + strconv.Itoa(depth)
			}
		}
		pasted.WriteString(word)
	}
	return pasted.String()
}

// parenthesize leaves a name such as layer._area[0] or -1 as it is: the runtime has spaces around every binary operator.
func parenthesize(expression string) string {
	if strings.Contains(expression, " ") {
		return "(" + expression + ")"
	}
	return expression
}

// cutArguments splits the list in parentheses that text starts with.
func cutArguments(text string) (arguments []string, rest string) {
	start, depth := 1, 0
	for rest = text; ; {
		var word string
		word, rest = cutWord(rest)
		switch word {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		if depth == 0 || depth == 1 && word == "," {
			end := len(text) - len(rest)
			arguments = append(arguments, strings.TrimSpace(text[start:end-1]))
			start = end
		}
		if depth == 0 {
			return arguments, rest
		}
	}
}
