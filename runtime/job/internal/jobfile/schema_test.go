package jobfile

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tidwall/gjson"
)

const schemaPath = "../../../../docs/job.schema.json"

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSchemaAndDocsHaveEveryKey(t *testing.T) {
	schema := readText(t, schemaPath)
	docs := readText(t, "../../../../docs/jobs.md") + readText(t, "../../../../docs/redis.md")
	for path, object := range map[string]reflect.Type{
		"":                    reflect.TypeFor[Job](),
		"definitions.source.": reflect.TypeFor[Source](),
		"definitions.checks.": reflect.TypeFor[Checks](),
		"definitions.sink.":   reflect.TypeFor[Sink](),
		"definitions.tls.":    reflect.TypeFor[TLS](),
	} {
		got, want := slices.Sorted(maps.Keys(gjson.Get(schema, path+"properties").Map())), slices.Sorted(slices.Values(keysOf(object)))
		if !slices.Equal(got, want) {
			t.Errorf("the schema gives %s the keys %q, want %q", object, got, want)
		}
		for _, key := range want {
			if !strings.Contains(docs, "`"+key+"`") {
				t.Errorf("the docs do not mention %q", key)
			}
		}
	}
	for key, want := range map[string][]string{"type": sinkTypes, "layout": layouts, "mode": modes} {
		var got []string
		for _, choice := range gjson.Get(schema, "definitions.sink.properties."+key+".enum").Array() {
			got = append(got, choice.Str)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the schema gives %q the values %q, want %q", key, got, want)
		}
	}
}

func TestSchemaAgreesWithLoad(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	valid := map[string]bool{
		`{"name": "j", "sparkSql": ["a"], "checks": {"maxNullShare": 1}}`:       true,
		`{"name": "j", "sql": "a", "sources": {"a": {"path": "p", "skip": 1}}}`: true,
		`{"name": "j"}`: false,
		`{"name": "j", "sql": "a", "sqlFile": "b"}`:                              false,
		`{"name": "j", "sql": "a", "params": {"a": []}}`:                         false,
		`{"name": "j", "sql": "a", "checks": {"maxNullShare": {"a": 2}}}`:        false,
		`{"name": "j", "sql": "a", "sink": {"type": "redis", "url": "u"}}`:       false,
		`{"name": "j", "sql": "a", "sink": {"type": "csv", "partitionBy": "a"}}`: false,
	}
	examples, _ := filepath.Glob("../../../../examples/features/*.json")
	if len(examples) == 0 {
		t.Fatal("found no examples")
	}
	for _, path := range examples {
		valid[readText(t, path)] = true
	}
	for text, want := range valid {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		_, loadErr := Load(save(t, t.TempDir(), "job.json", text))
		if schemaErr := schema.Validate(value); (schemaErr == nil) != want || (loadErr == nil) != want {
			t.Errorf("%s\nschema: %v\nLoad: %v", text, schemaErr, loadErr)
		}
	}
}
