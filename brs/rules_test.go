package brs

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// documented are the built-in functions and methods that the runtime may call. brs-engine
// has more than a Roku does, so find a new one in Roku's reference before you add it.
var documented = strings.Fields(`
	Abs Asc Chr Cint Cos CreateObject FindMemberFunction GetGlobalAA Instr Int LCase Left Len Mid ParseJson Right Sgn Sin Sleep Sqr String Tan UCase Val
	Append Clear Count Delete Join Peek Pop Push Reverse SetModeCaseSensitive Shift Sort SortBy Unshift Replace Split ToInt ToStr
	FromAsciiString FromHexString GetSignedByte ReadFile ToAsciiString ToHexString Final Setup Update TotalMilliseconds AsSeconds
	DrawObject DrawRect DrawRotatedObject DrawScaledObject DrawTransformedObject Finish GetAlphaEnable SetAlphaEnable
	GetBitmap GetPretranslationX GetPretranslationY GetHeight GetWidth GetX GetY Offset SetPretranslation CreateDirectory Exists GetDirectoryListing Stat
	AsyncCancel AsyncGetToFile EnableEncodings EnableHostVerification EnablePeerVerification SetCertificatesFile
	SetMessagePort SetMinimumTransferRate SetUrl GetMessage GetInt GetResponseCode
	DoesExist IsPlaying MaxSimulStreams Play SetContentList SetLoop Stop Trigger GetGraphicsFeatures SetTime`)

func words(pattern, code string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(code, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// faults lists what a Roku would refuse in a function, and brs-engine lets pass.
func faults(function string) (found []string) {
	signature, _, _ := strings.Cut(function, "\n")
	for _, name := range words(`\b([A-Z]\w*)\(`, function) {
		if !strings.HasPrefix(name, "Hs2d") && !slices.Contains(documented, name) {
			found = append(found, "calls "+name)
		}
	}
	if len(words(`\b([a-z]\w*_\b#?)`, function)) > 253 {
		found = append(found, "has too many variables")
	}
	for _, name := range words(`for each (\w+)`, function) {
		if regexp.MustCompile(`\b` + name + ` [^,]*\b(Integer|Float|Double|String|Boolean)[,)]`).MatchString(signature) {
			found = append(found, "loops with a typed parameter")
		}
	}
	if regexp.MustCompile(`(.* (and|or) ){32}`).MatchString(function) {
		found = append(found, "has too many operands")
	}
	return found
}

func TestTheRuntimeKeepsToWhatARokuAccepts(t *testing.T) {
	code := regexp.MustCompile(`"[^"]*"|'.*`).ReplaceAllString(string(join("runtime")), "")
	functions := regexp.MustCompile(`(?m)^(sub|function) `).Split(code, -1)
	if len(functions) < 200 {
		t.Fatalf("the runtime has %d functions", len(functions))
	}
	for _, function := range functions {
		if found := faults(function); found != nil {
			t.Errorf("%.40s: %q", function, found)
		}
	}
}

func TestEachFaultIsFound(t *testing.T) {
	line := "for each kind in Kinds() : x = x" + strings.Repeat(" or x", 32)
	for i := range 253 {
		line += " + v" + strings.Repeat("v", i)
	}
	function := runtimeMacros().translate(nil, "Hs2dBad(kind as Integer)\n"+line)
	if found := faults(string(function)); len(found) != 4 {
		t.Errorf("found only %q", found)
	}
}
