package escape

import (
	"encoding/json"
	"testing"
)

func TestJSONReadsBack(t *testing.T) {
	text := "é\u2028👍"
	for b := range rune(128) {
		text += string(b)
	}
	var got string
	if err := json.Unmarshal(AppendJSON(nil, text), &got); err != nil || got != text {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTerminal(t *testing.T) {
	const text = "é\n\t\x1b\x00\u202e\u200d\xff"
	if got, want := Line(text), `é\n\t\x1b\x00\u202e`+"\u200d\ufffd"; got != want {
		t.Errorf("Line: got %q, want %q", got, want)
	}
	if got, want := Message(text), "é\n\t"+`\x1b\x00\u202e\u200d`+"\ufffd"; got != want {
		t.Errorf("Message: got %q, want %q", got, want)
	}
}
