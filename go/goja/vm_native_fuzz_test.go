package goja

import (
	"math/rand/v2"
	"strings"
	"testing"
)

const hotPrelude = `
var out = [];
function log(v) { out.push(Object.is(v, -0) ? "-0" : Object(v) === v ? typeof v : String(v).slice(0, 30)); return v; }
class P { #v = 1; constructor(x) { this.x = x; } get v() { return this.#v++; } m(k) { return this.x + k; } }
class Q extends P { constructor(x) { super(x); this.y = 2; } }
function F(x) { this.x = x; if (x === 3) return [x]; }
function* count(n) { for (let k = 0; k < n; k += 0.75) yield k; }
function sum(...all) { return all.length + (all[1] ?? 0); }
function pass() { return arguments.length > 2 ? arguments[2] : sum.apply(this, arguments); }
function risky(x) { if (x === 5) throw x; return x; }
function main(a, b, c) {
	var buffer = new ArrayBuffer(32, {maxByteLength: 64}), ints = new Int32Array(buffer, 0, 8), floats = new Float64Array(buffer, 8, 3), bytes = new Uint8Array(buffer);
	var o = {x: 1, y: 2.5}, p = new P(2), list = [1, 2, 3, 4], text = "abcdefgh", shared = 0, f = (k) => shared += k;
`

// hotWriter makes loops that run alike for long enough to be compiled with guesses, until an event proves those wrong.
type hotWriter struct{ programWriter }

func hotProgram(seed uint64) string {
	w := &hotWriter{programWriter{Rand: rand.New(rand.NewPCG(seed, 2))}}
	return hotPrelude + w.fill("for (let i = 0; i < 40; i++) try { S S S S S } catch (e) { log(e.name ?? e); } log(a); log(b); log(c); }", 4) +
		`main(1, 2, 3); main(1, 2.5, 0); main(2147483640, -1, 7); out.join(" ")`
}

// fill replaces the words E (an expression), T (a target), S (a statement) and X (an event).
func (w *hotWriter) fill(template string, depth int) string {
	words := strings.Split(template, " ")
	for i, word := range words {
		switch word {
		case "E":
			words[i] = "(" + w.fill(w.operation(depth), depth-1) + ")"
		case "T":
			words[i] = w.pick("a", "b", "c", "a", "b", "o.x", "o.y", "p.x", "shared", "list[i & 3]", "list[i]", "ints[i & 7]", "floats[i % 3]", "bytes[i]")
		case "S":
			words[i] = w.fill(w.step(depth), depth-1)
		case "X":
			words[i] = w.fill(w.pick(
				"T = 0.5", "T = 2147483647", `T = "3"`, "T = undefined", "T = -0", "T = NaN", "T = o", "buffer.resize(8)", "buffer.resize(64)",
				"buffer.transfer()", "o = {y: 1, x: 2}", "delete o.x", "Object.freeze(o)", "Object.freeze(list)", "list.length = 1", "delete list[2]",
				`Object.defineProperty(o, "x", {get: () => 9})`, "p = new Q(1)", "P.prototype.m = sum", "Object.setPrototypeOf(list, [7, 7, 7, 7, 7])",
				"ints = new Uint16Array(8)", "ints = [1]", `text = "é".repeat(8)`, "f = f.bind(o)", "f = Math.abs", "F.prototype = P.prototype",
				"list[Symbol.iterator] = () => count(2)",
			), 0)
		}
	}
	return strings.Join(words, " ")
}

func (w *hotWriter) operation(depth int) string {
	if depth <= 0 || w.IntN(5) == 0 {
		return w.pick("T", "T", "T", "i", "i", "1", "3", "0.25", "100000")
	}
	binary := "E " + w.pick("+", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>", "<", ">=", "===", "&&") + " E"
	return w.pick(binary, binary, binary, binary, binary, binary, "T ++", "- E", "E ? E : E", "T = E", "p.v", "p.m( E )", "f( E )",
		"f.call(o, E )", "sum( E , E )", "sum(...list)", "pass( E , E )", "risky( E )", "new F( E ).x", "new Q( E ).y", "new F(i) instanceof P",
		"text.charCodeAt( E )", "list.push( E )", "list.pop()", "ints.length", "bytes.length", "Math.floor( E )", "Math.min( E , E )", "(() => i)()", "[ E , E ][1]")
}

func (w *hotWriter) step(depth int) string {
	if depth <= 1 {
		return w.pick("T = E ;", "log( E );")
	}
	return w.pick("T = E ;", "T += E ;", "log( E );", "log( E );", "if (i === 20) X ;", "if (i === 31) X ;", "if ( E ) { S } else { S }",
		"for (let j = 0; j < 3; j++) { S }", "for (const k of count(2)) { c = k; S }", "for (const k of list) { S if (k !== 1) break; }",
		"try { S S } finally { log(a); }", "[a, b] = list;", "switch ( E ) { case 0: S case 1: break; case 2: S default: S }")
}

func TestRandomProgramsAgreeInBothTiers(t *testing.T) {
	for seed := range *randomPrograms {
		for _, source := range []string{hotProgram(seed), randomProgram(seed)} {
			if _, err := Compile("", source, false); err != nil {
				t.Fatalf("seed %d: %v\n%s", seed, err, source)
			}
			want := outputIn(interpreted(), source)
			for _, delay := range []int{0, 2, 9} {
				if got := outputIn(nativeAfter(t, delay), source); got != want {
					t.Fatalf("seed %d, compiled after %d:\n got %s\nwant %s\n%s", seed, delay, got, want, source)
				}
			}
		}
	}
}
