package url

import (
	"strconv"
	"strings"
)

// parse is https://url.spec.whatwg.org/#concept-basic-url-parser, into a zero record. Where the
// standard has a state for each character, this cuts off a whole component at a time.
func (u *record) parse(input string, base *record) bool {
	for input != "" && input[0] <= ' ' {
		input = input[1:]
	}
	for input != "" && input[len(input)-1] <= ' ' {
		input = input[:len(input)-1]
	}
	input, fragment, hasFragment := cut(removeTabsAndNewlines(input), '#')
	input, query, hasQuery := cut(input, '?')

	scheme, rest, hasScheme := cutScheme(input)
	if !hasScheme {
		if base == nil || base.opaquePath && (input != "" || hasQuery || !hasFragment) {
			return false
		}
		scheme, rest = base.scheme, input
	}
	u.setScheme(scheme)
	if base != nil && (base.scheme != scheme || hasScheme && !u.special) {
		base = nil
	}

	switch {
	case base != nil && rest == "":
		*u = *base
	case scheme == "file":
		if !u.parseFile(rest, base) {
			return false
		}
	case u.special && base == nil, len(rest) >= 2 && u.isSlash(rest[0]) && u.isSlash(rest[1]):
		if !u.parseAuthorityAndPath(rest) {
			return false
		}
	case base != nil:
		u.username, u.password, u.host, u.hasHost, u.port = base.username, base.password, base.host, base.hasHost, base.port
		u.parseRelativePath(rest, base.path)
	case strings.HasPrefix(rest, "/"):
		u.parsePath(rest)
	default:
		u.parseOpaquePath(rest, hasQuery || hasFragment)
	}

	if hasQuery {
		u.setQuery(query)
	}
	u.fragment, u.hasFragment = percentEncode(fragment, fragmentSet), hasFragment
	return true
}

func removeTabsAndNewlines(s string) string {
	if strings.IndexByte(s, '\n') < 0 && strings.IndexByte(s, '\t') < 0 && strings.IndexByte(s, '\r') < 0 {
		return s
	}
	return strings.Map(func(c rune) rune {
		if c == '\t' || c == '\n' || c == '\r' {
			return -1
		}
		return c
	}, s)
}

