package parser

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/unicodedata"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/proposal"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// Kinds of token that package token has no constant for.
const (
	atSign token.Token = -1 - iota
	unterminatedComment
)

// lexeme is one token. Scanning never fails: what it cannot read is token.ILLEGAL.
type lexeme struct {
	kind       token.Token
	start, end int
	value      unistring.String // of a name or string, with escapes resolved
	newline    bool             // a line terminator precedes it
	escaped    bool             // a name written with \u
	sloppy     bool             // a string with a legacy escape
	number     ast.NumberLiteralKind
}

// is reports whether t is the keyword or contextual keyword word, written without escapes.
func (t *lexeme) is(word unistring.String) bool {
	return t.value == word && token.IsId(t.kind) && !t.escaped
}

// isIdentifier reports whether t is a name that is an identifier in some context.
func (t *lexeme) isIdentifier() bool {
	return t.kind == token.IDENTIFIER || token.IsUnreservedWord(t.kind)
}

type spelling struct {
	text string
	kind token.Token
}

// spellings holds the keywords and punctuators by first byte, the longest first.
var spellings = func() (table [utf8.RuneSelf][]spelling) {
	add := func(text string, kind token.Token) {
		table[text[0]] = append(table[text[0]], spelling{text, kind})
	}
	for kind := token.PLUS; kind <= token.BACKTICK; kind++ {
		add(kind.String(), kind)
	}
	words := []string{"true", "false", "null", "enum", "import", "export"}
	for kind := token.IF; kind <= token.YIELD; kind++ {
		words = append(words, kind.String())
	}
	for _, word := range words {
		if kind, _ := token.IsKeyword(word); kind != 0 {
			add(word, kind)
		}
	}
	for _, bucket := range table {
		slices.SortFunc(bucket, func(a, b spelling) int { return cmp.Compare(len(b.text), len(a.text)) })
	}
	return table
}()

var isASCIINamePart = func() (table [256]bool) {
	for c := range rune(utf8.RuneSelf) {
		table[c] = isIdentifierPart(c)
	}
	return table
}()

//goja:replace
func isIdentifierStart(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || r == '$' || r == '_'
	}
	return unicodedata.IsIDStart(r)
}

//goja:replace
func isIdentifierPart(r rune) bool {
	if r < utf8.RuneSelf {
		return isIdentifierStart(r) || isDecimalDigit(r)
	}
	return unicodedata.IsIDContinue(r) || r == '\u200C' || r == '\u200D'
}

// byteAt returns 0 past the end, which no caller looks for.
func (p *_parser) byteAt(offset int) byte {
	if offset < len(p.str) {
		return p.str[offset]
	}
	return 0
}

// scanToken reads into t the first token at or after offset.
func (p *_parser) scanToken(t *lexeme, offset int) {
	*t = lexeme{}
	start := p.skipTrivia(t, offset)
	t.start, t.end = start, start
	if start == len(p.str) {
		t.kind = cmp.Or(t.kind, token.EOF)
		return
	}
	switch c := p.str[start]; {
	case isDecimalDigit(rune(c)), c == '.' && isDecimalDigit(rune(p.byteAt(start+1))):
		p.scanNumber(t)
	case isASCIINamePart[c], c == '\\', c >= utf8.RuneSelf:
		if p.scanName(t, start) {
			classifyName(t)
		}
	case c == '"', c == '\'':
		p.scanString(t)
	case c == '#':
		if p.scanName(t, start+1) {
			t.kind = token.PRIVATE_IDENTIFIER
		}
	case c == '@' && p.opts.proposals.Has(proposal.Decorators):
		t.kind, t.end = atSign, start+1
	default:
		p.scanPunctuator(t)
	}
}

