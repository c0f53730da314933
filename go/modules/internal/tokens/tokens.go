// Package tokens splits source text roughly and quickly, for questions that need no syntax tree.
package tokens

import (
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
)

// A Token is a word, one character of punctuation, or a string literal with its quotes.
// Templates and regular expressions are the token "`", and comments are left out.
type Token = string

// A Scanner splits JavaScript that is valid into tokens, and any other text into something.
type Scanner struct {
	rest string
	last Token
	// open has, for each bracket that is open, the token before it, or "${" inside a template.
	open []Token
	// closed is that token for the bracket that was closed last.
	closed Token
}

// Scan starts at the beginning of a text.
func Scan(text string) Scanner { return Scanner{rest: text} }

// Depth returns how many brackets and substitutions are open.
func (s *Scanner) Depth() int { return len(s.open) }

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c == '$' || c >= 0x80
}

// IsWord reports whether a token is a name, a keyword or a number.
func IsWord(t Token) bool { return t != "" && isWordByte(t[0]) }

// IsString reports whether a token is a string literal.
func IsString(t Token) bool { return len(t) >= 2 && (t[0] == '"' || t[0] == '\'') }

// Next returns "" at the end.
func (s *Scanner) Next() Token {
	s.skipSpace()
	if s.rest == "" {
		return ""
	}
	length := 1
	switch c := s.rest[0]; {
	case isWordByte(c):
		for length < len(s.rest) && isWordByte(s.rest[length]) {
			length++
		}
	case c == '"' || c == '\'':
		length = s.endOfLiteral(c)
	case c == '/' && s.expectsOperand():
		s.rest, s.last = s.rest[s.endOfLiteral(c):], "`"
		return s.last
	case c == '`':
		return s.template()
	case c == '(' || c == '{' || c == '[':
		s.open = append(s.open, s.last)
	case (c == ')' || c == '}' || c == ']') && len(s.open) > 0:
		s.closed, s.open = s.open[len(s.open)-1], s.open[:len(s.open)-1]
		if s.closed == "${" {
			return s.template()
		}
	case strings.HasPrefix(s.rest, "++"), strings.HasPrefix(s.rest, "--"), strings.HasPrefix(s.rest, "=="), strings.HasPrefix(s.rest, "=>"):
		length = 2
	case strings.HasPrefix(s.rest, "..."):
		length = 3
	}
	s.last, s.rest = s.rest[:length], s.rest[length:]
	return s.last
}

func (s *Scanner) skipSpace() {
	for s.rest != "" {
		switch {
		case s.rest[0] <= ' ':
			s.rest = s.rest[1:]
		case strings.HasPrefix(s.rest, "//"), s.last == "" && strings.HasPrefix(s.rest, "#!"):
			_, s.rest, _ = strings.Cut(s.rest, "\n")
		case strings.HasPrefix(s.rest, "/*"):
			_, s.rest, _ = strings.Cut(s.rest[2:], "*/")
		default:
			return
		}
	}
}

// expectsOperand tells a regular expression from a division, by the token before.
func (s *Scanner) expectsOperand() bool {
	switch s.last {
	case ")":
		return s.closed == "if" || s.closed == "while" || s.closed == "for" || s.closed == "with"
	case "]", "`", "++", "--", "<": // the last is for the closing tags of JSX
		return false
	case "return", "typeof", "case", "in", "of", "instanceof", "new", "delete", "void", "throw", "else", "do", "yield", "await":
		return true
	}
	return !IsWord(s.last) && !IsString(s.last)
}

// endOfLiteral returns the length of a string or a regular expression. A wrong guess costs at most a line.
func (s *Scanner) endOfLiteral(delimiter byte) int {
	inClass := false
	for i := 1; i < len(s.rest); i++ {
		switch c := s.rest[i]; {
		case c == '\\':
			if i++; strings.HasPrefix(s.rest[i:], "\r\n") {
				i++
			}
		case c == '\n', c == delimiter && !inClass:
			return i + 1
		case delimiter == '/' && (c == '[' || c == ']'):
			inClass = c == '['
		}
	}
	return len(s.rest)
}

// template skips to the end of a template, or to its next substitution.
func (s *Scanner) template() Token {
	for i := 1; i < len(s.rest); i++ {
		switch {
		case s.rest[i] == '\\':
			i++
		case s.rest[i] == '`':
			s.rest, s.last = s.rest[i+1:], "`"
			return s.last
		case strings.HasPrefix(s.rest[i:], "${"):
			s.rest, s.last, s.open = s.rest[i+2:], ";", append(s.open, "${")
			return s.last
		}
	}
	s.rest = ""
	return "`"
}

// Text returns what a word or a string literal stands for.
func Text(t Token) string {
	if !IsString(t) {
		return t
	}
	if strings.Contains(t, `\`) {
		if tree, err := parser.ParseFile(nil, "", t, 0, parser.WithDisableSourceMaps); err == nil {
			if literal, ok := tree.Body[0].(*ast.ExpressionStatement).Expression.(*ast.StringLiteral); ok {
				return literal.Value.String()
			}
		}
	}
	return t[1 : len(t)-1]
}
