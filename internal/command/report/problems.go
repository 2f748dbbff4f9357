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
	for _, cause := range message.Fold(list) {
		first := cause[0]
		i := slices.IndexFunc(rows, func(row *problemRow) bool {
			return row.First.Code == first.Code && row.First.Severity == first.Severity
		})
		if i < 0 {
			i = len(rows)
			rows = append(rows, &problemRow{First: first})
		}
		rows[i].Count += len(cause)
		rows[i].Causes = append(rows[i].Causes, cause)
	}
	slices.SortStableFunc(rows, func(a, b *problemRow) int { return cmp.Compare(a.First.Severity, b.First.Severity) })
	return rows
}
