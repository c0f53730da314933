package compile

import (
	"errors"
	"strings"
	"testing"

	"github.com/dop251/goja"
)

func mustCompile(t *testing.T, source Source) *Code {
	t.Helper()
	code, err := Compile(goja.New(), source)
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func TestDetectsModuleSyntax(t *testing.T) {
	for text, isModule := range map[string]bool{
		``:                             false,
		`module.exports = 1; return`:   false,
		`import("a")`:                  false,
		`await (1)`:                    false,
		`var require = 1 // export {}`: false,
		"#!/bin/sh\nnew.target":        false,
		`export {}`:                    true,
		`import "a"`:                   true,
		`import.meta.url`:              true,
		`await 1`:                      true,
		`const require = 1`:            true,
	} {
		if code := mustCompile(t, Source{Name: "/a.js", Text: text}); (code.Module != nil) != isModule {
			t.Errorf("%q: is a module: %v", text, !isModule)
		}
	}
}

func TestSyntaxErrorsShowTheAuthorsLine(t *testing.T) {
	for _, test := range []struct {
		source  Source
		excerpt string
	}{
		{Source{Name: "/a.js", Text: "1;\n\tlet = = 2"}, "/a.js:2\n\tlet = = 2\n\t      ^\n\n"},
		{Source{Name: "/a.js", URL: "file:///a.js", Text: "export {};\n)"}, "file:///a.js:2\n)\n^\n\n"},
		{Source{Name: "/a.ts", Extension: ".ts", Text: "type A = 1\n\nlet a: = 2"}, "/a.ts:3\nlet a: = 2\n       ^\n\n"},
		{Source{Name: "/a.ts", Extension: ".ts", Text: "type A = 1\n\nlet a = /(?<n>)(?<n>)/"}, "/a.ts:3\nlet a = /(?<n>)(?<n>)/\n        ^\n\n"},
	} {
		_, err := Compile(goja.New(), test.source)
		if syntax, ok := errors.AsType[*SyntaxError](err); !ok || syntax.Excerpt() != test.excerpt {
			t.Errorf("%q: %#v", test.source.Text, err)
		}
	}
}

func TestRuntimesShareCode(t *testing.T) {
	source := Source{Name: "/shared.js", Text: "exports.a = 1"}
	first, second := mustCompile(t, source), mustCompile(t, source)
	source.Text += "0"
	if first != second || first == mustCompile(t, source) {
		t.Error("code must be shared exactly when its source is the same")
	}
}

func TestCacheDropsTheLeastRecent(t *testing.T) {
	named := func(name string) key { return key{Source: Source{Name: name}} }
	c := cache{limit: 2 * named("a").size()}
	c.put(named("a"), &Code{})
	c.put(named("b"), &Code{})
	c.get(named("a"))
	c.put(named("c"), &Code{})
	c.put(named(strings.Repeat("x", c.limit)), &Code{})
	if c.get(named("a")) == nil || c.get(named("b")) != nil || c.get(named("c")) == nil || c.size != c.limit {
		t.Errorf("the cache holds %v", c.byKey)
	}
}

func TestDeepTypeScriptIsRefused(t *testing.T) {
	for _, unit := range []string{"(", "[", "{", "!", "- ", "a=", "a=>", "a?b:", "if(a)", "if(a);else ", "l:", "new ", "`${", "<a>", "A<B,", "a.", "f()"} {
		if !nestsTooDeeply(strings.Repeat(unit, 100_000)) {
			t.Errorf("%q passes", unit)
		}
	}
	for _, unit := range []string{"a.b = c(d);", "const a = f(1)\n", "{ a: [1] },", `"a" + `, `"a" | `, "<a>b</a>;", "function f() { a = !b }\n"} {
		if nestsTooDeeply(strings.Repeat(unit, 100_000)) {
			t.Errorf("%q is refused", unit)
		}
	}
}
