package url

import "strings"

// A byteSet is one bit of the entries of byteSets.
type byteSet uint16

// The percent-encode sets of https://url.spec.whatwg.org/#percent-encoded-bytes, and the bytes that
// the parser looks out for.
const (
	controlSet byteSet = 1 << iota
	fragmentSet
	querySet
	specialQuerySet
	pathSet
	userinfoSet
	formSet
	notPlainInPath
	forbiddenInHost
	forbiddenInDomain
	notPlainInDomain
)

var byteSets = func() (sets [256]byteSet) {
	const (
		query    = ` "#<>`
		path     = query + "?^`{}"
		userinfo = path + `/:;=@[\]|`
		host     = "\x00\t\n\r #/:<>?@[\\]^|"
	)
	for c := range sets {
		if c < ' ' || c > '~' {
			sets[c] = ^forbiddenInHost
		}
	}
	add := func(set byteSet, members string) {
		for _, c := range members {
			sets[c] |= set
		}
	}
	add(fragmentSet, " \"<>`")
	add(querySet, query)
	add(specialQuerySet, query+"'")
	add(pathSet, path)
	add(userinfoSet, userinfo)
	add(formSet, userinfo+"$%&+,!'()~")
	add(notPlainInPath, path+`\|.%`)
	add(forbiddenInHost, host)
	add(forbiddenInDomain, host+"%")
	add(notPlainInDomain, host+"%ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	return sets
}()

func (set byteSet) occursIn(s string) bool {
	var seen byteSet
	for i := range len(s) {
		seen |= byteSets[s[i]]
	}
	return seen&set != 0
}

func percentEncode(s string, set byteSet) string {
	if !set.occursIn(s) {
		return s
	}
	return string(appendEncoded(make([]byte, 0, 128), s, set))
}

func appendEncoded(b []byte, s string, set byteSet) []byte {
	const digits = "0123456789ABCDEF"
	for i := range len(s) {
		switch c := s[i]; {
		case byteSets[c]&set == 0:
			b = append(b, c)
		case c == ' ' && set == formSet:
			b = append(b, '+')
		default:
			b = append(b, '%', digits[c>>4], digits[c&15])
		}
	}
	return b
}

// percentDecode returns bytes that need not be UTF-8.
func percentDecode(s string) string {
	if strings.IndexByte(s, '%') < 0 {
		return s
	}
	b := make([]byte, 0, 128)
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == '%' && i+2 < len(s) && hexValue(s[i+1]) < 16 && hexValue(s[i+2]) < 16 {
			c = hexValue(s[i+1])<<4 | hexValue(s[i+2])
			i += 2
		}
		b = append(b, c)
	}
	return string(b)
}

// hexValue returns 16 for what is not a hexadecimal digit.
func hexValue(c byte) byte {
	switch {
	case isDigit(c):
		return c - '0'
	case 'a' <= c|0x20 && c|0x20 <= 'f':
		return c | 0x20 - 'a' + 10
	}
	return 16
}
