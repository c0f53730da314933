package langtag

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestCanonicalSyntax(t *testing.T) {
	for text, want := range map[string]string{
		"EN-latn-us":                        "en-Latn-US",
		"sl-rozaj-1994":                     "sl-1994-rozaj",
		"de-z-zz-u-nu-thai-kn-nu-latn-a-aa": "de-a-aa-u-kn-nu-thai-z-zz",
		"en-u-foo-bar-foo-ca-roc":           "en-u-bar-foo-ca-roc",
		"en-t-JA-Kana-JP-m0-din-d0-ascii":   "en-t-ja-kana-jp-d0-ascii-m0-din",
		"abcdefgh-419-x-U-a":                "abcdefgh-419-x-u-a",
	} {
		if tag, err := Parse(text); err != nil || tag.String() != want {
			t.Errorf("%s: got %s, %v; want %s", text, tag, err, want)
		}
	}
}

func TestMalformedTags(t *testing.T) {
	for _, text := range []string{
		"", "e", "root", "en_US", "en-", "-en", "en--US", "x-private", "zh-yue", "\u212ao", "en-US-US", "de-1996-1996",
		"en-u", "en-u-c0", "en-a-aa-a-bb", "en-t-m0", "en-t-de-1996-1996", "en-x", "en-x-abcdefghi", "en\x00",
	} {
		if tag, err := Parse(text); err == nil {
			t.Errorf("%q parsed as %s", text, tag)
		}
	}
}

func TestPrintedTagsParseToThemselves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	subtags := strings.Split("en,Latn,US,419,1996,posix,u,t,x,a,ca,m0,roc,TRUE,,é", ",")
	parsed := 0
	for range 20000 {
		text := "de"
		for range random.IntN(7) {
			text += "-" + subtags[random.IntN(len(subtags))]
		}
		tag, err := Parse(text)
		if err != nil {
			continue
		}
		parsed++
		if again, err := Parse(tag.String()); err != nil || again.String() != tag.String() {
			t.Fatalf("%s printed as %s, then as %s (%v)", text, tag, again, err)
		}
	}
	if parsed < 2000 {
		t.Errorf("only %d tags parsed", parsed)
	}
}
