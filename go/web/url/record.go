package url

import "strings"

// A record is a parsed URL: https://url.spec.whatwg.org/#concept-url. Its parts are serialized, and
// are pieces of the input wherever that needed no change, so most URLs parse without allocating.
type record struct {
	scheme, username, password string
	host, port                 string
	path, query, fragment      string

	hasHost, hasQuery, hasFragment bool
	special, opaquePath            bool
}

// specialScheme reports whether a scheme is special, and its default port.
func specialScheme(scheme string) (port string, special bool) {
	switch scheme {
	case "http", "ws":
		return "80", true
	case "https", "wss":
		return "443", true
	case "ftp":
		return "21", true
	}
	return "", scheme == "file"
}

func (u *record) setScheme(scheme string) {
	u.scheme = scheme
	_, u.special = specialScheme(scheme)
}

func (u *record) hasCredentials() bool { return u.username != "" || u.password != "" }

// appendTo is https://url.spec.whatwg.org/#concept-url-serializer.
func (u *record) appendTo(b []byte) []byte {
	b = append(append(b, u.scheme...), ':')
	if u.hasHost {
		b = append(b, "//"...)
		if u.hasCredentials() {
			b = append(b, u.username...)
			if u.password != "" {
				b = append(append(b, ':'), u.password...)
			}
			b = append(b, '@')
		}
		b = append(b, u.host...)
		if u.port != "" {
			b = append(append(b, ':'), u.port...)
		}
	} else if strings.HasPrefix(u.path, "//") {
		b = append(b, "/."...)
	}
	b = append(b, u.path...)
	if u.hasQuery {
		b = append(append(b, '?'), u.query...)
	}
	if u.hasFragment {
		b = append(append(b, '#'), u.fragment...)
	}
	return b
}

func (u *record) String() string { return string(u.appendTo(make([]byte, 0, 256))) }

// split undoes appendTo. Scripts' URL objects hold only their serialization, which this takes apart
// faster than its parts could be stored.
func (u *record) split(href string) {
	href, u.fragment, u.hasFragment = cut(href, '#')
	href, u.query, u.hasQuery = cut(href, '?')
	scheme, rest, _ := cut(href, ':')
	u.setScheme(scheme)
	if rest, u.hasHost = strings.CutPrefix(rest, "//"); !u.hasHost {
		u.path, u.opaquePath = rest, !strings.HasPrefix(rest, "/")
		if strings.HasPrefix(rest, "/.//") {
			u.path = rest[2:]
		}
		return
	}
	authority, _, _ := cut(rest, '/')
	u.path = rest[len(authority):]
	if credentials, after, found := cut(authority, '@'); found {
		u.username, u.password, _ = cut(credentials, ':')
		authority = after
	}
	u.host, u.port, _ = cutPort(authority)
}

// origin is https://url.spec.whatwg.org/#concept-url-origin, serialized.
func (u *record) origin() string {
	if u.scheme == "blob" {
		var inner record
		if inner.parse(u.path, nil) && (inner.scheme == "http" || inner.scheme == "https") {
			return inner.origin()
		}
	}
	if !u.special || u.scheme == "file" {
		return "null"
	}
	return u.scheme + "://" + u.hostAndPort()
}

func (u *record) hostAndPort() string {
	if u.port == "" {
		return u.host
	}
	return u.host + ":" + u.port
}

// cut is strings.Cut for one byte, at half the cost.
func cut(s string, separator byte) (before, after string, found bool) {
	if i := strings.IndexByte(s, separator); i >= 0 {
		return s[:i], s[i+1:], true
	}
	return s, "", false
}

// cutPort cuts at the first colon that is not inside brackets.
func cutPort(s string) (host, port string, found bool) {
	inBrackets := false
	for i := range len(s) {
		switch c := s[i]; {
		case c == ':' && !inBrackets:
			return s[:i], s[i+1:], true
		case c == '[' || c == ']':
			inBrackets = c == '['
		}
	}
	return s, "", false
}
