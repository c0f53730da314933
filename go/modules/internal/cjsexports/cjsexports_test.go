package cjsexports

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	for _, test := range []struct{ source, names, reexports string }{
		{`exports.a = 1; module.exports.b = exports["c-d"] = 2; exports['\u{e9}'] = 3`, "a b c-d é", ""},
		{`exports.a == 1; other.exports.b = 1; exports.c.d = 1; exports[e] = 1`, "", ""},
		{`module.exports = { a, b: c, "d": e, ...f, g }`, "a b d g", ""},
		{`module.exports = { a, b: c.d, e }`, "a b", ""},
		{`module.exports = { a: 1, b }`, "", ""},
		{`0 && (module.exports = { a, ...require("./b"), c })`, "a c", "./b"},
		{`if (x) module.exports = require("a"); else module.exports = require('b')`, "", "b"},
		{`tslib.__exportStar(require("a"), exports); __export(require("b"))`, "", "a b"},
		{`var _a = require("a"), x; Object.keys(_a).forEach(function (k) { if (k === "default") return; exports[k] = _a[k] })`, "", "a"},
		{`var _a = require("a"); Object.keys(_a).forEach(print)`, "", ""},
		{`Object.defineProperty(exports, "__esModule", { value: true })`, "__esModule", ""},
		{`Object.defineProperty(exports, "a", { enumerable: true, get: function () { return b.c; } })`, "a", ""},
		{`Object.defineProperty(exports, "a", { enumerable: true, get() { return load() } })`, "", ""},
		{"// exports.a = 1\n/* exports.b = 1 */ 'exports.c = 1'; `exports.d = ${ { a: exports.e = 1 } } exports.f = 1`", "e", ""},
		{`x = /['"/]exports.a = 1/; if (x) /"/.test(y); z = (x) / 2; exports.b = z / 2`, "b", ""},
	} {
		found := Find(test.source)
		if !slices.Equal(found.Names, strings.Fields(test.names)) || !slices.Equal(found.Reexports, strings.Fields(test.reexports)) {
			t.Errorf("%s: %q", test.source, found)
		}
	}
}

func TestFindSurvivesAnyText(t *testing.T) {
	pieces := strings.Fields("exports module . = { } ( ) [ ] ` ${ \" ' / \\ /* */ // , : ... require Object defineProperty var a é")
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		source := "exports.first = 1;\n"
		for range random.IntN(20) {
			source += pieces[random.IntN(len(pieces))]
		}
		if found := Find(source); len(found.Names) == 0 || found.Names[0] != "first" {
			t.Fatalf("%q: %q", source, found)
		}
	}
}
