package files

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const (
	cleanCSV  = "id,zip,name,day,amount\n1,00501,Zoë,2024-01-31,1234.5\n2,10001,\"a, b\",2024-02-01,\n"
	cleanRows = "id BIGINT|zip VARCHAR|name VARCHAR|day DATE|amount DOUBLE\n1|00501|Zoë|2024-01-31|1234.5\n2|10001|a, b|2024-02-01|NULL"
)

func edit(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanCSV) }

func TestSpreadsheetFormsReadAsTheCleanFile(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(edit(", ", ", ", ",", "\t", "\n", "\r\n"))
	must(t, err)
	for name, content := range map[string]string{
		"clean":              cleanCSV,
		"BOM":                "\ufeff" + cleanCSV,
		"BOM and quotes":     "\ufeff" + edit("id,", `"id",`),
		"CRLF":               edit("\n", "\r\n"),
		"CR":                 edit("\n", "\r"),
		"mixed line ends":    edit("amount\n", "amount\r\n"),
		"no last line end":   strings.TrimSpace(cleanCSV),
		"UTF-16 with tabs":   utf16,
		"German":             edit(", ", ", ", ",", ";", "1234.5", "1.234,5", "2024-01-31", "31.01.2024", "2024-02-01", "01.02.2024"),
		"American":           edit("1234.5", `"1,234.50"`, "2024-01-31", "1/31/2024", "2024-02-01", "2/1/2024"),
		"French":             edit(", ", ", ", ",", ";", "1234.5", "1\u202f234,5", "2024-01-31", "31/01/24", "2024-02-01", "01/02/24"),
		"month names":        edit("2024-01-31", "31-Jan-24", "2024-02-01", `"February 1, 2024"`),
		"mixed dates":        edit("2024-01-31", "2024/01/31"),
		"pipes":              edit(", ", ", ", ",", "|"),
		"separator line":     "sep=;\n" + edit(", ", ", ", ",", ";"),
		"title":              "Sales\n" + cleanCSV,
		"padded title":       "Sales,,,,\nExported:,2024-03-01,,,\n,,,,\n" + cleanCSV,
		"title with a comma": "Sales, by day\n\n" + edit(", ", ", ", ",", ";"),
		"grouped header":     "Who,,,What,\n" + cleanCSV,
		"labelled date":      "Exported,2024-03-01\n" + cleanCSV,
		"blank lines":        "\n" + edit("\n", "\n\n"),
		"empty rows":         edit("\n", "\n,,,,\n"),
		"spaces-only line":   edit("5\n", "5\n  \n"),
		"empty last column":  edit("\n", ",\n"),
		"empty first column": ",id" + edit("id", "", "\n1", "\n,1", "\n2", "\n,2"),
		"spaced":             edit(", ", ", ", ",", ", "),
		"padded values":      edit("1234.5", " 1234.5 ", "name", " name "),
		"missing mark":       edit("01,\n", "01,#N/A\n"),
		"spreadsheet error":  edit("01,\n", "01,#DIV/0!\n"),
		"wide digits":        edit("1234.5", "１２３４．５\u3000", "2024-01-31", "２０２４／０１／３１"),
	} {
		t.Run(name, func(t *testing.T) {
			equal(t, mustRead(t, save(t, t.TempDir(), "a.csv", content), "FROM t"), cleanRows)
		})
	}
}

