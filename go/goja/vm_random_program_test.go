package goja

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// programWriter makes random programs that terminate and log all they compute. They lean
// on what a compiler gets wrong: assignments inside operands, closures in loops, jumps
// through finally, and objects that change shape under a warm cache.
type programWriter struct {
	*rand.Rand
	names, loops int
	variables    []string
	labels       []string
	inGenerator  bool
}

const programPrelude = `
var out = [], fuel = 300;
function show(v) {
	if (typeof v === "function") return "function";
	if (typeof v !== "object" || v === null) return Object.is(v, -0) ? "-0" : (typeof v)[0] + String(v).slice(0, 40);
	return v instanceof Error ? v.name : "{" + Object.keys(v) + "}";
}
function log(v) { out.push(show(v)); return v; }
Function.prototype.toString = () => "source";
Error.prototype.toString = function () { return this.name; };
var base = {x: 1, get y() { return log(this.x); }}, o = Object.create(base), list = [1, 2, 3];
function* source() { try { yield 1; yield [2, 3]; } finally { log("closed"); } }
`

func randomProgram(seed uint64) string {
	w := &programWriter{Rand: rand.New(rand.NewPCG(seed, 1)), variables: []string{"a", "b", "c"}}
	return programPrelude + "function main(a, b) {" + w.pick("", `"use strict";`) + "var c = 2;\n" + w.statements(4) + "}\n" +
		`for (var round = 0; round < 3; round++) try { log(main(round, 1.5)); } catch (e) { log(e); } out.join(" ")`
}

func (w *programWriter) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

// expand fills in a template: E is an expression, V a variable, T a target, K a key and S statements.
func (w *programWriter) expand(template string, depth int) string {
	var text strings.Builder
	for _, c := range template {
		switch c {
		case 'E':
			text.WriteString(w.expression(depth - 1))
		case 'V':
			text.WriteString(w.pick(w.variables...))
		case 'T':
			text.WriteString(w.expand(w.pick("V", "V", "V", "o.K", "base.K", "list[V & 3]", `o["K"]`), depth))
		case 'K':
			text.WriteString(w.pick("x", "y", "z", "w"))
		case 'S':
			text.WriteString(w.statements(depth - 1))
		default:
			text.WriteRune(c)
		}
	}
	return text.String()
}

func (w *programWriter) expression(depth int) string {
	if depth <= 0 {
		return w.expand(w.pick("V", "V", "V", "o.K", "0", "1", "7", "(-3)", "0.5", "2147483647", "9007199254740991", `"5"`, `"k"`, "null", "undefined", "true"), 0)
	}
	binary := w.pick("+", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>", "<", "<=", ">", ">=", "==", "!=", "===", "!==", "&&", "||", "??", ",")
	if w.inGenerator && w.IntN(8) == 0 {
		return w.expand(w.pick("(yield E)", "(yield* source())"), depth)
	}
	return "(" + w.expand(w.pick(
		"E"+binary+" E", "E"+binary+" E", "V"+binary+" E", "E"+binary+" 3", "null"+binary+" E", "E"+binary+" null",
		"(V < E)"+w.pick("&&", "||")+" E", "typeof V"+binary+` "number"`, "E ? E : E", "T = E", "V = E",
		"T "+w.pick("+=", "-=", "*=", "|=", "&&=", "||=", "??=")+" E", "T++", "--T", w.pick("-", "+", "!", "~", "typeof ", "void ")+"E",
		"log(E)", "[E, ...list, E]", "{x: E, K: E}", "{...o, [E]: E}", "`${E}:${E}`", "V?.K", "V?.(E)", "delete o.K", "delete base.K",
		"[T, T = E] = [E]", "{x: T, K: T = E} = o", "(() => V)", "(() => V = V + 1)()", "list[E]", `"K" in o`, "list.includes(V, V)",
	), depth) + ")"
}

func (w *programWriter) statements(depth int) string {
	visible := len(w.variables)
	defer func() { w.variables = w.variables[:visible] }()
	var text string
	for range 1 + w.IntN(4) {
		text += w.statement(depth) + "\n"
	}
	return text
}

func (w *programWriter) declare() string {
	w.names++
	w.variables = append(w.variables, fmt.Sprint("v", w.names))
	return w.variables[len(w.variables)-1]
}

func (w *programWriter) statement(depth int) string {
	switch choice := w.IntN(12); {
	case depth <= 0 || choice < 3:
		return w.expand(w.pick("log(E);", "log(E);", "E;", "T = E;", "log(V);"), 3)
	case choice == 3:
		initializer := w.expression(2)
		return w.pick("let ", "let ", "var ", "const ") + w.declare() + " = " + initializer + ";"
	case choice == 4:
		jump := w.pick("return E", "throw E")
		if len(w.labels) > 0 && w.IntN(4) > 0 {
			jump = w.pick("break ", "continue ") + w.pick(w.labels...)
		}
		return w.expand("if (E) "+jump+";", 2)
	case choice < 7:
		return w.loop(depth)
	case choice == 7:
		return w.function(depth)
	}
	return w.expand(w.pick(
		"if (E) {S} else {S}", "try {S} catch (e) {log(e); S}", "try {S} finally {S}", "try {S} catch {S} finally {S}",
		"switch (E) { case 1: {S} case E: {S} break; default: {S} case 0: {S} }",
		`switch (E) { case 7: case "k": {S} case -3: log(1); break; default: log(2); case 0: {S} break; case 7: case "5": case 1: log(3); }`,
	), depth)
}

func (w *programWriter) loop(depth int) string {
	w.loops++
	label, visible := fmt.Sprint("loop", w.loops), len(w.variables)
	name := w.declare()
	head := strings.ReplaceAll(w.pick("let @ = 0; @ < 3; @++", "var @ = 2; @; @--", "let @ of source()", "const @ of list", "let @ in {...o}"), "@", name)
	w.labels = append(w.labels, label)
	defer func() { w.labels, w.variables = w.labels[:len(w.labels)-1], w.variables[:visible] }()
	return label + ": for (" + head + ") { if (--fuel < 0) break;\n" + w.statements(depth-1) + "}"
}

func (w *programWriter) function(depth int) string {
	outer := *w
	defer func() { w.labels, w.variables, w.inGenerator = outer.labels, outer.variables, outer.inGenerator }()
	w.labels, w.inGenerator = nil, w.IntN(2) == 0
	parameter := w.declare()
	if w.inGenerator {
		return "for (const y of function* (" + parameter + ") {" + w.statements(depth-1) + "}(c)) if (log(y) === 1) break;"
	}
	return "log(((" + parameter + w.pick("", " = b") + ") => {" + w.statements(depth-1) + "})(a));"
}
