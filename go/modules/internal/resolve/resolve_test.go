package resolve

import (
	"encoding/json"
	"errors"
	"io/fs"
	"math/rand/v2"
	"path"
	"strings"
	"testing"
)

// tree maps the paths of files to their texts.
type tree map[string]string

func (t tree) Kind(name string) Kind {
	name = path.Clean(name)
	if _, ok := t[name]; ok {
		return File
	}
	for file := range t {
		if strings.HasPrefix(file, strings.TrimSuffix(name, "/")+"/") {
			return Directory
		}
	}
	return Missing
}

func (t tree) ReadFile(name string) ([]byte, error) {
	if text, ok := t[name]; ok {
		return []byte(text), nil
	}
	return nil, fs.ErrNotExist
}

func (t tree) RealPath(name string) (string, error) { return name, nil }

func project() tree {
	t := tree{
		"/app/package.json": `{"name": "app", "exports": {"./self": "./lib/a.js"},
			"imports": {"#a": "./lib/a.js", "#lib/*": "./lib/*.js", "#dep": {"require": "old", "default": "dual"}, "#fs": "fs", "#up": "../x.js"}}`,
		"/app/node_modules/old/package.json": "\uFEFF" + `{"main": "lib/start", "Exports": "./no.js"}`,
		"/app/node_modules/dual/package.json": `{"exports": {
			".": {"types": "./no.js", "node": {"import": "./a.mjs", "require": "./a.cjs"}, "default": "./no.js"},
			"./f/*": "./f/*.js", "./f/*.js": "./f/*.js", "./f/private/*": null, "./first": {"default": "./no.js", "import": "./no.js", "default": "./a.mjs"},
			"./fallback": ["bad:", {"deno": "./no.js"}, "./a.cjs"], "./escape": "./../old/index.js", "./gone": "./gone.js"}}`,
		"/app/node_modules/mixed/package.json":  `{"exports": {".": "./a.js", "import": "./a.js"}}`,
		"/app/node_modules/broken/package.json": "{\n  \"name\": \"broken\",\n}",
	}
	for _, name := range strings.Fields(`lib/a.js lib/index.js lib/data.json lib/b.ts lib/ui/index.tsx lib/100%.js node_modules/old/lib/start.js
		node_modules/dual/a.mjs node_modules/dual/a.cjs node_modules/dual/f/x.js node_modules/dual/f/private/y.js
		node_modules/@scope/pkg/index.js ../node_modules/outer/index.js`) {
		t[path.Join("/app", name)] = ""
	}
	return t
}

func outcome(found string, err error) string {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.Code
	}
	return strings.TrimPrefix(strings.TrimPrefix(found, "file://"), "/app/")
}

func TestImportAndRequire(t *testing.T) {
	const same, invalid = "=", "ERR_INVALID_MODULE_SPECIFIER"
	for _, test := range []struct{ specifier, imported, required string }{
		{"./lib/a.js", "lib/a.js", same},
		{"./lib/a", NotFound, "lib/a.js"},
		{"./lib/data", NotFound, "lib/data.json"},
		{"./lib", DirectoryImport, "lib/index.js"},
		{"./lib/a.js/", NotFound, ""},
		{"./lib/%61.js?q#f", "lib/a.js?q#f", ""},
		{"./lib/100%.js", "lib/100%25.js", "lib/100%.js"},
		{"./lib%2Fa.js", invalid, ""},
		{"./lib/b.js", NotFound, ""},
		{"file:///app/lib/a.js", "lib/a.js", ""},
		{"file://host/app/lib/a.js", "ERR_INVALID_FILE_URL_HOST", ""},
		{"old", "node_modules/old/lib/start.js", same},
		{"old/lib/start", NotFound, "node_modules/old/lib/start.js"},
		{"@scope/pkg", "node_modules/@scope/pkg/index.js", same},
		{"@scope", invalid, ""},
		{"outer", "/node_modules/outer/index.js", same},
		{"absent", NotFound, ""},
		{"dual", "node_modules/dual/a.mjs", "node_modules/dual/a.cjs"},
		{"dual/first", "node_modules/dual/a.mjs", same},
		{"dual/f/x", "node_modules/dual/f/x.js", same},
		{"dual/f/x.js", "node_modules/dual/f/x.js", same},
		{"dual/f/private/y", "ERR_PACKAGE_PATH_NOT_EXPORTED", same},
		{"dual/f/../a", invalid, same},
		{"dual/a.mjs", "ERR_PACKAGE_PATH_NOT_EXPORTED", same},
		{"dual/fallback", "node_modules/dual/a.cjs", same},
		{"dual/escape", invalidTarget, same},
		{"dual/gone", NotFound, RequireNotFound},
		{"mixed", "ERR_INVALID_PACKAGE_CONFIG", same},
		{"app/self", "lib/a.js", same},
		{"#a", "lib/a.js", same},
		{"#lib/index", "lib/index.js", same},
		{"#dep", "node_modules/dual/a.mjs", "node_modules/old/lib/start.js"},
		{"#fs", "node:fs", same},
		{"#up", invalidTarget, same},
		{"#none", "ERR_PACKAGE_IMPORT_NOT_DEFINED", same},
	} {
		r := Resolver{FS: project(), IsBuiltin: func(name string) bool { return name == "fs" }}
		q := Request{Specifier: test.specifier, Importer: "/app/main.js", Conditions: []string{"node", "import"}}
		location, err := r.Import(q)
		if got := outcome(location.URL(), err); got != test.imported {
			t.Errorf("import %s: got %q, want %q", test.specifier, got, test.imported)
		}

		q.Conditions[1] = "require"
		found, err := r.RequireInScope(q)
		if folders := NodeModules("/app"); found == "" && err == nil {
			if IsRelative(q.Specifier) {
				folders = []string{"/app"}
			}
			found, err = r.Require(q, folders, plainExtensions)
		}
		if test.required == same {
			test.required = test.imported
		}
		if got := outcome(found, err); got != test.required {
			t.Errorf("require %s: got %q, want %q", test.specifier, got, test.required)
		}
	}
}

