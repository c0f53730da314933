package parser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/proposal"
	"github.com/dop251/goja/unistring"
)

func firstExpression(t *testing.T, src string) ast.Expression {
	t.Helper()
	program, err := ParseFile(nil, "", src, 0)
	if err != nil {
		t.Fatalf("%q: %v", src, err)
	}
	return program.Body[0].(*ast.ExpressionStatement).Expression
}

func TestStringValues(t *testing.T) {
	for src, want := range map[string]string{
		`""`:                        "",
		`'\b\f\n\r\t\v\a\'\\'`:      "\b\f\n\r\t\va'\\",
		`'\x79\u007a\u{0001F600}'`:  "yz\U0001F600",
		`'\ud83d\ude00\世é'`:         "\U0001F600世é",
		`'\0\09\101\1011\400\8'`:    "\x00\x009AA1 08",
		"'a\\\r\nb\\\u2028c\u2029'": "abc\u2029",
	} {
		if got := firstExpression(t, src).(*ast.StringLiteral).Value; got != unistring.NewFromString(want) {
			t.Errorf("%s is %q, want %q", src, got.String(), want)
		}
	}
	for _, src := range []string{`"\u"`, `"\u000"`, `"\x0"`, `"\u{}"`, `"\u{110000}"`, `"\u{1"`, "'\n'", `'\`} {
		if _, err := ParseFile(nil, "", src, 0); err == nil {
			t.Errorf("%s was accepted", src)
		}
	}
}

func TestTemplateElements(t *testing.T) {
	var got []string
	for _, e := range firstExpression(t, "tag`a\\\r\\\n\r\n${x}\\u{${y}\\01${z}\\0$`").(*ast.TemplateLiteral).Elements {
		got = append(got, fmt.Sprintf("%q %q %t", e.Literal, string(e.Parsed), e.Valid))
	}
	want := []string{`"a\\\n\\\n\n" "a\n" true`, `"\\u{" "" false`, `"\\01" "" false`, `"\\0$" "\x00$" true`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLoneSurrogatesSurvive(t *testing.T) {
	units := []uint16{unistring.BOM, 0xDC00, 'x', 0xD800}
	text := wtf8.Encode(unistring.FromUtf16(units))
	src := "() => ['" + text + "', /" + text + "/] // " + text
	arrow := firstExpression(t, src).(*ast.ArrowFunctionLiteral)
	elements := arrow.Body.(*ast.ExpressionBody).Expression.(*ast.ArrayLiteral).Value
	if got := elements[0].(*ast.StringLiteral).Value.AsUtf16(); !slices.Equal(got, units) {
		t.Errorf("string: %x", got)
	}
	if got := elements[1].(*ast.RegExpLiteral).Pattern; got != text {
		t.Errorf("pattern: %q", got)
	}
	if want, _, _ := strings.Cut(src, " //"); arrow.Source != want {
		t.Errorf("source: %q", arrow.Source)
	}
}

func TestParenthesesThatMatter(t *testing.T) {
	if _, ok := firstExpression(t, "('use strict')").(*ast.StringLiteral); ok {
		t.Error("a string in parentheses looks like a directive")
	}
	if !firstExpression(t, "(a) = b").(*ast.AssignExpression).ParenthesizedLeft ||
		firstExpression(t, "(a = b)").(*ast.AssignExpression).ParenthesizedLeft {
		t.Error("ParenthesizedLeft is wrong")
	}
	if _, ok := firstExpression(t, "(a?.b).c").(*ast.DotExpression).Left.(*ast.OptionalChain); !ok {
		t.Error("parentheses do not end an optional chain")
	}
}

func TestProposalsAreOptIn(t *testing.T) {
	for src, needed := range map[string]proposal.Set{
		"@d class A {}":                 proposal.Decorators,
		"class A { accessor x }":        proposal.Decorators,
		"import defer * as n from 'm'":  proposal.ImportDefer,
		"import.defer('m')":             proposal.ImportDefer,
		"import source from from 'm'":   proposal.SourcePhaseImports,
		"import source source from 'm'": proposal.SourcePhaseImports,
		"import.source('m')":            proposal.SourcePhaseImports,
	} {
		if _, err := ParseFile(nil, "", src, 0, WithModule(), WithProposals(needed)); err != nil {
			t.Errorf("%s: %v", src, err)
		}
		if _, err := ParseFile(nil, "", src, 0, WithModule(), WithProposals(proposal.All&^needed)); err == nil {
			t.Errorf("%s was accepted without its proposal", src)
		}
	}
}

func TestDynamicFunctionPartsStandAlone(t *testing.T) {
	if _, err := ParseDynamicFunction("async function*", "a, b // c", "yield await a // d"); err != nil {
		t.Error(err)
	}
	for _, parts := range [][2]string{{"/*", "*/ ) {"}, {"", "}); (function () {"}, {"", "}, function () {"}, {"a) { (b", "}"}, {"", "} /*"}} {
		if _, err := ParseDynamicFunction("function", parts[0], parts[1]); err == nil {
			t.Errorf("ParseDynamicFunction accepted %q", parts)
		}
		if _, err := ParseFunction(parts[0], parts[1]); err == nil {
			t.Errorf("ParseFunction accepted %q", parts)
		}
	}
}

func TestChainLimit(t *testing.T) {
	tooDeep := func(src string) bool {
		_, err := ParseFile(nil, "", src, 0)
		if err != nil && !strings.Contains(err.Error(), "Maximum nesting depth exceeded") {
			t.Errorf("%.20q: %v", src, err)
		}
		return err != nil
	}
	for _, chain := range [][2]string{{"a", "+a"}, {"a", ".a"}, {"a", "()"}, {"a", "``"}, {"if(a);", "else if(a);"}} {
		if tooDeep(chain[0] + strings.Repeat(chain[1], maxChainLinks)) {
			t.Errorf("%q is refused at the limit", chain)
		}
		if !tooDeep(chain[0] + strings.Repeat(chain[1], maxChainLinks+1)) {
			t.Errorf("%q is accepted past the limit", chain)
		}
	}
	half := strings.Repeat("+a", maxChainLinks/2+1)
	if !tooDeep("[function () { a" + half + " }]" + half) {
		t.Error("chains inside one another do not add up")
	}
	if tooDeep("f(a" + half + ", a" + half + ")") {
		t.Error("chains beside one another add up")
	}
}

func TestNestingLimitCoversEveryRecursion(t *testing.T) {
	for _, opening := range []string{
		"function f(){", "function f(a=", "x={a:", "`${", "a?b:", "a=", "if(a)", "for(;;)", "try{", "f(", "a[",
		"class A{[", "class A{static{", "@(", "import(", "await ", "++", "a**", "switch(a){case 0:",
	} {
		src := strings.Repeat(opening, maxNestingDepth+1)
		_, err := ParseFile(nil, "", src, 0, WithModule(), WithProposals(proposal.All))
		if err == nil || !strings.Contains(err.Error(), "Maximum nesting depth exceeded") {
			t.Errorf("%q: %v", opening, err)
		}
	}
}

func TestSourceMapMustBeRegularFile(t *testing.T) {
	if _, err := newParser("a.js", "").readSourceMap(t.TempDir()); err != errSourceMapLocation {
		t.Errorf("got %v", err)
	}
}
