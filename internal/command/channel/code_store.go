package channel

import (
	"slices"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/internal/command/script"
)

// Roku's list of deprecated APIs, as far as a name alone gives them away.
var (
	deprecatedComponents = lowerCaseWords(`roCaptionRenderer roCodeRegistrationScreen roFontMetrics roGridScreen roImageCanvas
		roKeyboardScreen roListScreen roMessageDialog roOneLineDialog roParagraphScreen roPinEntryDialog roPosterScreen
		roSearchHistory roSearchScreen roSlideShow roSpringboardScreen roTextScreen roVideoScreen`)
	deprecatedMethods = lowerCaseWords(`EnableFreshConnection GetAudioDecodeInfo GetClientTrackingId GetDeviceUniqueId GetDrmInfo
		GetVideoDecodeInfo InitClientCertificates IsAdIdTrackingDisabled ShowChannelStoreSpringboard`)

	// Other objects, the game's own included, may have methods of these names.
	deprecatedOn = map[string][]string{
		`"roappinfo"`:     lowerCaseWords("GetSubtitle"),
		`"rodeviceinfo"`:  lowerCaseWords("GetAdvertisingId GetVersion IsHdmiConnected"),
		`"rourltransfer"`: lowerCaseWords("UrlEncode"),
	}
)

// strayEndings end the paths of files that only a developer has a use for. Roku does not list those that its store refuses.
var strayEndings = strings.Fields(".md .brs.map .xml.map .sh .bat .mk .py .log /makefile /package.json /package-lock.json /bslint.json")

func lowerCaseWords(text string) []string { return strings.Fields(strings.ToLower(text)) }

func (p *Package) checkStrayFiles() {
	for _, entry := range p.Entries {
		name := "/" + strings.ToLower(entry.Path)
		if entry.Source != "" && slices.ContainsFunc(strayEndings, func(ending string) bool { return strings.HasSuffix(name, ending) }) {
			p.Diagnostics.Add(diag.RefusedByStore, p.place(&entry), "", `this developer's file is in the zip; name it under "exclude" in tilebake.json`)
		}
	}
}

// checkScripts checks the user's BrightScript, and returns the set of its tokens.
func (p *Package) checkScripts(m *manifest, code []codeFile) (uses map[string]bool) {
	uses = map[string]bool{}
	constants, _ := ParseConstants(m.keys["bs_const"].value) // setConstants reports the error
	for _, file := range code {
		for _, token := range file.tokens {
			uses[token.Text] = true
		}
		p.checkDeprecated(file.text, file.tokens)
		p.checkConditions(file.text, file.tokens, constants)
	}
	return uses
}

// checkDeprecated warns of what Roku's static analysis refuses.
func (p *Package) checkDeprecated(text *diag.Text, code script.Tokens) {
	components := map[string]string{} // by the variable that was last given one
	for i, token := range code {
		if len(p.Diagnostics) > diag.MaxPerList {
			return
		}
		at := diag.Pos{Text: text, Offset: token.Offset}
		isMember := code.At(i-1).Text == "."
		switch {
		case token.Text == "=":
			components[code.At(i-1).Text] = created(code, i+1)
		case token.Text == "stop" && !isMember && !code.IsKey(i):
			p.Diagnostics.Add(diag.RefusedByStore, at, "", "Roku's store refuses a stop statement")
		case slices.Contains(deprecatedComponents, strings.Trim(created(code, i), `"`)):
			p.Diagnostics.Add(diag.RefusedByStore, at, "", "Roku has deprecated the component %s", code[i+2].Typed)
		case created(code, i) == `"roscreen"` && slices.Contains([]string{"720x480", "854x626"}, code.At(i+6).Text+"x"+code.At(i+8).Text):
			p.Diagnostics.Add(diag.RefusedByStore, at, "", "Roku has deprecated an roScreen of this standard-definition size")
		case code.At(i+1).Text != "(": // the rest are calls
		case token.Text == "eval" && !isMember,
			isMember && slices.Contains(deprecatedMethods, token.Text),
			isMember && slices.Contains(deprecatedOn[components[code.At(i-2).Text]], token.Text),
			isMember && slices.Contains(deprecatedOn[created(code, i-5)], token.Text): // CreateObject("roDeviceInfo").GetVersion()
			p.Diagnostics.Add(diag.RefusedByStore, at, "", "Roku has deprecated %s", token.Typed)
		}
	}
}

// created returns the quoted name of the component, if a call of CreateObject starts at a token.
func created(code script.Tokens, i int) string {
	if code.At(i).Text != "createobject" || code.At(i+1).Text != "(" {
		return ""
	}
	return code.At(i + 2).Text
}

// checkConditions warns of an #if whose constant is not defined. Before Roku OS 16 that does not compile,
// and the store asks that a channel runs on every model.
func (p *Package) checkConditions(text *diag.Text, code script.Tokens, constants []Constant) {
	defined := map[string]bool{"true": true, "false": true}
	for _, constant := range constants {
		defined[strings.ToLower(constant.Name)] = true
	}
	for i, token := range code {
		isCondition := token.Text == "#if" || token.Text == "#elseif" || token.Text == "if" && code.At(i-1).Text == "#else"
		name := code.At(i + 1).Text
		if name == "not" {
			name = code.At(i + 2).Text
		}
		if token.Text == "#const" {
			defined[name] = true
		} else if isCondition && !defined[name] && len(p.Diagnostics) <= diag.MaxPerList {
			p.Diagnostics.Add(diag.RefusedByStore, diag.Pos{Text: text, Offset: token.Offset}, "",
				"neither bs_const in the manifest nor a #const defines this constant, so a Roku before OS 16 cannot compile this")
		}
	}
}
