package modules_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/modules"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
)

type tree = map[string]string

// run returns what a program prints, and then the error that ends it.
func run(t *testing.T, options plover.Options, host loop.Config, main string) string {
	t.Helper()
	var output strings.Builder
	host.Stdout, host.Stderr = &output, &output
	options.APIs, options.Host = node.All(), &host
	vm, err := plover.New(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = plover.Close(vm) }()
	if err = modules.RunMain(vm, main); err == nil {
		err = plover.Loop(vm).Run(t.Context())
	}
	if err != nil {
		output.WriteString(err.Error())
	}
	return strings.TrimSpace(output.String())
}

func TestPrograms(t *testing.T) {
	for _, test := range []struct {
		name, main, want string
		files            tree
	}{
		{"cache and cycles", "main.js", "a b true 1 true", tree{
			"main.js":   `const a = require("./a"); console.log(a.name, a.b.name, a === require("./a.js"), require("./data").n, require.main === module)`,
			"a.js":      `exports.name = "a"; exports.b = require("./b")`,
			"b.js":      `exports.name = require("./a").name && "b"; return; exports.name = "never"`,
			"data.json": "\uFEFF{\"n\": 1}",
		}},
		{"a failed module is tried again", "main.js", "1\n2", tree{
			"main.js": `for (const _ of "ab") try { require("./bad") } catch (n) { console.log(n) }`,
			"bad.js":  `throw globalThis.n = (globalThis.n ?? 0) + 1`,
		}},
		{"require of ES modules", "main.cjs", "1 true own\n2\nERR_REQUIRE_ASYNC_MODULE\nERR_REQUIRE_CYCLE_MODULE\nERR_REQUIRE_CYCLE_MODULE", tree{
			"main.cjs": `const m = require("./live.js"); console.log(m.default, m.__esModule, require("./own.mjs")); m.bump(); console.log(m.default)
				for (const name of ["./slow.mjs", "./cycle.mjs", "./up.mjs"]) try { require(name) } catch (e) { console.log(e.code) }`,
			"live.js":   `let n = 1; export { n as default }; export const bump = () => n++`,
			"own.mjs":   `const x = "own"; export { x as "module.exports" }`,
			"up.mjs":    `import "./main.cjs"`,
			"slow.mjs":  `await 0`,
			"cycle.mjs": `import "./back.cjs"`,
			"back.cjs":  `require("./cycle.mjs")`,
		}},
		{"named imports from CommonJS", "APP.MJS", "1 2 true", tree{
			"APP.MJS":                 `import all, { a, b } from "p"; console.log(a, b, all.a === a && import.meta.main)`,
			"node_modules/p/index.js": `module.exports = require("./x")`,
			"node_modules/p/x.js":     `exports.a = 1; exports["b"] = 2`,
		}},
		{"an ES module's microtasks come before its ticks", "main.mjs", "microtask\ntick", tree{
			"main.mjs": `process.nextTick(console.log, "tick"); Promise.resolve("microtask").then(console.log)`,
		}},
		{"import.meta", "a b/main.mjs", "file:///a%20b/main.mjs /a b file:///a%20b/none.js node:fs", tree{
			"a b/main.mjs": `const m = import.meta; console.log(m.url, m.dirname, m.resolve("./none.js"), m.resolve("fs"))`,
		}},
		{"TypeScript's lines", "main.ts", "at fail (file:///src/lib.ts:5:9)", tree{
			"tsconfig.json": "{ // comment\n \"extends\": \"./base\", }",
			"base.json":     `{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}`,
			"main.ts":       `import { fail, type A } from "@/lib.js"; try { fail() } catch (e: any) { console.log(e.stack.split("\n")[1]) }`,
			"src/lib.ts":    "export interface A {\n  a: 1\n}\nexport function fail(): never {\n  throw new Error()\n}",
		}},
		{"TypeScript in a CommonJS package", "main.ts", "function 1 2", tree{
			"package.json": `{"type": "commonjs"}`,
			"main.ts":      `import { one } from "./one"; import("./two.js").then(two => console.log(typeof require, one, two.default))`,
			"one.ts":       `export const one: number = 1`,
			"two.ts":       `export default await 2`,
		}},
		{"JSX", "main.tsx", "b 1\ni", tree{
			"main.tsx":                          `console.log(<b>{1 as number}</b>); import("./classic.jsx")`,
			"classic.jsx":                       "/** @jsx h */\nconst h = tag => tag; console.log(<i />)",
			"node_modules/react/package.json":   `{"exports": {"./jsx-runtime": "./jsx-runtime.js"}}`,
			"node_modules/react/jsx-runtime.js": "exports.jsx = (tag, props) => `${tag} ${props.children}`",
		}},
		{"hooks", "main.js", "made\nmade\nMODULE_NOT_FOUND", tree{
			"main.js": `const hooks = require("module").registerHooks({
					resolve: (name, context, next) => name === "virtual" ? { url: "mine:a", shortCircuit: true } : next(name, context),
					load: (url, context, next) => url === "mine:a" ? { format: "commonjs", source: "exports.a = 'made'", shortCircuit: true } : next(url),
				})
				console.log(require("virtual").a)
				import("virtual").then(({ a }) => { console.log(a); hooks.deregister(); try { require("virtual") } catch (e) { console.log(e.code) } })`,
		}},
		{"add-ons", "main.js", "ERR_DLOPEN_DISABLED", tree{
			"main.js": `try { require("./fast") } catch (e) { console.log(e.code) }`, "fast.node": "\x7fELF",
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := run(t, plover.Options{Modules: files(test.files)}, loop.Config{}, test.main); got != test.want {
				t.Errorf("got:\n%s\nwant:\n%s", got, test.want)
			}
		})
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for source, want := range map[string]string{
		`import "none"`:                "Cannot find package 'none' imported from /src/main.js\nSought in:\n- /src/node_modules\n- /node_modules",
		`require("none")`:              "Cannot find module 'none'\nRequire stack:\n- /src/main.js",
		`require("broken")`:            "/node_modules/broken/package.json, line 2",
		`import { b } from "./a.cjs"`:  "Named export 'b' not found",
		`import "./data.json"`:         `needs an import attribute of "type: json"`,
		`require("./data.json")`:       "/src/data.json: ",
		`import "node:none"`:           "No such built-in module: node:none",
		`import "https://example.com"`: "Received protocol 'https:'",
	} {
		all := files(tree{"src/main.js": source, "src/a.cjs": "", "src/data.json": "{", "node_modules/broken/package.json": "{\n,}"})
		if got := run(t, plover.Options{Modules: all}, loop.Config{}, "src/main.js"); !strings.Contains(got, want) {
			t.Errorf("%s: %s", source, got)
		}
	}
}

// onDisk writes a tree to a new folder. A text that starts with an arrow makes a link.
func onDisk(t *testing.T, files tree) string {
	root, err := filepath.EvalSymlinks(t.TempDir())
	for name, text := range files {
		name = filepath.Join(root, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(name), 0o755))
		if target, isLink := strings.CutPrefix(text, "-> "); isLink {
			err = errors.Join(err, os.Symlink(target, name))
		} else {
			err = errors.Join(err, os.WriteFile(name, []byte(text), 0o644))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func TestAProgramLoadsOnlyItsOwnCode(t *testing.T) {
	const secret = `module.exports = "secret"`
	root := onDisk(t, tree{
		"repo/app/package.json":     `{"name": "app"}`,
		"repo/app/own.js":           `module.exports = "own"`,
		"repo/app/out.js":           "-> ../../private/a.js",
		"repo/app/node_modules/lib": "-> ../../lib",
		"repo/app/node_modules/any": "-> ../../../private",
		"repo/lib/package.json":     `{}`,
		"repo/lib/index.js":         `module.exports = "workspace " + require("pkg")`,
		"repo/node_modules/pkg":     "-> .pnpm/pkg@1/node_modules/pkg",
		"repo/node_modules/.pnpm/pkg@1/node_modules/pkg/index.js": `module.exports = require("dep")`,
		"repo/node_modules/.pnpm/pkg@1/node_modules/dep":          "-> ../../dep@1/node_modules/dep",
		"repo/node_modules/.pnpm/dep@1/node_modules/dep/index.js": `module.exports = "dep"`,
		"repo/secret.json":                    `"secret"`,
		"private/a.js":                        secret,
		"private/node_modules/p/package.json": `{}`,
		"private/node_modules/p/index.js":     secret,
	})
	attempt := func(expression string, allow loop.Grants) string {
		main := filepath.Join(root, "repo/app/src/main.js")
		source := `(async () => ` + expression + `)().then(console.log, error => console.log(error.message))`
		if err := errors.Join(os.MkdirAll(filepath.Dir(main), 0o755), os.WriteFile(main, []byte(source), 0o644)); err != nil {
			t.Fatal(err)
		}
		return run(t, plover.Options{}, loop.Config{MachineModules: true, Allow: allow}, main)
	}

	for expression, want := range map[string]string{`require("../own")`: "own", `require("pkg")`: "dep", `require("lib")`: "workspace dep"} {
		if got := attempt(expression, loop.Grants{}); got != want {
			t.Errorf("%s: %s", expression, got)
		}
	}
	for expression, want := range map[string]string{
		`require("../../secret.json")`:                                                            "--allow-read",
		`(await import("../../secret.json", { with: { type: "json" } })).default`:                 "--allow-read",
		`require("../out.js")`:                                                                    "--allow-read",
		`require("any/a.js")`:                                                                     "--allow-read",
		`require("pkg/../../../private/a.js")`:                                                    "Cannot find module",
		`require("module").createRequire(__dirname + "/../../../private/")("p")`:                  "Cannot find module",
		`(module.paths.push(__dirname + "/../../../private"), require("a.js"))`:                   "Cannot find module",
		`(require.extensions[".json"](module, __dirname + "/../../secret.json"), module.exports)`: "--allow-read",
	} {
		if got := attempt(expression, loop.Grants{}); !strings.Contains(got, want) {
			t.Errorf("%s: %s", expression, got)
		}
		if got := attempt(expression, loop.Grants{Read: []string{root}}); got != "secret" {
			t.Errorf("%s, when granted: %s", expression, got)
		}
	}

	present, absent := attempt(`require("../../secret.json")`, loop.Grants{}), attempt(`require("../../absent.json")`, loop.Grants{})
	if strings.ReplaceAll(present, "secret", "absent") != absent {
		t.Errorf("a script can tell which files exist:\n%s\n%s", present, absent)
	}
}

func TestWithoutNode(t *testing.T) {
	all := files(tree{"a.ts": "let a: 1", "node_modules/old/index.js": "module.exports = 1"})
	vm, err := plover.New(t.Context(), plover.Options{APIs: web.All().With(modules.Package), Modules: all})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = plover.Close(vm) }()
	for _, specifier := range []string{"node:fs", "fs/promises", "old", "./a.ts"} {
		if _, err := vm.ImportModule(specifier); err == nil || !strings.Contains(err.Error(), "plover run") {
			t.Errorf("%s: %v", specifier, err)
		}
	}
	for _, specifier := range []string{"none", "./none.js"} {
		if _, err := vm.ImportModule(specifier); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: %v", specifier, err)
		}
	}
	if err := modules.RunMain(vm, "a.ts"); err == nil || !strings.Contains(err.Error(), "node.All()") {
		t.Errorf("RunMain: %v", err)
	}
}
