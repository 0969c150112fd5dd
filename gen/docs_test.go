package gen_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/udfgen/udfgen/gen/gentest"
)

func TestConfigsInDocsWork(t *testing.T) {
	block := regexp.MustCompile("(?s)```jsonc?\n(.*?)```")
	for _, page := range []string{"../docs/config.md", "../docs/go-udfs.md", "../docs/scala.md"} {
		text, err := os.ReadFile(page)
		configs := block.FindAllStringSubmatch(string(text), -1)
		if len(configs) == 0 {
			t.Fatalf("%s has no config; error %v", page, err)
		}
		for _, config := range configs {
			gentest.New(t, config[1]).Go("test", "./generated")
		}
	}
}