func isAlpha(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func (u *record) isSlash(c byte) bool { return c == '/' || c == '\\' && u.special }

// indexSlash returns the index of the first slash, or the length.
func (u *record) indexSlash(s string) int {
	for i := range len(s) {
		if u.isSlash(s[i]) {
			return i
		}
	}
	return len(s)
}

func cutScheme(s string) (scheme, rest string, found bool) {
	for i := range len(s) {
		switch c := s[i]; {
		case isAlpha(c):
		case i == 0:
			return "", "", false
		case c == ':':
			return strings.ToLower(s[:i]), s[i+1:], true
		case !isDigit(c) && c != '+' && c != '-' && c != '.':
			return "", "", false
		}
	}
	return "", "", false
}

// parseAuthorityAndPath takes what follows the scheme, slashes included.
func (u *record) parseAuthorityAndPath(s string) bool {
	if u.special {
		for s != "" && u.isSlash(s[0]) {
			s = s[1:]
		}
	} else {
		s = s[2:]
	}
	end := u.indexSlash(s)
	authority := s[:end]
	at := strings.LastIndexByte(authority, '@')
	if at >= 0 {
		username, password, _ := cut(authority[:at], ':')
		u.username, u.password = percentEncode(username, userinfoSet), percentEncode(password, userinfoSet)
	}
	host, port, hasPort := cutPort(authority[at+1:])
	if host == "" && (u.special || hasPort || at >= 0) || !u.setHost(host) || !u.setPort(port) {
		return false
	}
	u.parsePath(s[end:])
	return true
}

func (u *record) setHost(s string) bool {
	host, ok := "", true
	if s != "" {
		host, ok = parseHost(s, u.special)
	}
	if !ok {
		return false
	}
	if host == "localhost" && u.scheme == "file" {
		host = ""
	}
	u.host, u.hasHost = host, true
	return true
}

func (u *record) setPort(digits string) bool {
	number := 0
	for i := range len(digits) {
		number = number*10 + int(digits[i]-'0')
		if !isDigit(digits[i]) || number > 65535 {
			return false
		}
	}
	if len(digits) > 1 && digits[0] == '0' {
		digits = strconv.Itoa(number)
	}
	if standard, _ := specialScheme(u.scheme); digits == standard {
		digits = ""
	}
	u.port = digits
	return true
}

func (u *record) setQuery(query string) {
	set := querySet
	if u.special {
		set = specialQuerySet
	}
	u.query, u.hasQuery = percentEncode(query, set), true
}

// parseFile takes what follows "file:". The base is nil, or a file URL.
func (u *record) parseFile(s string, base *record) bool {
	u.hasHost = true
	if len(s) >= 2 && u.isSlash(s[0]) && u.isSlash(s[1]) {
		s = s[2:]
		if host := s[:u.indexSlash(s)]; !isDriveLetter(host) {
			if !u.setHost(host) {
				return false
			}
			s = s[len(host):]
		}
		u.parsePath(s)
		return true
	}
	if base == nil {
		u.parsePath(s)
		return true
	}
	u.host = base.host
	absolute := u.isSlash(s[0])
	if absolute {
		s = s[1:]
	}
	switch {
	case isDriveLetter(s[:u.indexSlash(s)]):
		u.appendSegments("", s)
	case absolute:
		u.appendSegments(driveOf(base.path), s)
	default:
		u.appendSegments(base.path[:u.parentLength(base.path)], s)
	}
	return true
}

func isDriveLetter(s string) bool {
	return len(s) == 2 && isAlpha(s[0]) && (s[1] == ':' || s[1] == '|')
}

// driveOf returns the first segment of a path, with its slash, if that is a normalized drive letter.
func driveOf(path string) string {
	if len(path) >= 3 && isAlpha(path[1]) && path[2] == ':' && (len(path) == 3 || path[3] == '/') {
		return path[:3]
	}
	return ""
}

// parentLength is the length of a path after https://url.spec.whatwg.org/#shorten-a-urls-path.
func (u *record) parentLength(path string) int {
	if u.scheme == "file" && driveOf(path) == path {
		return len(path)
	}
	return max(strings.LastIndexByte(path, '/'), 0)
}

func (u *record) parseRelativePath(s, basePath string) {
	if u.isSlash(s[0]) {
		u.parsePath(s)
	} else {
		u.appendSegments(basePath[:u.parentLength(basePath)], s)
	}
}

// parsePath is https://url.spec.whatwg.org/#path-start-state.
func (u *record) parsePath(s string) {
	switch {
	case s == "" && !u.special:
		u.path = ""
	case s == "":
		u.path = "/"
	case s[0] == '/' && isNormalPath(s):
		u.path = s
	case u.isSlash(s[0]):
		u.appendSegments("", s[1:])
	default:
		u.appendSegments("", s)
	}
}

// isNormalPath reports whether parsing certainly leaves a path, which starts with a slash, as it is.
func isNormalPath(path string) bool {
	for i := 1; i < len(path); i++ {
		if c := path[i]; byteSets[c]&notPlainInPath != 0 && (c != '.' && c != '%' || path[i-1] == '/') {
			return false
		}
	}
	return true
}

// appendSegments is https://url.spec.whatwg.org/#path-state.
func (u *record) appendSegments(parent, s string) {
	path := append(make([]byte, 0, 128), parent...)
	for {
		end := u.indexSlash(s)
		segment, last := s[:end], end == len(s)
		dots := countDots(segment)
		if dots == 2 && (u.scheme != "file" || len(path) != 3 || driveOf(string(path)) == "") {
			for len(path) > 0 && path[len(path)-1] != '/' {
				path = path[:len(path)-1]
			}
			path = path[:max(len(path)-1, 0)]
		}
		switch {
		case dots == 0 && len(path) == 0 && u.scheme == "file" && isDriveLetter(segment):
			path = append(path, '/', segment[0], ':')
		case dots == 0:
			path = appendEncoded(append(path, '/'), segment, pathSet)
		case last:
			path = append(path, '/')
		}
		if last {
			u.path = string(path)
			return
		}
		s = s[end+1:]
	}
}

// countDots returns 1 for a single-dot segment, 2 for a double-dot segment, and 0 for any other.
func countDots(segment string) int {
	dots := 0
	for ; segment != ""; dots++ {
		switch {
		case dots == 2:
			return 0
		case segment[0] == '.':
			segment = segment[1:]
		case len(segment) >= 3 && strings.EqualFold(segment[:3], "%2e"):
			segment = segment[3:]
		default:
			return 0
		}
	}
	return dots
}

// parseOpaquePath is https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state.
func (u *record) parseOpaquePath(s string, moreFollows bool) {
	u.path, u.opaquePath = percentEncode(s, controlSet), true
	if trimmed, found := strings.CutSuffix(u.path, " "); found && moreFollows {
		u.path = trimmed + "%20"
	}
}
