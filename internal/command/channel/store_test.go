package channel

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"strings"
	"testing"
)

func storeFixtures() map[string]fixture {
	var clear, animated bytes.Buffer
	_ = png.Encode(&clear, image.NewNRGBA(image.Rect(0, 0, 290, 218)))
	_ = gif.Encode(&animated, image.NewGray(image.Rect(0, 0, 290, 218)), nil)
	refused := func(code string) fixture {
		return fixture{files{"source/a.brs": "\n" + code}, []string{"refused-by-store source/a.brs:2"}}
	}
	return map[string]fixture{
		"version 0.0.0":    {files{"manifest": strings.NewReplacer("major_version=1", "major_version=0", "=7", "=000").Replace(goodManifest)}, []string{"manifest-for-store manifest:2"}},
		"deprecated keys":  {files{"manifest": goodManifest + "subtitle=a\nmm_icon_side_hd=\n"}, []string{"manifest-for-store manifest:12", "manifest-for-store manifest:13"}},
		"transparent icon": {files{"images/hd.png": clear.String()}, []string{"manifest-for-store manifest:6"}},
		"GIF icon":         {files{"images/hd.png": animated.String()}, []string{"manifest-for-store manifest:6"}},
		"stray files":      {files{"source/README.md": "", "source/main.brs.map": "", "source/world.map": ""}, []string{"refused-by-store source/README.md:0", "refused-by-store source/main.brs.map:0"}},

		"stop":               refused("\tSTOP ' here\r\n"),
		"stop after then":    refused("if a then stop : b = 1"),
		"eval":               refused(`Eval("a = 1")`),
		"old component":      refused(`a = createobject ( "roImageCanvas" )`),
		"old method":         refused(`a.GetDeviceUniqueId()`),
		"old device method":  refused(`m.info = CreateObject("roDeviceInfo") : print m.info.GetVersion()`),
		"old method at once": refused(`print CreateObject("roDeviceInfo").GetVersion()`),
		"undefined constant": refused("#else if not debug"),
		"stop in a component": {files{"components/a.xml": "<component>\n<!-- stop -->\n<script><![CDATA[\nstop\n]]></script>"},
			[]string{"refused-by-store components/a.xml:4"}},
		"SD screen": {files{"manifest": goodManifest + "game=1", "source/a.brs": `s = CreateObject("roScreen", true, 720, 480)`}, []string{"refused-by-store source/a.brs:1"}},
		"harmless look-alikes": {files{"manifest": goodManifest + "bs_const=Debug=false", "source/a.brs": `#const verbose = true
			#if DEBUG
			#else if verbose
			player.Stop() : player?.stop() : print "stop", "a ""stop""" ' stop
			a = 1 : rem stop
			b = { stop: Halt, eval: 1
				stop: Halt }
			stopped = b.eval(1) + CreateObject("roAppInfo").GetVersion() + game.getVersion()
			c = "roImageCanvas`}, nil},
	}
}

func TestWhatTheStoreNeedsIsNamed(t *testing.T) {
	for want, changes := range map[string]files{
		"needs rsg_version=1.3":         {"manifest": strings.Replace(goodManifest, "1.3", "1.2", 1)},
		"needs supports_input_launch=1": {"manifest": strings.Replace(goodManifest, "launch=1", "launch=0", 1)},
		"needs game=1":                  {"source/a.brs": `s = CreateObject("roScreen", true)`},
		"needs an roInput":              {"components/roku.brs": strings.Replace(listening, "roInput", "roArray", 1)},
		"needs an roAppMemoryMonitor":   {"components/roku.brs": strings.Replace(listening, ":", "'", 1)},
	} {
		if got := Assemble(project(changes), compiled(), Settings{}).Diagnostics; len(got) != 1 || !strings.Contains(got[0].Message, want) {
			t.Errorf("%s: %v", want, got)
		}
	}
}
