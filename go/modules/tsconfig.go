package modules

import (
	"encoding/json"
	"maps"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/plover-js/plover/go/modules/internal/resolve"
)

// tsconfig is the compilerOptions of a tsconfig.json, with those of the files that it extends.
type tsconfig struct {
	options map[string]json.RawMessage
	// pathsBase is the folder from which the targets of "paths" start.
	pathsBase  string
	hasBaseURL bool
}

// transformKeys are the options that change what one file compiles to.
var transformKeys = []string{
	"alwaysStrict", "experimentalDecorators", "jsx", "jsxFactory", "jsxFragmentFactory", "jsxImportSource",
	"target", "useDefineForClassFields", "verbatimModuleSyntax",
}

// transformOptions returns the tsconfig.json that esbuild is given.
func (c *tsconfig) transformOptions() string {
	chosen := map[string]json.RawMessage{}
	for _, key := range transformKeys {
		if value := c.options[key]; value != nil {
			chosen[key] = value
		}
	}
	text, _ := json.Marshal(map[string]any{"compilerOptions": chosen}) // the values were valid JSON
	return string(text)
}

// aliases returns the paths that "paths" gives for a specifier, best first.
func (c *tsconfig) aliases(specifier string) (candidates []string) {
	var paths map[string][]string
	_ = json.Unmarshal(c.options["paths"], &paths) // what is not of this form maps nothing
	targets, match, longest := paths[specifier], "", -1
	if targets == nil {
		for pattern, list := range paths {
			prefix, suffix, ok := strings.Cut(pattern, "*")
			if rest, starts := strings.CutPrefix(specifier, prefix); ok && starts && strings.HasSuffix(rest, suffix) && len(prefix) > longest {
				targets, match, longest = list, strings.TrimSuffix(rest, suffix), len(prefix)
			}
		}
	}
	for _, target := range targets {
		candidates = append(candidates, path.Join(c.pathsBase, strings.Replace(target, "*", match, 1)))
	}
	return candidates
}

// tsconfigFor returns the nearest configuration above a folder, which may be empty.
func (l *nodeLoader) tsconfigFor(dir string) *tsconfig {
	if known := l.tsconfigs[dir]; known != nil {
		return known
	}
	config := &tsconfig{options: map[string]json.RawMessage{}}
	if name := path.Join(dir, "tsconfig.json"); l.search().FS.Kind(name) == resolve.File {
		l.readTSConfig(name, config, map[string]bool{})
	} else if dir != "/" && dir != "." && path.Base(dir) != "node_modules" {
		config = l.tsconfigFor(path.Dir(dir))
	}
	put(&l.tsconfigs, dir, config)
	return config
}

func (l *nodeLoader) readTSConfig(name string, into *tsconfig, seen map[string]bool) {
	if seen[name] {
		return
	}
	seen[name] = true
	var fields struct {
		Extends         any
		CompilerOptions map[string]json.RawMessage
	}
	if text := plainJSON(l.readText(name)); strings.TrimSpace(text) != "" {
		if err := json.Unmarshal([]byte(text), &fields); err != nil {
			l.throw("ERR_INVALID_TSCONFIG", "Invalid TypeScript config %s: %v", name, err)
		}
	}
	bases, isList := fields.Extends.([]any)
	if !isList {
		bases = []any{fields.Extends}
	}
	for _, base := range bases {
		if specifier, ok := base.(string); ok {
			if found := l.findTSConfig(specifier, name); found != "" {
				l.readTSConfig(found, into, seen)
			}
		}
	}
	maps.Copy(into.options, fields.CompilerOptions)
	var baseURL string
	if json.Unmarshal(fields.CompilerOptions["baseUrl"], &baseURL) == nil {
		into.pathsBase, into.hasBaseURL = path.Join(path.Dir(name), baseURL), true
	} else if fields.CompilerOptions["paths"] != nil && !into.hasBaseURL {
		into.pathsBase = path.Dir(name)
	}
}

// findTSConfig follows "extends". A base that is not installed, as in production, is left out.
func (l *nodeLoader) findTSConfig(specifier, from string) string {
	folders := resolve.NodeModules(path.Dir(from))
	if resolve.IsRelative(specifier) {
		folders = []string{path.Dir(from)}
	}
	for _, specifier := range []string{specifier, specifier + "/tsconfig.json"} {
		found, _ := l.search().Require(resolve.Request{Specifier: specifier, Conditions: requireConditions}, folders, []string{".json"})
		if resolve.Extension(found) == ".json" {
			return found
		}
	}
	return ""
}

var jsonExtras = sync.OnceValue(func() [2]*regexp.Regexp {
	const text = `("(?:[^"\\]|\\.)*")`
	return [...]*regexp.Regexp{regexp.MustCompile(text + `|//.*|/\*(?s:.*?)\*/`), regexp.MustCompile(text + `|,(\s*[]}])`)}
})

// plainJSON drops the comments and the trailing commas that a tsconfig.json may have.
func plainJSON(text string) string {
	for _, extra := range jsonExtras() {
		text = extra.ReplaceAllString(text, "$1$2")
	}
	return text
}

// resolveAlias returns the file that the "paths" of a TypeScript importer's configuration give, or "".
func (l *nodeLoader) resolveAlias(specifier, importer string) string {
	if !resolve.IsTranspiled(importer) || resolve.IsRelative(specifier) || path.IsAbs(specifier) || resolve.Scheme(specifier) != "" {
		return ""
	}
	for _, candidate := range l.tsconfigFor(path.Dir(importer)).aliases(specifier) {
		if found, err := l.search().Import(resolve.Request{Specifier: resolve.FileURL(candidate), Importer: importer}); err == nil {
			return found.Path
		}
	}
	return ""
}
