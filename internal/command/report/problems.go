package report

import (
	"cmp"
	"slices"

	"tilebake/compiler/diag"
	"tilebake/internal/command/message"
)

// A problemRow is all the problems that have one code. Their messages often differ
// only in a file's name, and a row for each would hide the other problems.
type problemRow struct {
	First  diag.Diagnostic
	Count  int
	Causes []message.Cause
}

// problemRows puts errors first.
func problemRows(list diag.List) (rows []*problemRow) {
	type key struct {
		code     diag.Code
		severity diag.Severity
	}
	byCode := map[key]*problemRow{}
	for _, cause := range message.Fold(list) {
		first := cause[0]
		row := byCode[key{first.Code, first.Severity}]
		if row == nil {
			row = &problemRow{First: first}
			byCode[key{first.Code, first.Severity}] = row
			rows = append(rows, row)
		}
		row.Count += len(cause)
		row.Causes = append(row.Causes, cause)
	}
	slices.SortStableFunc(rows, func(a, b *problemRow) int { return cmp.Compare(a.First.Severity, b.First.Severity) })
	return rows
}
