package selftest

import (
	"fmt"
	"regexp"
	"strings"
)

// Results are what one run of the self-test has printed. All else on the console
// is left out, since that may name the device, its owner or another channel.
type Results struct {
	Build   int    // as given to Zip. The console may first replay an earlier run.
	Rows    []Row  // in the order printed
	Begun   bool   // the channel has started
	Summary string // "N passed, M failed", once it has finished
	Crashed bool   // the device has stopped it in the debugger
}

// A Row is one check, note or time.
type Row struct{ Result, Subject, Detail string }

var (
	rowPattern     = regexp.MustCompile(`^(pass|FAIL|note|time) \| (.+?) \| ?(.*)$`)
	summaryPattern = regexp.MustCompile(`^\d+ passed, \d+ failed$`)
	beaconPattern  = regexp.MustCompile(`\[beacon\.signal\] \|AppLaunchComplete[- >]*(.*)`)
)

// Read takes the next line of the console, and reports whether it was the self-test's.
func (r *Results) Read(line string) bool {
	line = strings.TrimSpace(line)
	if !r.Begun {
		r.Begun = line == fmt.Sprint("Self-test ", r.Build)
		return r.Begun
	}
	row, beacon := rowPattern.FindStringSubmatch(line), beaconPattern.FindStringSubmatch(line)
	switch {
	case row != nil:
		r.Rows = append(r.Rows, Row{row[1], row[2], row[3]})
	case beacon != nil:
		r.Rows = append(r.Rows, Row{"note", "The console shows the launch beacon", beacon[1]})
	case summaryPattern.MatchString(line):
		r.Summary = line
	case strings.HasPrefix(line, "BrightScript Micro Debugger"):
		r.Crashed = true
	default:
		return false
	}
	return true
}

// Passed reports whether the self-test finished, and no check failed.
func (r *Results) Passed() bool { return strings.HasSuffix(r.Summary, " 0 failed") }

// Table returns the lines of a Markdown table.
func (r *Results) Table() []string {
	width := 0
	for _, row := range r.Rows {
		width = max(width, len(row.Subject))
	}
	escape := strings.NewReplacer("|", `\|`).Replace
	var lines []string
	for _, row := range append([]Row{{"Result", "Check", "Detail"}, {"------", strings.Repeat("-", width), "------"}}, r.Rows...) {
		lines = append(lines, fmt.Sprintf("| %-6s | %-*s | %s |", row.Result, width, escape(row.Subject), escape(row.Detail)))
	}
	return lines
}