func TestColumnTypes(t *testing.T) {
	for _, c := range []struct{ values, want string }{
		{"007 7", "VARCHAR 007 7"},
		{"0 -5", "BIGINT 0 -5"},
		{"+4930123456 +4940", "VARCHAR +4930123456 +4940"},
		{"9223372036854775807 -9223372036854775808", "BIGINT 9223372036854775807 -9223372036854775808"},
		{"12345678901234567890 1", "VARCHAR 12345678901234567890 1"},
		{"1 2.5 1e3 NaN -Infinity .5", "DOUBLE 1.0 2.5 1000.0 NaN -Infinity 0.5"},
		{"1.234 5.678", "DOUBLE 1.234 5.678"},
		{"1,234,567 12", "BIGINT 1234567 12"},
		{"\u22121.5 2", "DOUBLE -1.5 2.0"},
		{"\u22121 2", "BIGINT -1 2"},
		{"(1,234.5) 2- 3", "DOUBLE -1234.5 -2.0 3.0"},
		{"(-1) 2", "VARCHAR (-1) 2"},
		{"-1- 2", "VARCHAR -1- 2"},
		{"1,5 2.5", "VARCHAR 1,5 2.5"},
		{"0x10 1_000", "VARCHAR 0x10 1_000"},
		{"192.168.100.200", "VARCHAR 192.168.100.200"},
		{"1.2.10 1.3.11", "VARCHAR 1.2.10 1.3.11"},
		{"555_123_456", "VARCHAR 555 123 456"},
		{"NA US", "VARCHAR NA US"},
		{"NA", "VARCHAR NA"},
		{"NA 1", "BIGINT NULL 1"},
		{"TRUE false", "BOOLEAN true false"},
		{"T F", "VARCHAR T F"},
		{"2024-01-02_03:04:05,123 1/31/2024_3:04:05.1234567", "TIMESTAMP 2024-01-02 03:04:05.123 2024-01-31 03:04:05.123456"},
		{"2024-02-30", "VARCHAR 2024-02-30"},
		{"01/01/2024 02/02/2024", "DATE 2024-01-01 2024-02-02"},
		{"2024-01-02 2024-01-02T03:04:05.5", "TIMESTAMP 2024-01-02 00:00:00 2024-01-02 03:04:05.5"},
		{"2024-01-02T03:04:05+02:00 2024-01-02T03:04:05Z", "TIMESTAMP WITH TIME ZONE 2024-01-02 01:04:05 2024-01-02 03:04:05"},
		{"1/31/2024_3:04_PM 2/1/2024_0:00:01.25", "TIMESTAMP 2024-01-31 15:04:00 2024-02-01 00:00:01.25"},
	} {
		t.Run(c.values, func(t *testing.T) {
			content := "v\n\"" + strings.NewReplacer(" ", "\"\n\"", "1_000", "1_000", "_", " ").Replace(c.values) + "\"\n"
			got := mustRead(t, save(t, t.TempDir(), "a.csv", content), "FROM t")
			equal(t, strings.ReplaceAll(got, "\n", " "), "v "+c.want)
		})
	}
}

func TestTheLastRowDecidesAType(t *testing.T) {
	content := "id,n,day\n" + strings.Repeat("1,1,01/02/2024\n", 50_000) + "007,1.5,01/13/2024\n"
	equal(t, mustRead(t, save(t, t.TempDir(), "a.csv", content), "SELECT min(id) id, sum(n) n, min(day) d FROM t"),
		"id VARCHAR|n DOUBLE|d DATE\n007|50001.5|2024-01-02")
}

