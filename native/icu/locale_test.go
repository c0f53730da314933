package icu

import "testing"

func TestLocaleTransforms(t *testing.T) {
	for _, c := range []struct {
		transform func(string) (string, bool)
		tag, want string
		ok        bool
	}{
		{Canonicalize, "IW-latn-dd-u-nu-latn-ca-roc", "he-Latn-DE-u-ca-roc-nu-latn", true},
		{Canonicalize, "sh", "sr-Latn", true},
		{Canonicalize, "", "", false},
		{Canonicalize, "en-\xff", "en-\xff", false},
		{Maximize, "zh-TW", "zh-Hant-TW", true},
		{Minimize, "en-Latn-US-u-hc-h23", "en-u-hc-h23", true},
	} {
		if got, ok := c.transform(c.tag); got != c.want || ok != c.ok {
			t.Errorf("%q: got %q, %v; want %q, %v", c.tag, got, ok, c.want, c.ok)
		}
	}
}

func TestDirection(t *testing.T) {
	for tag, want := range map[string]string{"ar": "rtl", "en": "ltr", "az-Arab": "rtl", "?": ""} {
		if got := Direction(tag); got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
}
