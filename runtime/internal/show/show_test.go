package show

import (
	"strings"
	"testing"
)

func TestTable(t *testing.T) {
	for name, c := range map[string]struct {
		header  []string
		cells   [][]string
		options Options
		want    string
	}{
		"no rows": {[]string{"id"}, nil, Default, `
+---+
| id|
+---+
+---+
`},
		"wide and combining characters": {[]string{"名前"}, [][]string{{"東京都"}, {"e\u0301"}, {"👍"}}, Default, `
+------+
|  名前|
+------+
|東京都|
|     ` + "e\u0301" + `|
|    👍|
+------+
`},
		"control characters": {[]string{"a\tb"}, [][]string{{"x\ny"}, {"\x1b[2J"}, {"\u202ez"}, {"\xff"}}, Options{}, `
+-------+
|a\tb   |
+-------+
|x\ny   |
|\x1b[2J|
|\u202ez|
|` + "\ufffd" + `      |
+-------+
`},
		"cut": {[]string{"a long name"}, [][]string{{"ééééé"}, {"éééééé"}, {"left out"}}, Options{Rows: 2, Width: 5}, `
+-----------+
|a long name|
+-----------+
|      ééééé|
|      éé...|
+-----------+
only showing top 2 rows
`},
	} {
		var out strings.Builder
		if err := Table(&out, c.header, c.cells, c.options); err != nil || out.String() != c.want[1:] {
			t.Errorf("%s: %v\n%swant:%s", name, err, out.String(), c.want)
		}
	}
}
