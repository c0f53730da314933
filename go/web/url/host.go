package url

import (
	"encoding/binary"
	"fmt"
	"net/netip"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

// maxInternationalLength bounds a domain that needs Punycode, whose cost is quadratic. DNS allows 253 bytes.
const maxInternationalLength = 1 << 14

// domains has the flags of https://url.spec.whatwg.org/#concept-domain-to-ascii, when it is not strict.
var domains = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.Transitional(false), idna.CheckHyphens(false), idna.StrictDomainName(false))

// parseHost is https://url.spec.whatwg.org/#concept-host-parser, and the serializer. The input is not empty.
func parseHost(s string, special bool) (string, bool) {
	if s[0] == '[' {
		return parseIPv6(s)
	}
	if !special {
		return percentEncode(s, controlSet), !forbiddenInHost.occursIn(s)
	}
	if notPlainInDomain.occursIn(s) || strings.Contains(s, "xn--") {
		if s = domainToASCII(percentDecode(s)); s == "" {
			return "", false
		}
	}
	if endsInNumber(s) {
		return parseIPv4(s)
	}
	return s, true
}

// domainToASCII returns "" for a failure.
func domainToASCII(domain string) string {
	ascii := strings.ToLower(domain)
	if controlSet.occursIn(domain) || strings.Contains(ascii, "xn--") {
		if len(domain) > maxInternationalLength || !utf8.ValidString(domain) {
			return ""
		}
		var err error
		if ascii, err = domains.ToASCII(domain); err != nil {
			return ""
		}
	}
	if forbiddenInDomain.occursIn(ascii) {
		return ""
	}
	return ascii
}

// domainToUnicode takes a parsed host. A label that is not valid stays as it is.
func domainToUnicode(host string) string {
	if unicode, err := domains.ToUnicode(host); err == nil {
		return unicode
	}
	return host
}

func endsInNumber(domain string) bool {
	domain = strings.TrimSuffix(domain, ".")
	last := domain[strings.LastIndexByte(domain, '.')+1:]
	if last == "" || !isDigit(last[0]) {
		return false
	}
	_, isNumber := parseIPv4Number(last)
	return isNumber || leadingDigits(last) == last
}

// parseIPv4Number stops counting at a number too large for any address.
func parseIPv4Number(s string) (number uint64, ok bool) {
	if s == "" {
		return 0, false
	}
	radix := uint64(10)
	if digits, found := strings.CutPrefix(s, "0x"); found {
		s, radix = digits, 16
	} else if s[0] == '0' {
		radix = 8
	}
	for i := range len(s) {
		digit := uint64(hexValue(s[i]))
		if digit >= radix {
			return 0, false
		}
		number = min(number*radix+digit, 1<<32)
	}
	return number, true
}

// parseIPv4 is https://url.spec.whatwg.org/#concept-ipv4-parser.
func parseIPv4(s string) (string, bool) {
	s = strings.TrimSuffix(s, ".")
	var address uint64
	for bitsLeft := 32; bitsLeft > 0; bitsLeft -= 8 {
		part, rest, more := cut(s, '.')
		number, ok := parseIPv4Number(part)
		if !ok || more && number > 255 || number >= 1<<bitsLeft {
			break
		}
		if !more {
			address |= number
			return netip.AddrFrom4([4]byte{byte(address >> 24), byte(address >> 16), byte(address >> 8), byte(address)}).String(), true
		}
		address |= number << (bitsLeft - 8)
		s = rest
	}
	return "", false
}

// parseIPv6 takes an address in brackets. Go's grammar is the standard's, but for zones.
func parseIPv6(s string) (string, bool) {
	text, closed := strings.CutSuffix(s[1:], "]")
	address, err := netip.ParseAddr(text)
	if !closed || err != nil || !address.Is6() || address.Zone() != "" {
		return "", false
	}
	if address.Is4In6() { // which Go would write with dots
		bytes := address.As4()
		return fmt.Sprintf("[::ffff:%x:%x]", binary.BigEndian.Uint16(bytes[:2]), binary.BigEndian.Uint16(bytes[2:])), true
	}
	return "[" + address.String() + "]", true
}
