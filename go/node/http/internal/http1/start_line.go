package http1

import (
	"bytes"
	"slices"
	"strings"
)

// Methods are those that a request may have, in order.
var Methods = strings.Fields(`ACL BIND CHECKOUT CONNECT COPY DELETE GET HEAD LINK LOCK M-SEARCH MERGE MKACTIVITY MKCALENDAR MKCOL MOVE
	NOTIFY OPTIONS PATCH POST PROPFIND PROPPATCH PURGE PUT QUERY REBIND REPORT SEARCH SOURCE SUBSCRIBE TRACE UNBIND UNLINK UNLOCK UNSUBSCRIBE`)

// knownWords adds the methods of RTSP and HTTP/2's preface, which are refused with an error of their own.
var knownWords = slices.Concat(Methods, strings.Fields(`ANNOUNCE DESCRIBE FLUSH GET_PARAMETER PAUSE PLAY PRI RECORD REDIRECT SETUP
	SET_PARAMETER TEARDOWN`))

var (
	errMethod   = &Error{"HPE_INVALID_METHOD", "Invalid method encountered"}
	errProtocol = &Error{"HPE_INVALID_CONSTANT", "Expected HTTP/, RTSP/ or ICE/"}
	errVersion  = &Error{"HPE_INVALID_VERSION", "Invalid HTTP version"}
	errStatus   = &Error{"HPE_INVALID_STATUS", "Invalid status code"}
)

// checkOpening refuses another protocol by its first bytes, as that may never send a line feed.
// It gives the place of the first wrong byte.
func (p *Parser) checkOpening(line []byte) (int, *Error) {
	if p.Responses {
		if at := commonPrefix(line, "HTTP/"); at < min(len(line), len("HTTP/")) {
			return at, errProtocol
		}
		return 0, nil
	}
	if word, _, whole := bytes.Cut(line, []byte(" ")); whole && findMethod(word) != "" {
		return 0, nil
	}
	longest := 0
	for _, method := range knownWords {
		if longest = max(longest, commonPrefix(line, method)); bytes.HasPrefix(line, []byte(method+" ")) {
			return len(method), &Error{"HPE_INVALID_CONSTANT", "Invalid method for HTTP/x.x request"}
		}
	}
	if longest < len(line) {
		return longest, errMethod
	}
	return 0, nil
}

func findMethod(word []byte) string {
	if i := slices.IndexFunc(Methods, func(method string) bool { return method == string(word) }); i >= 0 {
		return Methods[i]
	}
	return ""
}

func commonPrefix(data []byte, text string) (n int) {
	for n < len(data) && n < len(text) && data[n] == text[n] {
		n++
	}
	return n
}

func (p *Parser) readStartLine(line []byte) *Error {
	p.Head = Head{Fields: p.Head.Fields[:0]}
	p.text, p.framing, p.state = p.text[:0], framing{}, inFields
	first, rest, _ := bytes.Cut(line, []byte(" "))
	if p.Responses {
		return p.readStatusLine(first, rest)
	}
	p.Head.Method = findMethod(first)
	target, version, hasVersion := bytes.Cut(bytes.TrimLeft(rest, " "), []byte(" "))
	if !isTarget(target, p.Head.Method == "CONNECT") {
		return &Error{"HPE_INVALID_URL", "Invalid characters in url"}
	}
	var err *Error
	if p.Head.Target, err = p.keep(target); err != nil {
		return err
	}
	if !hasVersion {
		p.Head.Minor = 9
		return nil
	}
	return p.readVersion(bytes.TrimLeft(version, " "))
}

func isTarget(target []byte, isAuthority bool) bool {
	if len(target) == 0 || slices.ContainsFunc(target, func(c byte) bool { return c <= ' ' || c >= 0x7f }) {
		return false
	}
	if isAuthority || target[0] == '/' || target[0] == '*' {
		return true
	}
	scheme, _, isAbsolute := bytes.Cut(target, []byte("://"))
	return isAbsolute && IsToken(scheme)
}

func (p *Parser) readVersion(text []byte) *Error {
	number, isHTTP := bytes.CutPrefix(text, []byte("HTTP/"))
	if !isHTTP {
		return errProtocol
	}
	if len(number) != 3 || !isDigit(number[0]) || number[1] != '.' || !isDigit(number[2]) {
		return errVersion
	}
	p.Head.Major, p.Head.Minor = int(number[0]-'0'), int(number[2]-'0')
	if !p.Lenient && !slices.Contains([]string{"1.1", "1.0", "0.9", "2.0"}, string(number)) {
		return errVersion
	}
	return nil
}

func (p *Parser) readStatusLine(version, rest []byte) (err *Error) {
	if err = p.readVersion(version); err != nil {
		return err
	}
	code, reason, _ := bytes.Cut(rest, []byte(" "))
	status, ok := parseDecimal(code)
	if len(code) != 3 || !ok {
		return errStatus
	}
	p.Head.Status = int(status)
	p.Head.Reason, err = p.keep(reason)
	return err
}
