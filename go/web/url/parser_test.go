package url

import (
	"math/rand/v2"
	"testing"
)

func TestParse(t *testing.T) {
	for _, c := range []struct{ input, base, want string }{
		{" HTTP://a:@Host:080\\x/./y/%2e%2E/z\t?'#`", "", "http://a@host/x/z?%27#%60"},
		{"http://0x7f.1/", "", "http://127.0.0.1/"},
		{"http://1.2.3.256/", "", ""},
		{"http://[0:0::ffff:1.2.3.4]", "", "http://[::ffff:102:304]/"},
		{"http://faß.example", "", "http://xn--fa-hia.example/"},
		{"http://a%2Fb/", "", ""},
		{"file://localhost/C|/../x", "", "file:///C:/x"},
		{"/x", "file:///C:/y", "file:///C:/x"},
		{"app:/..//x", "", "app:/.//x"},
		{"data:a #b", "", "data:a%20#b"},
		{"#b", "data:a?q", "data:a?q#b"},
		{"x", "data:a", ""},
		{"http:x", "http://h/a/b?q", "http://h/a/x"},
	} {
		var u record
		var base *record
		if c.base != "" {
			base = new(record)
			base.parse(c.base, nil)
		}
		got := ""
		if u.parse(c.input, base) {
			got = u.String()
		}
		if got != c.want {
			t.Errorf("%q against %q is %q, want %q", c.input, c.base, got, c.want)
		}
	}
}

// A URL object keeps only its serialization, so that must say all that the record did.
func TestSerializationLosesNothing(t *testing.T) {
	pieces := []string{"/", "//", `\`, ".", "..", "%2e", "a", "B", "é", ":", ":80", "@", "?", "#", " ", "[::1]", "C|", "1", "%"}
	schemes := []string{"http:", "file:", "app:", "wss://h", "app://h"}
	attributes := []string{"protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash"}
	random := rand.New(rand.NewPCG(1, 2))
	text := func() (s string) {
		for range random.IntN(7) {
			s += pieces[random.IntN(len(pieces))]
		}
		return s
	}
	for range 20000 {
		var u, again, split record
		input := schemes[random.IntN(len(schemes))] + text()
		if !u.parse(input, nil) {
			continue
		}
		if !again.parse(u.String(), nil) || again != u {
			t.Fatalf("%q is %+v, but its serialization is %+v", input, u, again)
		}
		attribute, value := attributes[random.IntN(len(attributes))], text()
		u.set(attribute, value)
		if split.split(u.String()); split != u {
			t.Fatalf("%q with the %s %q is %+v, but splits as %+v", input, attribute, value, u, split)
		}
	}
}