func TestOptionsAndRefusals(t *testing.T) {
	latin, err := charmap.Windows1252.NewEncoder().String("a,b\nZoë,€\n")
	must(t, err)
	for _, c := range []struct{ name, content, options, want, wantErr string }{
		{name: "ambiguous date", content: "d\n01/02/2024\n", wantErr: `"01/02/2024" is ambiguous`},
		{name: "stated order", content: "d,t\n01/02/2024,3/4/2024 5:06\n", options: "dateFormat=MM/dd/yyyy", want: "d DATE|t TIMESTAMP\n2024-01-02|2024-03-04 05:06:00"},
		{name: "strptime", content: "d\n01/02/2024\n", options: "dateFormat=%d/%m/%Y", want: "d DATE\n2024-02-01"},
		{name: "compact date", content: "d,n\n20240102,7\n", options: "dateFormat=yyyyMMdd", want: "d DATE|n BIGINT\n2024-01-02|7"},
		{name: "timestamp format", content: "t\n02.01.2024T03h04\n", options: "timestampFormat=dd.MM.yyyy'T'HH'h'mm", want: "t TIMESTAMP\n2024-01-02 03:04:00"},
		{name: "against the format", content: "d\n01/13/2024\n", options: "dateFormat=dd/MM/yyyy", wantErr: `"01/13/2024" does not fit`},
		{name: "minutes for months", content: "d\nx\n", options: "dateFormat=dd/mm/yyyy", wantErr: "mm is the minute"},
		{name: "both orders", content: "d\n13/01/2024\n01/13/2024\n", wantErr: `"13/01/2024" is day-first but "01/13/2024" is month-first`},
		{name: "date as text", content: "d\n01/02/2024\n", options: "columns.D=string", want: "d VARCHAR\n01/02/2024"},
		{name: "ambiguous number", content: "a;b\nx;1.234\n", wantErr: `"1.234" could be a fraction or a number of thousands`},
		{name: "stated mark", content: "a;b\nx;1.234\n", options: "decimal=,", want: "a VARCHAR|b BIGINT\nx|1234"},
		{name: "mark from a neighbour", content: "a;b\n1,5;1.234\n", want: "a DOUBLE|b BIGINT\n1.5|1234"},
		{name: "a list beside a fraction", content: "a,b\n\"1,2\",1.5\n", want: "a VARCHAR|b DOUBLE\n1,2|1.5"},
		{name: "stated types", content: "a,b,c,d\n007,1.0,1.25,\"[1, 2]\"\n", options: "columns.a=Int columns.b=Long columns.c=Decimal(5,2) columns.d=Seq[Int]", want: "a INTEGER|b BIGINT|c DECIMAL(5,2)|d INTEGER[]\n7|1|1.25|[1, 2]"},
		{name: "no rounding", content: "a\n1.5\n", options: "columns.a=Int", wantErr: `cannot read "1.5" as INTEGER`},
		{name: "unknown column", content: "amount\n1\n", options: "columns.amuont=Int", wantErr: `did you mean "amount"?`},
		{name: "unknown type", content: "a\n1\n", options: "columns.a=int);select(1", wantErr: "unknown type"},
		{name: "not UTF-8", content: latin, wantErr: "line 2 is not UTF-8: state the encoding"},
		{name: "encoding", content: latin, options: "encoding=windows-1252", want: "a VARCHAR|b VARCHAR\nZoë|€"},
		{name: "no header", content: "1,x\n2,y\n", wantErr: "line 1 looks like data"},
		{name: "stated no header", content: "1,x\n2,y\n", options: "header=false", want: "_c0 BIGINT|_c1 VARCHAR\n1|x\n2|y"},
		{name: "years as names", content: "k,2023\nx,5\n", want: "k VARCHAR|2023 BIGINT\nx|5"},
		{name: "repeated names", content: "a,A,\"it's\"\n1,2,3\n", want: "a BIGINT|A_1 BIGINT|it's BIGINT\n1|2|3"},
		{name: "total", content: "id,n\n1,2\n2,3\nTotal,5\n,\n", wantErr: `delete the row "Total"`},
		{name: "total with gaps", content: "k,c,n\nx,y,2\nGrand total,,2\n", wantErr: "looks like a total"},
		{name: "total under names", content: "k,n\nx,2\ny,3\nTotal,5\n", wantErr: "looks like a total"},
		{name: "a company called Total", content: "k,n\nShell,2\nTotal,3\n", options: "columns.k=String", want: "k VARCHAR|n BIGINT\nShell|2\nTotal|3"},
		{name: "units", content: "k,w\n,kg\nx,1\ny,2\n", wantErr: `line 2 looks like units or a second header: delete it, or state the type of column "w"`},
		{name: "second header", content: "k,w,d\nKey,Weight,Day\nx,1,2024-01-31\ny,2,\n", wantErr: "line 2 looks like units"},
		{name: "narrow second header", content: "Who,What\nk,w\nx,1.5\ny,2\n", wantErr: "line 2 looks like units"},
		{name: "units kept", content: "k,w\n,kg\nx,1\ny,2\n", options: "columns.w=String", want: "k VARCHAR|w VARCHAR\nNULL|kg\nx|1\ny|2"},
		{name: "an odd code first", content: "k,c\nw,A1\nx,1\ny,2\n", want: "k VARCHAR|c VARCHAR\nw|A1\nx|1\ny|2"},
		{name: "date serial", content: "d\n45322\n", options: "columns.d=Date", wantErr: "count of days"},
		{name: "ragged", content: "a,b\n1,2\n3,4,5\n6,7,8\n", wantErr: "line 3 has 3 fields"},
		{name: "ragged text", content: "name,city\nann,rome\nbob,oslo,x\ncy,bern,5\n", wantErr: "line 3 has 3 fields"},
		{name: "truncated", content: "a,b,c\n1,2,3\n4,5", wantErr: "line 3 has 2 fields"},
		{name: "truncated in quotes", content: "a,b\n1,\"x", wantErr: "line 2: a quote"},
		{name: "one column with pipes", content: "tags\na|b\nc|d\n", want: "tags VARCHAR\na|b\nc|d"},
		{name: "a hash is data", content: "a,b\n#x,y\n'p,q'\n", want: "a VARCHAR|b VARCHAR\n#x|y\n'p|q'"},
		{name: "Spark's escape", content: "a,b\n\"say \\\"hi\\\", ok\",1\n", want: "a VARCHAR|b BIGINT\nsay \"hi\", ok|1"},
		{name: "null value", content: "a,b\n-,x\n1,-\n", options: "nullValue=-", want: "a BIGINT|b VARCHAR\nNULL|x\n1|NULL"},
		{name: "skip", content: "a,b,c\nx,y\n1,2\n", options: "skip=1", want: "x BIGINT|y BIGINT\n1|2"},
		{name: "header only", content: "a,b\n", want: "a VARCHAR|b VARCHAR"},
		{name: "empty", content: "", wantErr: "it is empty"},
	} {
		t.Run(c.name, func(t *testing.T) {
			source := Source{Path: save(t, t.TempDir(), "a.csv", c.content)}
			for option := range strings.FieldsSeq(c.options) {
				key, value, _ := strings.Cut(option, "=")
				must(t, source.Set(key, value))
			}
			got, err := read(t, source, "FROM t")
			if c.wantErr != "" {
				wantError(t, err, c.wantErr)
				return
			}
			must(t, err)
			equal(t, got, c.want)
		})
	}
}

