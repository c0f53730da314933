package http1

import (
	"bytes"
	"strconv"
	"strings"
)

var tokenBytes = func() (set [256]bool) {
	for c := range set {
		set[c] = isDigit(byte(c)) || 'a' <= c|0x20 && c|0x20 <= 'z' || strings.IndexByte("!#$%&'*+-.^_`|~", byte(c)) >= 0
	}
	return set
}()

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsToken reports whether the text can be a method or the name of a field.
func IsToken[T string | []byte](text T) bool {
	return len(text) > 0 && tokenLength(text) == len(text)
}

func tokenLength[T string | []byte](text T) (n int) {
	for n < len(text) && tokenBytes[text[n]] {
		n++
	}
	return n
}

// IsValueByte reports whether the byte may stand in the value of a field.
func IsValueByte(c byte) bool { return c >= ' ' && c != 0x7f || c == '\t' }

func parseDecimal(text []byte) (uint64, bool) {
	n, err := strconv.ParseUint(string(text), 10, 63)
	return n, err == nil
}

func trimSpace(text []byte) []byte {
	for len(text) > 0 && (text[0] == ' ' || text[0] == '\t') {
		text = text[1:]
	}
	for len(text) > 0 && (text[len(text)-1] == ' ' || text[len(text)-1] == '\t') {
		text = text[:len(text)-1]
	}
	return text
}

// is compares with a lower-case word. Only ASCII letters fold, unlike in bytes.EqualFold.
func is(text []byte, word string) bool {
	if len(text) != len(word) {
		return false
	}
	for i, c := range text {
		if 'A' <= c && c <= 'Z' {
			c |= 0x20
		}
		if c != word[i] {
			return false
		}
	}
	return true
}

func (p *Parser) readField(line []byte) (err *Error) {
	if (line[0] == ' ' || line[0] == '\t') && p.Lenient && len(p.Head.Fields) > 0 {
		return p.unfold(line)
	}
	name, value, hasColon := bytes.Cut(line, []byte(":"))
	if !hasColon || !IsToken(name) {
		return &Error{"HPE_INVALID_HEADER_TOKEN", "Invalid header token"}
	}
	value = trimSpace(value)
	for _, c := range value {
		if !IsValueByte(c) && !p.Lenient {
			return &Error{"HPE_INVALID_HEADER_TOKEN", "Invalid header value char"}
		}
	}
	if name, err = p.keep(name); err != nil {
		return err
	}
	if value, err = p.keep(value); err != nil {
		return err
	}
	p.Head.Fields = append(p.Head.Fields, Field{name, value})
	return p.noteField(name, value)
}

// unfold adds a continuation line to the last value. It has no say in the framing, so a field that has is refused.
func (p *Parser) unfold(line []byte) *Error {
	last := &p.Head.Fields[len(p.Head.Fields)-1]
	if is(last.Name, "content-length") || is(last.Name, "transfer-encoding") {
		return &Error{"HPE_INVALID_HEADER_TOKEN", "Unexpected whitespace after header value"}
	}
	size := len(last.Value) + len(line)
	if _, err := p.keep(line); err != nil {
		return err
	}
	last.Value = trimSpace(p.text[len(p.text)-size:])
	p.text = p.text[:len(p.text)-size+copy(p.text[len(p.text)-size:], last.Value)]
	last.Value = p.text[len(p.text)-len(last.Value):]
	return nil
}