func (p *_parser) scanPunctuator(t *lexeme) {
	rest := p.str[t.start:]
	t.kind, t.end = token.ILLEGAL, t.start+1
	second := p.byteAt(t.start + 1)
	for _, s := range spellings[rest[0]] {
		if len(s.text) == 1 || s.text[1] == second && strings.HasPrefix(rest, s.text) {
			if s.kind == token.QUESTION_DOT && isDecimalDigit(rune(p.byteAt(t.start+2))) {
				continue // a?.5:b
			}
			t.kind, t.end = s.kind, t.start+len(s.text)
			return
		}
	}
}

// skipTrivia returns the offset past white space and comments, and notes line terminators in t.
func (p *_parser) skipTrivia(t *lexeme, offset int) int {
	first := offset == 0
	if first && strings.HasPrefix(p.str, "#!") {
		offset = p.lineEnd(0)
	}
	for offset < len(p.str) {
		switch c := p.str[offset]; c {
		case '\n', '\r':
			t.newline = true
			offset++
		case ' ', '\t', '\v', '\f':
			offset++
		case '/':
			switch p.byteAt(offset + 1) {
			case '/':
				end := p.lineEnd(offset)
				p.noteSourceURL(p.str[offset+len("//") : end])
				offset = end
			case '*':
				comment, _, closed := strings.Cut(p.str[offset+2:], "*/")
				if !closed {
					t.kind = unterminatedComment
					return len(p.str)
				}
				t.newline = t.newline || strings.ContainsFunc(comment, isLineTerminator)
				offset += len("/*") + len(comment) + len("*/")
			default:
				return offset
			}
		case '<', '-':
			// https://tc39.es/ecma262/#sec-html-like-comments
			rest := p.str[offset:]
			isComment := strings.HasPrefix(rest, "<!--") || (first || t.newline) && strings.HasPrefix(rest, "-->")
			if !isComment || p.opts.module {
				return offset
			}
			offset = p.lineEnd(offset)
		default:
			if c < utf8.RuneSelf {
				return offset
			}
			r, size := wtf8.DecodeRune(p.str[offset:])
			if isLineTerminator(r) {
				t.newline = true
			} else if r != '\uFEFF' && !unicode.Is(unicode.Zs, r) {
				return offset
			}
			offset += size
		}
	}
	return offset
}

// lineEnd returns the offset of the next line terminator, or of the end.
func (p *_parser) lineEnd(offset int) int {
	for i, r := range p.str[offset:] {
		if isLineTerminator(r) {
			return offset + i
		}
	}
	return len(p.str)
}

// scanName reads the IdentifierName at start into t. If there is none, t is illegal.
func (p *_parser) scanName(t *lexeme, start int) bool {
	end := start
	for end < len(p.str) && isASCIINamePart[p.str[end]] {
		end++
	}
	if c := p.byteAt(end); c < utf8.RuneSelf && c != '\\' && isIdentifierStart(rune(p.byteAt(start))) {
		t.value, t.end = unistring.String(p.str[start:end]), end
		return true
	}

	var name []byte
	t.kind = token.ILLEGAL
	for end = start; end < len(p.str); {
		r, size := wtf8.DecodeRune(p.str[end:])
		isEscape := r == '\\'
		if isEscape {
			r, size = unicodeEscape(p.str[end:])
			t.escaped = true
		}
		if !isIdentifierPart(r) || name == nil && !isIdentifierStart(r) {
			if isEscape || name == nil {
				t.end = end + size
				return false
			}
			break
		}
		name = utf8.AppendRune(name, r)
		end += size
	}
	t.value, t.end = wtf8.Decode(string(name)), end
	return name != nil
}

func classifyName(t *lexeme) {
	t.kind = token.IDENTIFIER
	if first := t.value[0]; first < 'a' || first > 'z' {
		return
	}
	for _, keyword := range spellings[t.value[0]] {
		if keyword.text == string(t.value) {
			if !t.escaped {
				t.kind = keyword.kind
			} else if !token.IsUnreservedWord(keyword.kind) {
				t.kind = token.ESCAPED_RESERVED_WORD
			}
			return
		}
	}
}
