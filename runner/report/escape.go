// Package report presents runs: as text for a terminal, and as Markdown, JUnit XML and HTML.
// Names and messages come from tests, so each format takes care that they stay text.
package report

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Printable puts text on one line, and spells out control and formatting characters as escapes.
func Printable(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if strconv.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			b.WriteString(text[:size])
		} else {
			b.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		}
		text = text[size:]
	}
	return b.String()
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// ShellWord quotes text as one word of a shell command.
func ShellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	if Printable(text) == text {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	var b strings.Builder
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '\'' || c == '\\' {
			fmt.Fprintf(&b, `\%03o`, c)
		} else {
			b.WriteByte(c)
		}
	}
	return "$'" + b.String() + "'"
}

var (
	markdownSyntax = strings.NewReplacer(
		`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "$", `\$`,
		"<", "&lt;", ">", "&gt;", "&", "&amp;")
	// linked matches what GitHub would turn into a link, a mention or an emoji, escaped or not.
	linked = regexp.MustCompile(`[@#:]\w|://|www\.`)
)

// markdownText makes text safe in a Markdown table cell.
func markdownText(text string) string {
	return linked.ReplaceAllStringFunc(markdownSyntax.Replace(Printable(text)), func(match string) string {
		return match[:1] + "&#8288;" + match[1:] // a word joiner, which is invisible
	})
}
