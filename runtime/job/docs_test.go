//go:build unix

package job

import (
	"os"
	"os/exec"
	"regexp"
	"testing"
)

func TestConsoleBlocksShowTheRealOutput(t *testing.T) {
	block := regexp.MustCompile("(?s)```console\n\\$ (?:go run ./cmd/)?udfjob ([^\n]*)\n(.*?)```")
	for _, page := range []string{"../../README.md", "../../docs/job-binary.md"} {
		text, err := os.ReadFile(page)
		shown := block.FindAllStringSubmatch(string(text), -1)
		if len(shown) == 0 {
			t.Fatalf("%s shows no command; error %v", page, err)
		}
		for _, s := range shown {
			got, err := exec.CommandContext(t.Context(), "sh", "-c", "job "+s[1]).CombinedOutput()
			if err != nil || string(got) != s[2] {
				t.Errorf("%s: udfjob %s: error %v, output\n%s\nbut the page shows\n%s", page, s[1], err, got, s[2])
			}
		}
	}
}
