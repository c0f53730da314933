package cldr

import "testing"

func TestResolve(t *testing.T) {
	for tag, want := range map[string]string{
		"en-US": "en", "en-GB-u-hc-h12": "en-GB", "zh-TW": "zh-Hant", "zh-HK": "zh-Hant-HK", "zh-CN": "zh-Hans",
		"sr-ME": "sr-Latn-ME", "sr-RS": "sr-Cyrl", "de-ZZ": "de", "tlh": Root, "": Root,
	} {
		if got := Resolve(tag); got != want {
			t.Errorf("Resolve(%q) = %q, want %q", tag, got, want)
		}
	}
	if !Available("de-DE") || Available("de-ZZ") || Available(Root) {
		t.Error("de-DE is available; de-ZZ and the root are not")
	}
}
