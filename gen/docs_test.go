package gen_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen/gentest"
)

func readPage(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// captures returns the first group of each match.
func captures(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// blocks returns a page's code blocks in a language, of which there must be one.
func blocks(t *testing.T, page, language string) []string {
	t.Helper()
	found := captures("(?s)```"+language+"\n(.*?)```", readPage(t, page))
	if len(found) == 0 {
		t.Fatalf("%s has no %s block", page, language)
	}
	return found
}

func TestConfigsInDocsWork(t *testing.T) {
	for _, page := range []string{"../docs/config.md", "../docs/go-udfs.md", "../docs/scala.md"} {
		for _, config := range blocks(t, page, "jsonc?") {
			gentest.New(t, config).Go("test", "./generated")
		}
	}
}

func TestReadmeQuotesTheRepository(t *testing.T) {
	const readme = "../README.md"
	for language, source := range map[string]string{"json": "../udfs.json", "go": "../generated/plus_udf.go"} {
		if excerpt := strings.TrimSpace(blocks(t, readme, language)[0]); !strings.Contains(readPage(t, source), excerpt) {
			t.Errorf("%s does not hold the README's\n%s", source, excerpt)
		}
	}
	// The adoption tests run the manual's copy.
	if start := blocks(t, "../docs/generator.md", "sh")[0]; !slices.Contains(blocks(t, readme, "sh"), start) {
		t.Errorf("the README does not start a job as the manual does:\n%s", start)
	}
}

func TestPagesPointAtWhatExists(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	targets := captures(`(?m)^([a-z-]+):`, readPage(t, "../Makefile"))
	code := regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	for _, page := range append(pages, "../README.md", "../CHANGELOG.md", "../examples/README.md") {
		text := readPage(t, page)
		for _, target := range captures("(?m)(?:^|`)make ([a-z-]+)(?:`|$| +#)", text) {
			if !slices.Contains(targets, target) {
				t.Errorf("%s: the Makefile has no target %s", page, target)
			}
		}
		for _, path := range captures(`go (?:run|test|doc)(?: -all)? (\./(?:bench|cmd|examples|gen|runtime)\b[\w/]*)`, text) {
			if _, err := os.Stat(filepath.Join("..", path)); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
		for _, link := range captures(`\]\(([^):]+)\)`, code.ReplaceAllString(text, "")) {
			checkLink(t, page, link)
		}
	}
}

func checkLink(t *testing.T, page, link string) {
	t.Helper()
	file, anchor, _ := strings.Cut(link, "#")
	target := page
	if file != "" {
		target = filepath.Join(filepath.Dir(page), file)
	}
	if _, err := os.Stat(target); err != nil {
		t.Errorf("%s links to %s, which does not exist", page, link)
	} else if anchor != "" && !slices.Contains(anchors(readPage(t, target)), anchor) {
		t.Errorf("%s links to %s, which has no such heading", page, link)
	}
}

var punctuation = regexp.MustCompile(`[^\w -]`)

// anchors returns the names that GitHub gives to a page's headings.
func anchors(text string) []string {
	names := captures(`(?m)^#+ (.*)$`, text)
	for i, heading := range names {
		names[i] = strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
	}
	return names
}