func TestFilesOfAFolderAreMatchedByName(t *testing.T) {
	dir := t.TempDir()
	save(t, dir, "ds=1/a.csv", "id,ds,name\n1,stale,x\n")
	save(t, dir, "ds=2/a.csv", "Title\n\nNAME;id;extra\ny;02;z\n")
	save(t, dir, "ds=2/empty.csv", "")
	equal(t, mustRead(t, dir, "FROM t ORDER BY ds"), "id VARCHAR|name VARCHAR|extra VARCHAR|ds BIGINT\n1|x|NULL|1\n02|y|z|2")
}

func TestTruncatedGzip(t *testing.T) {
	for name, line := range map[string]string{"a.csv.gz": "n%d\n", "a.jsonl.gz": "{\"n\": %d}\n"} {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		for i := range 100_000 {
			fmt.Fprintf(w, line, i)
		}
		must(t, w.Close())
		mustRead(t, save(t, t.TempDir(), name, packed.String()), "SELECT count(*) FROM t")
		for _, size := range []int{packed.Len() * 9 / 10, packed.Len() - 4} {
			if got, err := read(t, Source{Path: save(t, t.TempDir(), name, packed.String()[:size])}, "SELECT count(*) FROM t"); err == nil {
				t.Errorf("%s cut to %d of %d bytes gave %s", name, size, packed.Len(), got)
			}
		}
	}
}

func FuzzLayoutAndProfile(f *testing.F) {
	f.Add(cleanCSV, "dd/MM/yyyy")
	f.Add("T\n\na;b\n1.234,5;\u22121\n", "%d %b %y")
	f.Fuzz(func(t *testing.T, content, pattern string) {
		layouts, err := newDateLayouts(pattern)
		if err != nil {
			return
		}
		head := findTable(content, csvLayout{delimiter: ';', header: true}, layouts, true)
		if len(head.records) == 0 || head.lacksHeader() || head.nameColumns() != nil {
			return
		}
		for i, name := range head.layout.names {
			if name == "" || slices.Contains(head.layout.names[:i], name) {
				t.Errorf("names %q", head.layout.names)
			}
		}
	})
}

func BenchmarkInspectCSV(b *testing.B) {
	const row = "2019-03-23 20:21:09,2019-03-23 20:27:24,1,1.6,7.0,2.15,12.95,yellow,Lenox Hill West\n"
	content := "a,b,c,d,e,f,g,h,i\n" + strings.Repeat(row, 500_000)
	source := Source{Path: save(b, b.TempDir(), "a.csv", content)}
	b.SetBytes(int64(len(content)))
	for b.Loop() {
		_, err := source.Relation(b.Context(), session(b))
		must(b, err)
	}
}
