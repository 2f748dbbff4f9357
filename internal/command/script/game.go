package script

import (
	"slices"
	"strings"

	"tilebake/compiler/diag"
)

// A Game is what its scripts, taken together, say.
type Game struct {
	Calls []Call

	methods  map[string]bool            // the members that it may set to functions of its own
	assigned map[origin]map[origin]bool // what each variable and member is set to
	mentions map[string]int             // how often each name and string occurs, in lower case
	prefixes []string                   // the strings to which more is added
	function int                        // the number of the one that is being read, from 1
}

// An origin is where a value comes from. The zero origin is one that cannot be told.
type origin struct {
	name  string
	scope int // the number of the function that has this variable, or one of the two below
}

const (
	member = -1 // of any object: members are told apart only by their names
	result = -2 // of a function or a method
)

// NewGame returns a game that has no scripts yet.
func NewGame() *Game {
	return &Game{methods: map[string]bool{}, assigned: map[origin]map[origin]bool{}, mentions: map[string]int{}}
}

// Read finds the method calls in a script, given with its tokens.
func (g *Game) Read(text *diag.Text, all Tokens) {
	names := map[int]int{} // for the closing bracket of each call, the index of the name that is called
	for i, t := range all {
		if !t.isName() && !t.isString() {
			continue
		}
		g.mentions[t.key()]++
		before, after := all.At(i-1).Text, all.At(i+1).Text
		switch {
		case all.declares(i):
			g.function++
		case after == "(":
			names[all[i+1].end-1] = i
			if before == "." {
				g.addCall(Expression{text, all, i + 1, all[i+1].end}, names)
			}
		case after == "=":
			g.assign(g.variable(all, i), all, i+2)
		case all.IsKey(i):
			g.assign(origin{t.key(), member}, all, i+2)
		case before == "[" && after == "]" && all.At(i+2).Text == "=":
			g.assign(origin{t.key(), member}, all, i+3)
		case after == "+" && t.isString() && t.value() != "":
			g.prefixes = append(g.prefixes, t.value())
		}
	}
}

// addCall is given the arguments in their brackets, which follow a receiver, a dot and a method.
func (g *Game) addCall(arguments Expression, names map[int]int) {
	all, receiver := arguments.all, arguments.start-3
	call := Call{Method: all[arguments.start-1].Text, Arguments: arguments.items()}
	if called, isCall := names[receiver]; isCall {
		call.receiver = origin{all[called].Text, result}
	} else if all.At(receiver).isName() {
		call.receiver = g.variable(all, receiver)
	}
	call.Receiver = call.receiver.name
	g.Calls = append(g.Calls, call)
}

func (g *Game) variable(all Tokens, i int) origin {
	if all.At(i-1).Text == "." {
		return origin{all[i].Text, member}
	}
	return origin{all[i].Text, g.function}
}

// assign notes that a variable or a member is set to the expression that starts at some token.
func (g *Game) assign(target origin, all Tokens, start int) {
	first := all.At(start)
	if first.Text == "invalid" {
		return
	}
	if target.scope == member && first.isName() && first.Text[0] > '9' && first.Text != "true" && first.Text != "false" {
		g.methods[target.name] = true
	}
	if g.assigned[target] == nil {
		g.assigned[target] = map[origin]bool{}
	}
	g.assigned[target][g.originOf(all, start)] = true
}

// originOf follows a chain such as game.loader.load("a", "b") to its last link.
func (g *Game) originOf(all Tokens, i int) (last origin) {
	for ; ; i = all.At(i).end {
		switch t := all.At(i); {
		case t.isName() && (last.name == "" || all.At(i-1).Text == "."):
			last = g.variable(all, i)
		case t.Text == "(" && last.name != "":
			last.scope = result
		case t.Text == "[":
			return origin{}
		case t.Text != ".":
			return last
		}
	}
}

// IsCalledOn reports whether a call is sure to be of a method of what some functions make. That
// is so if the game has no method of that name, or if the receiver only ever holds their results.
func (g *Game) IsCalledOn(call Call, makers ...string) bool {
	if !g.methods[call.Method] {
		return true
	}
	const mostSteps = 100
	made := false
	origins := []origin{call.receiver}
	for i := 0; i < len(origins); i++ {
		if origins[i].scope == result && slices.Contains(makers, origins[i].name) {
			made = true
			continue
		}
		values := g.assigned[origins[i]]
		if values == nil || len(origins)+len(values) > mostSteps {
			return false
		}
		for value := range values {
			if !slices.Contains(origins, value) {
				origins = append(origins, value)
			}
		}
	}
	return made
}

// MayCompute reports whether the game may come by a string in some other way than
// from some literals of it: it has the text in other places too, or has the start of it.
func (g *Game) MayCompute(text string, literals int) bool {
	return g.mentions[strings.ToLower(text)] > literals ||
		slices.ContainsFunc(g.prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
