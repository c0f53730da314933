package goja

import (
	"errors"
	"os"
	"testing"
)

func TestRegExpScripts(t *testing.T) {
	for _, name := range []string{"exec.js", "shortcuts.js", "strings.js"} {
		t.Run(name, func(t *testing.T) {
			r := New()
			for _, file := range []string{"../builtins/prelude.js", name} {
				source, err := os.ReadFile("testdata/regexp/" + file)
				if err == nil {
					_, err = r.RunScript(file, string(source))
				}
				if err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

// wantRangeError checks that a script can catch a RangeError from each expression.
func wantRangeError(t *testing.T, r *Runtime, expressions ...string) {
	t.Helper()
	for _, expression := range expressions {
		v, err := r.RunString("try { " + expression + "; 'nothing' } catch (e) { e.name }")
		if err != nil || v.String() != "RangeError" {
			t.Errorf("%s threw %v (%v)", expression, v, err)
		}
	}
}

func TestRegExpStackOverflow(t *testing.T) {
	wantRangeError(t, New(), `/(?:(a)|(ab))*/.test("a".repeat(5e6))`)
}

func TestStringBuiltInsNoticeAnInterrupt(t *testing.T) {
	for _, call := range []string{
		`/^(a+)+\1b$/, "test", s`, `/[b-c]/, "test", s`, `/^a*$/, "test", s`, `/^.*?b/, "test", s`,
		`s, "match", /a/g`, `s, "split", /a/`, `s, "split", ""`, `s, "replaceAll", "a", "b"`,
		`s, "indexOf", "b"`, `s, "lastIndexOf", "b"`, `"a", "repeat", 1000`, `"a", "padEnd", 1000`,
		`s, "toUpperCase"`, `wide, "toLowerCase"`, `wide, "normalize"`, `wide, "isWellFormed"`, `"  ", "trim"`,
		`this, "encodeURI", s`, `this, "decodeURI", s`, `this, "escape", s`, `this, "unescape", s`,
		`RegExp, "escape", s`, `String, "raw", {raw: {length: 1000}}`,
	} {
		r := New()
		v, err := r.RunString(`var s = "a".repeat(3e5), wide = s + "é"; [` + call + `]`)
		var parts []Value
		if err != nil || r.ExportTo(v, &parts) != nil {
			t.Fatal(call, err)
		}
		// The method is called directly, so that nothing else can be the one to notice.
		method := toMethod(parts[0].ToObject(r).get(parts[1], nil))
		r.Interrupt("stop")
		r.vm.entered, r.vm.nativeDepth = true, 1 // as under a script
		func() {
			defer func() {
				if thrown, _ := recover().(error); !errors.As(thrown, new(*InterruptedError)) {
					t.Errorf("%s ended with %v", call, thrown)
				}
			}()
			method(FunctionCall{This: parts[0], Arguments: parts[2:]})
		}()
	}
}
