package goja

import (
	"fmt"
	"slices"
	"unicode/utf16"
)

// JSON.parse words its errors as Node does, since packages print and match them.

func (p *jsonParser[T]) fail(problem string) {
	if p.at == len(p.text) && !p.runtime.vm.v8Errors {
		p.unexpected() // which programs written for goja look for
	}
	p.failAt(problem + " in JSON")
}

func (p *jsonParser[T]) failAt(problem string) {
	line, lineStart := 1, 0
	for i, c := range p.text[:p.at] {
		if c == '\n' || c == '\r' && (i+1 == p.at || p.text[i+1] != '\n') {
			line, lineStart = line+1, i+1
		}
	}
	panic(p.runtime.newSyntaxError(fmt.Sprintf("%s at position %d (line %d column %d)", problem, p.at, line, p.at-lineStart+1)))
}

// unexpected quotes the text around a character that can start nothing here.
func (p *jsonParser[T]) unexpected() {
	const context = 10
	switch c := p.peek(); {
	case p.at == len(p.text):
		panic(p.runtime.newSyntaxError("Unexpected end of JSON input"))
	case c == '"':
		p.fail("Unexpected string")
	case c == '-' || c-'0' < 10:
		p.fail("Unexpected number")
	}
	start, end, before, after := 0, len(p.text), "", ""
	if len(p.text) > 2*context {
		if p.at >= context {
			start, before = p.at-context, "..."
		}
		if p.at < len(p.text)-context {
			end, after = p.at+context, "..."
		}
	}
	excerpt := p.excerpt(start, end)
	message := before + `"` + excerpt + `"` + after + " is not valid JSON"
	if !slices.Contains([]string{"undefined", "NaN", "Infinity", "[object Object]"}, excerpt) {
		message = "Unexpected token '" + p.excerpt(p.at, p.at+1) + "', " + message
	}
	panic(p.runtime.newSyntaxError(message))
}

func (p *jsonParser[T]) excerpt(start, end int) string {
	units := make([]uint16, end-start)
	convertUnits(units, p.text[start:end])
	return string(utf16.Decode(units))
}
