package jnet

import (
	"testing"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Each method's answers are checked against the JVM's by the conformance cases.

func TestNoAllocation(t *testing.T) {
	var mem udf.Arena
	if n := testing.AllocsPerRun(100, func() {
		mem.Reset()
		url, _ := ParseURL("https://me@example.com:8443/a%20b?q=1#top")
		uri, _ := ParseURI("https://192.0.2.1/a%C3%A9?q=1#top")
		_, badURL := ParseURL("example.com")
		_, badURI := ParseURI("http://example.com/a b")
		form, _ := Decode(&mem, Encode(&mem, "é &", jvm.UTF8), jvm.UTF8)
		if url.Host != "example.com" || url.Port != 8443 || Unescape(&mem, uri.Path, false).V != "/aé" || badURL == nil || badURI == nil || form != "é &" {
			t.Fatal("wrong result")
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzText(f *testing.F) {
	for _, s := range []string{"http://u@[::1]:80/a?b#c", "mailto:a?b", "//a.b./%41", "file:////x", "%+5é"} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if url, err := ParseURL(s); err == nil {
			url.Text(nil)
		}
		if uri, err := ParseURI(s); err == nil {
			Unescape(nil, udf.Some(uri.SchemeSpecificPart), true)
			Unescape(nil, uri.Authority, true)
		}
		_, _ = Decode(nil, s, jvm.UTF8)
		if back, err := Decode(nil, Encode(nil, s, jvm.UTF8), jvm.UTF8); utf8.ValidString(s) && (err != nil || back != s) {
			t.Fatalf("%q came back as %q, %v", s, back, err)
		}
	})
}

const sample = "https://shop.example.com/orders/48213?id=77&utm_source=mail"

func BenchmarkURL(b *testing.B) {
	for b.Loop() {
		_, _ = ParseURL(sample)
	}
}

func BenchmarkURI(b *testing.B) {
	for b.Loop() {
		_, _ = ParseURI(sample)
	}
}
