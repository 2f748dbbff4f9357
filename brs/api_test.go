package brs_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tilebake/brs"
)

// pagesOf names the pages of the manual that describe each object.
var pagesOf = map[string][]string{
	"Hs2dLoader": {"brightscript"}, "Hs2dLayer": {"brightscript"}, "Hs2dRenderer": {"brightscript"},
	"Hs2dLevel": {"brightscript", "collision", "orientations"}, "Hs2dWorld": {"worlds"}, "Hs2dDownload": {"hosting"},
	"Hs2dSprite": {"sprites"}, "Hs2dFont": {"fonts"}, "Hs2dText": {"fonts"}, "Hs2dSound": {"sounds"},
}

func page(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../docs/" + name + ".md")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEachMemberIsDescribedInTheEditorAndInTheManual(t *testing.T) {
	if len(brs.API()) != len(pagesOf) {
		t.Errorf("the runtime has %d objects, and this test knows %d", len(brs.API()), len(pagesOf))
	}
	for _, object := range brs.API() {
		var manual string
		for _, name := range pagesOf[object.Name] {
			manual += page(t, name)
		}
		for _, member := range slices.Concat(object.Fields, object.Methods) {
			if member.Description == "" {
				t.Errorf("%s.%s has no comment above its function", object.Name, member.Name)
			}
		}
		for _, field := range object.Fields {
			if !regexp.MustCompile("[`.]" + field.Name + `\b`).MatchString(manual) {
				t.Errorf("%v should describe %s.%s", pagesOf[object.Name], object.Name, field.Name)
			}
		}
		for _, method := range object.Methods {
			parameters := strings.Join(slices.Repeat([]string{`[^,()]+`}, len(method.Parameters)), ", ")
			if !regexp.MustCompile("[`.]" + method.Name + `\(` + parameters + `\)`).MatchString(manual) {
				t.Errorf("%v should describe %s.%s with all its parameters: %q", pagesOf[object.Name], object.Name, method.Name, method.Parameters)
			}
		}
	}
}

func TestTheManualsTablesListOnlyMethodsThatExist(t *testing.T) {
	methodsOn := map[string][]string{}
	for _, object := range brs.API() {
		for _, name := range pagesOf[object.Name] {
			for _, method := range object.Methods {
				methodsOn[name] = append(methodsOn[name], method.Name)
			}
		}
	}
	firstCell := regexp.MustCompile(`(?m)^\|[^|]*`)
	call := regexp.MustCompile("`([a-z]\\w*)\\(")
	listed := 0
	for name, methods := range methodsOn {
		cells := strings.Join(firstCell.FindAllString(page(t, name), -1), "\n")
		for _, match := range call.FindAllStringSubmatch(cells, -1) {
			listed++
			if !slices.Contains(methods, match[1]) {
				t.Errorf("%s.md lists %s, which the runtime lacks", name, match[1])
			}
		}
	}
	if listed < 80 {
		t.Errorf("found only %d methods in the tables", listed)
	}
}
