package goja

import "github.com/dop251/goja/internal/wtf8"

// What goja's compiler and VM still expect of RegExp.

func (p *regexpPattern) clone() *regexpPattern { return p }

func (r *Runtime) newRegExpp(p *regexpPattern, _ String, _ *Object) *regexpObject {
	return r.newRegExpLiteral(p).self.(*regexpObject)
}

// escapeInvalidUtf16 gives eval its source text.
func escapeInvalidUtf16(s String) string { return wtf8.Encode(s.string()) }
