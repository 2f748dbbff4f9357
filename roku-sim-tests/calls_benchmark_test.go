package simtests

import (
	"fmt"
	"strings"
	"testing"
)

// crowdedCourse has some coins in a row, each with a name of its own, and a polyline "path" with as many points.
func crowdedCourse(count int) course {
	var objects strings.Builder
	var points []vec
	for i := range count {
		fmt.Fprintf(&objects, `<object id="%d" name="coin-%d" type="coin" gid="1" x="%d" y="32" width="16" height="16"/>`, i+1, i, 32*i)
		points = append(points, vec{float64(9 * i), float64(i % 7)})
	}
	c := sketch(fmt.Sprint(count), strings.Repeat("#", 2*count), objects.String())
	c.more = `<objectgroup name="paths"><object name="path"><polyline points="` + pointsText(points) + `"/></object></objectgroup>`
	return c
}

// BenchmarkObjectCalls prints what each call on objects costs in a small level and in a large one.
func BenchmarkObjectCalls(b *testing.B) {
	const most = 2
	rows := decode[[]struct {
		Name string
		Best [2]float64
	}](b, startScript(b, compileCourses(b, crowdedCourse(40), crowdedCourse(2000)), "TimeObjectCalls", []string{"40", "2000"}))
	fmt.Printf("\n%-28s %14s %14s %7s\n", "µs a call, best of 30", "40 objects", "2,000 objects", "ratio")
	for _, row := range rows {
		fmt.Printf("%-28s %14.0f %14.0f %6.2f×\n", row.Name, row.Best[0], row.Best[1], row.Best[1]/row.Best[0])
		if row.Best[1] > most*row.Best[0] {
			b.Errorf("%s takes over %d times as long in the large level", row.Name, most)
		}
	}
	b.ReportMetric(0, "ns/op")
}
