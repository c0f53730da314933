package parser

import (
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// maxBigIntLiteral bounds the characters of a BigInt literal, whose conversion takes quadratic time.
const maxBigIntLiteral = 1 << 19

// skipDigits returns the offset past the digits at offset, and past single separators between them.
func (p *_parser) skipDigits(offset, radix int, separators bool) int {
	for isDigit(rune(p.byteAt(offset)), radix) {
		offset++
		if separators && p.byteAt(offset) == '_' && isDigit(rune(p.byteAt(offset+1)), radix) {
			offset++
		}
	}
	return offset
}

func (p *_parser) scanNumber(t *lexeme) {
	t.kind = token.ILLEGAL
	radix := 10
	leadingZero := p.str[t.start] == '0'
	if leadingZero {
		switch p.byteAt(t.start+1) | 0x20 {
		case 'x':
			radix = 16
		case 'o':
			radix = 8
		case 'b':
			radix = 2
		}
	}
	if radix != 10 {
		if t.end = p.skipDigits(t.start+2, radix, true); t.end == t.start+2 {
			return
		}
	} else {
		t.end = p.skipDigits(t.start, 10, !leadingZero)
		if leadingZero && t.end > t.start+1 {
			t.number = ast.NumberLiteralLegacyOctal
			if strings.ContainsAny(p.str[t.start:t.end], "89") {
				t.number = ast.NumberLiteralNonOctalDecimal
			}
		}
		if t.number != ast.NumberLiteralLegacyOctal && !p.scanFractionAndExponent(t) {
			return
		}
	}
	if p.byteAt(t.end) == 'n' {
		t.end++
	}
	if r, _ := wtf8.DecodeRune(p.str[t.end:]); !isIdentifierStart(r) && !isDecimalDigit(r) && r != '\\' {
		t.kind = token.NUMBER
	}
}

func (p *_parser) scanFractionAndExponent(t *lexeme) bool {
	if p.byteAt(t.end) == '.' {
		t.end = p.skipDigits(t.end+1, 10, true)
	}
	if p.byteAt(t.end)|0x20 != 'e' {
		return true
	}
	digits := t.end + 1
	if sign := p.byteAt(digits); sign == '+' || sign == '-' {
		digits++
	}
	t.end = p.skipDigits(digits, 10, true)
	return t.end > digits
}

func (p *_parser) parseNumber() *ast.NumberLiteral {
	literal := p.text()
	if len(literal) > maxBigIntLiteral && strings.HasSuffix(literal, "n") {
		p.fail(p.idx(), "BigInt literal is longer than %d characters", maxBigIntLiteral)
	}
	value, err := parseNumberLiteral(literal, p.tok.number)
	if err != nil {
		p.fail(p.idx(), "%v", err)
	}
	kind := p.tok.number
	return &ast.NumberLiteral{Idx: p.take(), Literal: literal, Value: value, Kind: kind}
}

func (p *_parser) scanString(t *lexeme) {
	t.kind = token.ILLEGAL
	quote := p.str[t.start]
	for i := t.start + 1; i < len(p.str); i++ {
		switch p.str[i] {
		case quote:
			t.end = i + 1
			var problem string
			if t.value, t.sloppy, problem = cook(p.str[t.start+1 : i]); problem == "" {
				t.kind = token.STRING
			}
			return
		case '\\':
			if i++; p.byteAt(i) == '\r' && p.byteAt(i+1) == '\n' {
				i++
			}
		case '\n', '\r':
			t.end = i
			return
		}
	}
	t.end = len(p.str)
}

// parseString consumes a string, or a name that serves as one.
func (p *_parser) parseString() *ast.StringLiteral {
	literal := &ast.StringLiteral{Idx: p.idx(), Literal: p.text(), Value: p.tok.value, Sloppy: p.tok.sloppy}
	p.next()
	return literal
}

// cook resolves the escapes in the text of a string or template.
// It reports whether any was a legacy one, and the problem if any is malformed.
func cook(raw string) (value unistring.String, legacy bool, problem string) {
	backslash := strings.IndexByte(raw, '\\')
	if backslash < 0 {
		return wtf8.Decode(raw), false, ""
	}
	text := make([]byte, 0, len(raw))
	for ; backslash >= 0; backslash = strings.IndexByte(raw, '\\') {
		text, raw = append(text, raw[:backslash]...), raw[backslash:]
		r, size := wtf8.DecodeRune(raw[1:])
		size++
		switch {
		case isLineTerminator(r):
			if strings.HasPrefix(raw, "\\\r\n") {
				size++
			}
			raw = raw[size:]
			continue
		case r == 'u':
			if r, size = unicodeEscape(raw); r < 0 {
				return "", false, "Invalid Unicode escape sequence"
			}
		case r == 'x':
			if r, size = hexValue(raw[2:], 2), len(`\xFF`); r < 0 {
				return "", false, "Invalid hexadecimal escape sequence"
			}
		case isDecimalDigit(r):
			legacy = legacy || r != '0' || len(raw) > 2 && isDecimalDigit(rune(raw[2]))
			if r < '8' {
				r, size = octalEscape(raw)
			}
		default:
			if i := strings.IndexRune("bfnrtv", r); i >= 0 {
				r = rune("\b\f\n\r\t\v"[i])
			}
		}
		text, raw = wtf8.AppendRune(text, r), raw[size:]
	}
	return wtf8.Decode(string(append(text, raw...))), legacy, ""
}

// hexValue returns the code point that the first count digits of s give, or -1.
func hexValue(s string, count int) (r rune) {
	if count < 1 || count > len(s) {
		return -1
	}
	for i := range count {
		digit := digitValue(rune(s[i]))
		if r = r<<4 | rune(digit); digit >= 16 || r > utf8.MaxRune {
			return -1
		}
	}
	return r
}

// unicodeEscape decodes the \uXXXX or \u{X…} that starts s. The rune is -1 if there is none.
func unicodeEscape(s string) (r rune, size int) {
	r = -1
	if digits, ok := strings.CutPrefix(s, `\u{`); ok {
		count := strings.IndexByte(digits, '}')
		r, size = hexValue(digits, count), count+len(`\u{}`)
	} else if digits, ok := strings.CutPrefix(s, `\u`); ok {
		r, size = hexValue(digits, 4), len(`\uFFFF`)
	}
	if r < 0 {
		size = 1
	}
	return r, size
}

// octalEscape decodes the escape that starts s: up to three digits, for as long as they fit a byte.
func octalEscape(s string) (r rune, size int) {
	for size = 1; size < min(len(s), len(`\377`)) && isDigit(rune(s[size]), 8) && r < 0o40; size++ {
		r = r<<3 | rune(s[size]-'0')
	}
	return r, size
}

// parseTemplate starts at a backtick. The tag may be nil.
func (p *_parser) parseTemplate(tag ast.Expression) *ast.TemplateLiteral {
	template := &ast.TemplateLiteral{OpenQuote: p.idx(), Tag: tag}
	for {
		element, last := p.scanTemplateElement(tag != nil)
		template.Elements = append(template.Elements, element)
		p.next()
		if last {
			template.CloseQuote = p.idxOf(p.prevEnd - 1)
			return template
		}
		template.Expressions = append(template.Expressions, p.parseExpression(allowIn))
		if !p.at(token.RIGHT_BRACE) {
			panic(p.unexpected())
		}
	}
}

// scanTemplateElement extends the current token, ` or }, through the next ` or ${.
func (p *_parser) scanTemplateElement(tagged bool) (element *ast.TemplateElement, last bool) {
	start := p.tok.end
	end := start
	for ; p.byteAt(end) != '`' && (p.byteAt(end) != '$' || p.byteAt(end+1) != '{'); end++ {
		if end >= len(p.str) {
			p.fail(p.idxOf(len(p.str)), err_UnexpectedEndOfInput)
		}
		if p.str[end] == '\\' {
			end++
		}
	}
	if last = p.str[end] == '`'; last {
		p.tok.end = end + len("`")
	} else {
		p.tok.end = end + len("${")
	}

	raw := p.str[start:end]
	if strings.Contains(raw, "\r") {
		raw = normaliseCRLF(raw)
	}
	value, legacy, problem := cook(raw)
	if legacy {
		value, problem = "", `Octal escape sequences, \8 and \9 are not allowed in template strings`
	}
	if problem != "" && !tagged {
		p.fail(p.idxOf(start), "%s", problem)
	}
	return &ast.TemplateElement{Idx: p.idxOf(start), Literal: raw, Parsed: value, Valid: problem == ""}, last
}

// parseRegExp reads again, as a regular expression, from the slash that was taken for division.
func (p *_parser) parseRegExp() *ast.RegExpLiteral {
	end := p.tok.start + 1
	for inClass, escaped := false, false; ; {
		r, size := wtf8.DecodeRune(p.str[end:])
		if size == 0 || isLineTerminator(r) {
			p.fail(p.idx(), "Invalid regular expression: missing /")
		}
		if !escaped {
			if r == '/' && !inClass {
				break
			}
			inClass = r == '[' || inClass && r != ']'
		}
		escaped = r == '\\' && !escaped
		end += size
	}
	flags := p.str[end+1:]
	flags = flags[:len(flags)-len(strings.TrimLeftFunc(flags, isIdentifierPart))]
	p.tok.end = end + 1 + len(flags)
	literal := &ast.RegExpLiteral{Idx: p.idx(), Literal: p.text(), Pattern: p.str[p.tok.start+1 : end], Flags: flags}
	p.next()
	return literal
}
