package goja

import (
	"fmt"
	"testing"
)

// workout uses the standard objects in the ways that ordinary code does, and reports through done.
const workout = `(async function (done) {
	const list = [3, 1, 2];
	list.push(4);
	const [first, ...rest] = list.slice().sort();
	const table = new Map(Object.entries({ a: 1, b: 2 })), record = {};
	record.added = first;
	record.toString = "own";
	let keys = "";
	for (const key in record) keys += key;
	for (const [key, value] of table) keys += key + value;
	Object.defineProperty(record, "fixed", { value: 1 });
	const settled = await Promise.all([(async () => Promise.resolve(1))(), Promise.resolve(1).then(() => Promise.resolve(2))]);
	done([rest.map((x) => x * 2), keys, record.missing, "missing" in record, [...new Set(list)].length, "a-b".replace(/-/g, "+").toUpperCase(),
		Math.max(...list), JSON.stringify(record), settled, Array.from("xy"), Object.keys.call(null, record), new TypeError("t").name, [][0],
		(() => 5).bind()(), typeof setTimeout].join("|"));
})`

const workoutResult = "4,6,8|addedtoStringa1b2||false|4|A+B|4|" + `{"added":1,"toString":"own"}` + "|1,2|x,y|added,toString|TypeError||5|undefined"

// eachStandardProperty runs a statement for every owner and key of the standard objects.
const eachStandardProperty = `{
	const { defineProperty, freeze } = Object, trap = () => { throw "trapped"; };
	const owners = [globalThis, Math, JSON, Reflect, Iterator.prototype, Object.getPrototypeOf([].values()), Object.getPrototypeOf(new Map().keys()),
		Object.getPrototypeOf(new Set().keys()), Object.getPrototypeOf(""[Symbol.iterator]()),
		...[Object, Function, Array, String, RegExp, Map, Set, Promise, Error, TypeError].flatMap((c) => [c, c.prototype])];
	const places = owners.flatMap((owner) => Reflect.ownKeys(owner).filter((key) => Reflect.getOwnPropertyDescriptor(owner, key).configurable).map((key) => ({ owner, key })));
	for (let i = 0; i < places.length; i++) { const { owner, key } = places[i]; %s }
}`

func TestBuiltinCodeSeesTheOriginals(t *testing.T) {
	program, err := CompileBuiltin("workout", workout)
	if err != nil {
		t.Fatal(err)
	}
	for _, damage := range []string{
		``,
		fmt.Sprintf(eachStandardProperty, `delete owner[key];`),
		fmt.Sprintf(eachStandardProperty, `try { owner[key] = trap; } catch {}`),
		fmt.Sprintf(eachStandardProperty, `defineProperty(owner, key, { __proto__: null, get: trap, set: trap });`),
		fmt.Sprintf(eachStandardProperty, `freeze(owner);`),
		`for (const key of ["added", "missing", "then", "0", "4", "return", "get"]) Object.defineProperty(Object.prototype, key, { __proto__: null, enumerable: true, get() { throw key; }, set(_) { throw key; } });`,
		`let Map = 1, Promise = 2; var Set = 3; function JSON() {}; Math = 4; for (var i = 0; i < 2; i++) Object = i;`,
	} {
		for _, warm := range []bool{false, true} {
			withEachOptimisationOff(t, func(off string) {
				r, got := New(), ""
				loaded, err := r.RunProgram(program)
				if err != nil {
					t.Fatal(err)
				}
				function, _ := AssertFunction(loaded)
				run := func() {
					got = ""
					promise, err := function(_undefined, r.ToValue(func(text string) { got = text }))
					if err != nil || got != workoutResult {
						t.Fatalf("after %s (warm: %v, without %q)\ngot %q, %v, %v", damage, warm, off, got, err, promise.Export().(*Promise).Result())
					}
				}
				if warm {
					run()
				}
				mustEvaluate(t, r, damage)
				run()
				run()
			})
		}
	}
}

func TestBuiltinCodeLeavesScriptsTheirChanges(t *testing.T) {
	r := newV8Runtime()
	program, err := CompileBuiltin("probe", `globalThis.probe = (callback) => [callback(), globalThis.Map, Error.stackTraceLimit, JSON.stringify(1n), new Error()[Symbol.for("hook")], [1].at(0)].join();`)
	if err == nil {
		_, err = r.RunProgram(program)
	}
	if err != nil {
		t.Fatal(err)
	}
	expectText(t, r, `
		Map = "current"; Error.stackTraceLimit = 3; BigInt.prototype.toJSON = () => 7; Error.prototype[Symbol.for("hook")] = "hooked"; Array.prototype.at = () => "mine";
		probe(() => [1].at(0)) + " " + [1].at(0)`, "mine,current,3,7,hooked,1 mine")
}

func TestEntryHooksSurroundTheOutermostCall(t *testing.T) {
	r, log := New(), ""
	r.SetEntryHooks(func() { log += "(" }, func() { log += ")" })
	if err := r.Set("nested", func() { log += mustEvaluate(t, r, `"n"`).String() }); err != nil {
		t.Fatal(err)
	}
	log = ""
	if _, err := r.RunString(`nested(); Promise.resolve().then(nested); throw 1`); err == nil || log != "(nn)" {
		t.Errorf("got %q, %v", log, err)
	}
}
