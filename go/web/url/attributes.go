package url

import "strings"

// get is the getter of an attribute: https://url.spec.whatwg.org/#url-class.
func (u *record) get(attribute string) string {
	switch attribute {
	case "origin":
		return u.origin()
	case "protocol":
		return u.scheme + ":"
	case "username":
		return u.username
	case "password":
		return u.password
	case "host":
		return u.hostAndPort()
	case "hostname":
		return u.host
	case "port":
		return u.port
	case "pathname":
		return u.path
	case "search":
		return prefixUnlessEmpty("?", u.query)
	case "hash":
		return prefixUnlessEmpty("#", u.fragment)
	}
	return ""
}

func prefixUnlessEmpty(prefix, s string) string {
	if s == "" {
		return ""
	}
	return prefix + s
}

// set is the setter of an attribute. It reports false if it refused the value, and so changed nothing.
func (u *record) set(attribute, value string) bool {
	canHaveCredentialsOrPort := u.host != "" && u.scheme != "file"
	cleaned := removeTabsAndNewlines(value)
	switch {
	case attribute == "protocol":
		return u.changeScheme(cleaned)
	case attribute == "username" && canHaveCredentialsOrPort:
		u.username = percentEncode(value, userinfoSet)
	case attribute == "password" && canHaveCredentialsOrPort:
		u.password = percentEncode(value, userinfoSet)
	case (attribute == "host" || attribute == "hostname") && !u.opaquePath:
		return u.changeHost(cleaned, attribute == "host")
	case attribute == "port" && canHaveCredentialsOrPort:
		digits := leadingDigits(cleaned)
		return (digits != "" || value == "") && u.setPort(digits)
	case attribute == "pathname" && !u.opaquePath:
		if u.parsePath(cleaned); u.path == "" && !u.hasHost {
			u.path = "/"
		}
	case attribute == "search":
		u.setQuery(removeTabsAndNewlines(strings.TrimPrefix(value, "?")))
		u.hasQuery = value != ""
	case attribute == "hash":
		u.fragment = percentEncode(removeTabsAndNewlines(strings.TrimPrefix(value, "#")), fragmentSet)
		u.hasFragment = value != ""
	default:
		return false
	}
	return true
}

func leadingDigits(s string) string {
	return s[:len(s)-len(strings.TrimLeft(s, "0123456789"))]
}

func (u *record) changeScheme(value string) bool {
	scheme, _, found := cutScheme(value + ":")
	_, special := specialScheme(scheme)
	if !found || special != u.special || scheme == "file" && (u.hasCredentials() || u.port != "") || u.scheme == "file" && u.host == "" {
		return false
	}
	u.scheme = scheme
	return u.setPort(u.port)
}

func (u *record) changeHost(value string, withPort bool) bool {
	if end := strings.IndexAny(value, "?#"); end >= 0 {
		value = value[:end]
	}
	value = value[:u.indexSlash(value)]
	if u.scheme == "file" {
		return u.setHost(value)
	}
	host, port, hasPort := cutPort(value)
	if hasPort && !withPort || host == "" && (hasPort || u.special || u.hasCredentials() || u.port != "") || !u.setHost(host) {
		return false
	}
	// A bad port leaves the new host in place.
	if digits := leadingDigits(port); digits != "" {
		u.setPort(digits)
	}
	return true
}
