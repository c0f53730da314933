package http1

import (
	"bytes"
	"strconv"
)

// framing is what the fields have said about the body and the connection.
type framing struct {
	length                           uint64
	hasLength, hasCoding, chunked    bool
	close, keepAlive                 bool
	connectionUpgrade, namesProtocol bool
}

var (
	errRequestCoding = &Error{"HPE_INVALID_TRANSFER_ENCODING", "Request has invalid `Transfer-Encoding`"}
	errChunkSize     = &Error{"HPE_INVALID_CHUNK_SIZE", "Invalid character in chunk size"}
)

func (p *Parser) noteField(name, value []byte) *Error {
	f := &p.framing
	switch {
	case is(name, "content-length"):
		return p.noteLength(value)
	case is(name, "transfer-encoding"):
		return p.noteCodings(value)
	case p.state == inTrailers:
	case is(name, "host"):
		p.Head.HasHost = true
	case is(name, "expect"):
		p.Head.HasExpect = true
	case is(name, "upgrade"):
		f.namesProtocol = f.namesProtocol || len(value) > 0
	case is(name, "connection"), is(name, "proxy-connection"):
		for option := range bytes.SplitSeq(value, []byte(",")) {
			option = trimSpace(option)
			f.close = f.close || is(option, "close")
			f.keepAlive = f.keepAlive || is(option, "keep-alive")
			f.connectionUpgrade = f.connectionUpgrade || is(option, "upgrade")
		}
	}
	return nil
}

func (p *Parser) noteLength(value []byte) *Error {
	f := &p.framing
	length, ok := parseDecimal(value)
	switch {
	case f.hasCoding && !p.Lenient:
		return &Error{"HPE_INVALID_CONTENT_LENGTH", "Content-Length can't be present with Transfer-Encoding"}
	case f.hasLength:
		return &Error{"HPE_UNEXPECTED_CONTENT_LENGTH", "Duplicate Content-Length"}
	case len(value) == 0:
		return &Error{"HPE_INVALID_CONTENT_LENGTH", "Empty Content-Length"}
	case !ok:
		return &Error{"HPE_INVALID_CONTENT_LENGTH", "Invalid character in Content-Length"}
	}
	f.length, f.hasLength = length, true
	return nil
}

func (p *Parser) noteCodings(value []byte) *Error {
	f := &p.framing
	if f.hasLength && !p.Lenient {
		return &Error{"HPE_INVALID_TRANSFER_ENCODING", "Transfer-Encoding can't be present with Content-Length"}
	}
	for coding := range bytes.SplitSeq(value, []byte(",")) {
		if f.chunked && !p.Responses && !p.Lenient {
			return &Error{"HPE_INVALID_TRANSFER_ENCODING", "Invalid `Transfer-Encoding` header value"}
		}
		f.hasCoding, f.chunked = true, is(trimSpace(coding), "chunked")
	}
	return nil
}

// chooseFraming follows https://www.rfc-editor.org/rfc/rfc9112#name-message-body-length.
func (p *Parser) chooseFraming() {
	f, head := &p.framing, &p.Head
	head.KeepAlive = !f.close && (f.keepAlive || head.Major > 0 && head.Minor > 0)
	head.Upgrade = f.connectionUpgrade && f.namesProtocol && (!p.Responses || head.Status == 101) ||
		head.Method == "CONNECT" || p.Responses && p.RequestMethod == "CONNECT"
	bodiless := p.Responses && (head.Status < 200 || head.Status == 204 || head.Status == 304 || p.RequestMethod == "HEAD")
	switch {
	case bodiless, head.Method == "CONNECT":
		p.endMessage()
	case f.chunked:
		p.state = inChunkSize
	case f.hasCoding && !p.Responses && !p.Lenient:
		p.state = inUnknownCoding
	case f.hasCoding, p.Responses && !f.hasLength:
		p.state, head.KeepAlive = inOpenBody, false
	case f.length > 0:
		p.state, p.remaining = inSizedBody, f.length
	default:
		p.endMessage()
	}
}

func (p *Parser) readChunkSize(line []byte) *Error {
	digits, extensions, extended := bytes.Cut(line, []byte(";"))
	if p.Lenient {
		digits = bytes.TrimRight(digits, " \t")
	}
	size, err := strconv.ParseUint(string(digits), 16, 63)
	if err != nil {
		return errChunkSize
	}
	if extended && !areExtensions(extensions) {
		return &Error{"HPE_STRICT", "Invalid character in chunk extensions"}
	}
	if p.state, p.remaining = inChunk, size; size == 0 {
		p.state, p.headSize, p.Head.Fields = inTrailers, 0, p.Head.Fields[:0]
	}
	return nil
}

// areExtensions checks what follows the first semicolon: name[=token or quoted string], with semicolons between.
func areExtensions(text []byte) bool {
	for {
		name := tokenLength(text)
		if text = text[name:]; name == 0 {
			return false
		}
		if value, hasValue := bytes.CutPrefix(text, []byte("=")); hasValue {
			text = value[max(tokenLength(value), quotedLength(value)):]
		}
		if len(text) == 0 || text[0] != ';' {
			return len(text) == 0
		}
		text = text[1:]
	}
}

// quotedLength is that of the quoted string which the text starts with, or zero.
func quotedLength(text []byte) int {
	if len(text) == 0 || text[0] != '"' {
		return 0
	}
	escaped := false
	for i := 1; i < len(text) && IsValueByte(text[i]); i++ {
		if text[i] == '"' && !escaped {
			return i + 1
		}
		escaped = text[i] == '\\' && !escaped
	}
	return 0
}
