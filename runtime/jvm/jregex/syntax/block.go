package syntax

import "strings"

// blocks holds the Unicode blocks in common use; Go has no table of them.
var blocks = map[string]Range{
	"Basic Latin":                           {0x0000, 0x007F},
	"Latin-1 Supplement":                    {0x0080, 0x00FF},
	"Latin Extended-A":                      {0x0100, 0x017F},
	"Latin Extended-B":                      {0x0180, 0x024F},
	"IPA Extensions":                        {0x0250, 0x02AF},
	"Spacing Modifier Letters":              {0x02B0, 0x02FF},
	"Combining Diacritical Marks":           {0x0300, 0x036F},
	"Greek":                                 {0x0370, 0x03FF},
	"Cyrillic":                              {0x0400, 0x04FF},
	"Armenian":                              {0x0530, 0x058F},
	"Hebrew":                                {0x0590, 0x05FF},
	"Arabic":                                {0x0600, 0x06FF},
	"Devanagari":                            {0x0900, 0x097F},
	"Bengali":                               {0x0980, 0x09FF},
	"Tamil":                                 {0x0B80, 0x0BFF},
	"Thai":                                  {0x0E00, 0x0E7F},
	"Georgian":                              {0x10A0, 0x10FF},
	"Hangul Jamo":                           {0x1100, 0x11FF},
	"Latin Extended Additional":             {0x1E00, 0x1EFF},
	"Greek Extended":                        {0x1F00, 0x1FFF},
	"General Punctuation":                   {0x2000, 0x206F},
	"Currency Symbols":                      {0x20A0, 0x20CF},
	"Arrows":                                {0x2190, 0x21FF},
	"Mathematical Operators":                {0x2200, 0x22FF},
	"Box Drawing":                           {0x2500, 0x257F},
	"Geometric Shapes":                      {0x25A0, 0x25FF},
	"Miscellaneous Symbols":                 {0x2600, 0x26FF},
	"Dingbats":                              {0x2700, 0x27BF},
	"CJK Symbols and Punctuation":           {0x3000, 0x303F},
	"Hiragana":                              {0x3040, 0x309F},
	"Katakana":                              {0x30A0, 0x30FF},
	"Hangul Compatibility Jamo":             {0x3130, 0x318F},
	"CJK Unified Ideographs Extension A":    {0x3400, 0x4DBF},
	"CJK Unified Ideographs":                {0x4E00, 0x9FFF},
	"Hangul Syllables":                      {0xAC00, 0xD7AF},
	"High Surrogates":                       {0xD800, 0xDB7F},
	"Low Surrogates":                        {0xDC00, 0xDFFF},
	"Private Use Area":                      {0xE000, 0xF8FF},
	"CJK Compatibility Ideographs":          {0xF900, 0xFAFF},
	"Variation Selectors":                   {0xFE00, 0xFE0F},
	"Halfwidth and Fullwidth Forms":         {0xFF00, 0xFFEF},
	"Specials":                              {0xFFF0, 0xFFFF},
	"Miscellaneous Symbols and Pictographs": {0x1F300, 0x1F5FF},
	"Emoticons":                             {0x1F600, 0x1F64F},
	"Transport and Map Symbols":             {0x1F680, 0x1F6FF},
	"Supplemental Symbols and Pictographs":  {0x1F900, 0x1F9FF},
}

var asConstant = strings.NewReplacer(" ", "_", "-", "_")

// block returns a block by any of Java's three spellings of its name.
func block(name string) Set {
	for known, r := range blocks {
		for _, spelling := range []string{known, strings.ReplaceAll(known, " ", ""), asConstant.Replace(known)} {
			if strings.EqualFold(name, spelling) {
				return Set{r}
			}
		}
	}
	return nil
}