func TestTypeScriptImportsAsItsCompilerDoes(t *testing.T) {
	r := Resolver{FS: project()}
	for specifier, want := range map[string]string{
		"./lib/b.js": "lib/b.ts", "./lib/b": "lib/b.ts", "./lib/ui": "lib/ui/index.tsx", "./lib/a": "lib/a.js", "./lib/c": NotFound,
	} {
		found, err := r.Import(Request{Specifier: specifier, Importer: "/app/MAIN.TS"})
		if got := outcome(found.Path, err); got != want {
			t.Errorf("%s: got %q, want %q", specifier, got, want)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	r := Resolver{FS: project()}
	for specifier, want := range map[string]string{
		"broken":  "/app/node_modules/broken/package.json, line 3",
		"absent":  "Cannot find package 'absent' imported from /app/main.js",
		"./lib/a": `Did you mean to import "./lib/a.js"?`,
	} {
		if _, err := r.Import(Request{Specifier: specifier, Importer: "/app/main.js"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", specifier, err)
		}
	}
}

// everything has a file at every path but those of the one package's folders.
type everything struct{ tree }

func (e everything) Kind(name string) Kind {
	if kind := e.tree.Kind(name); kind != Missing || path.Base(name) == "package.json" {
		return kind
	}
	return File
}

func randomText(random *rand.Rand, pieces ...string) (text string) {
	for range random.IntN(6) {
		text += pieces[random.IntN(len(pieces))]
	}
	return text
}

func TestExportsNeverLeadOutOfThePackage(t *testing.T) {
	random, resolved := rand.New(rand.NewPCG(3, 4)), 0
	pieces := []string{"a", ".", "..", "/", "/", `\`, "*", "%2e", "%2E", "%2f", "%", "2e", "?", "#", "node_modules"}
	for range 30_000 {
		manifest, _ := json.Marshal(map[string]any{"exports": map[string]string{"./*": "./" + randomText(random, pieces...)}})
		r := Resolver{FS: everything{tree{"/node_modules/p/package.json": string(manifest)}}}
		specifier := "p/" + randomText(random, pieces...)
		if found, err := r.Import(Request{Specifier: specifier, Importer: "/main.js"}); err == nil {
			if resolved++; !strings.HasPrefix(found.Path, "/node_modules/p/") {
				t.Fatalf("%s with %s gives %s", specifier, manifest, found.Path)
			}
		}
	}
	if resolved < 1000 {
		t.Errorf("only %d specifiers resolved", resolved)
	}
}

func TestFileURLsLeadBackToTheirPaths(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 10_000 {
		name := path.Join("/x", randomText(random, "a", "/", " ", "%", "41", "?", "#", "é", "😀", "\n", ":"))
		if found, err := Locate("/other", FileURL(name)); err != nil || found != (Location{Path: name}) {
			t.Fatalf("%q: %v, %v", name, found, err)
		}
	}
}
