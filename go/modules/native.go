package modules

import (
	"errors"
	"path"
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/modules/internal/compile"
	"github.com/plover-js/plover/go/modules/internal/resolve"
)

// natives are what go/node/module is built on. native.d.ts describes them.
var natives = []goja.Member{
	builtin.Func("builtinNames", builtinNames),
	builtin.Func("builtinModule", builtinModule),
	builtin.Func("nodeModules", resolve.NodeModules),
	builtin.Func("fileURL", resolve.FileURL),
	builtin.Func("pathOf", pathOf),
	builtin.Func("absolute", absolute),
	builtin.Func("stat", stat),
	builtin.Func("findPath", findPath),
	builtin.Func("findInScope", findInScope),
	builtin.Func("findManifest", findManifest),
	builtin.Func("refusalNote", func(r *goja.Runtime, name string) string { return loaderOf(r).refusalNote(name) }),
	builtin.Func("readText", func(r *goja.Runtime, name string) string { return loaderOf(r).readText(name) }),
	builtin.Func("fileFormat", fileFormat),
	builtin.Func("compile", compileFile),
	builtin.Func("requireModule", requireModule),
	builtin.Func("startModule", startModule),
	builtin.Func("importModule", importModule),
	builtin.Func("refreshBuiltins", refreshBuiltins),
	builtin.Func("stripTypes", stripTypes),
	builtin.Func("sourceMapOf", func(r *goja.Runtime, name, text string) string { return loaderOf(r).sourceMapOf(name, text) }),
	builtin.Func("useSourceMaps", func(r *goja.Runtime, enabled bool) { loaderOf(r).usesMaps = enabled }),
	builtin.Func("setTracer", func(r *goja.Runtime, tracer *goja.Object) { loaderOf(r).tracer = tracer }),
	builtin.Func("setHooks", setHooks),
	builtin.Func("resolveURL", resolveURL),
	builtin.Func("formatOf", func(r *goja.Runtime, url string) string { return loaderOf(r).formatOf(url) }),
	builtin.Func("sourceOf", func(r *goja.Runtime, url, format string) string { return loaderOf(r).sourceOf(url, format) }),
}

func loaderOf(r *goja.Runtime) *nodeLoader {
	l := goja.StateOf[nodeLoader](r)
	l.search()
	return l
}

func builtinNames(r *goja.Runtime) []string {
	var bare, prefixed []string
	for _, name := range loaderOf(r).builtinNames() {
		if slices.Contains(prefixOnly, name) {
			prefixed = append(prefixed, "node:"+name)
		} else {
			bare = append(bare, name)
		}
	}
	return append(bare, prefixed...)
}

func builtinModule(r *goja.Runtime, name string) goja.Value {
	if exports, ok := builtin.Module(r, name); ok {
		return exports
	}
	return goja.Undefined()
}

func stat(r *goja.Runtime, name string) int {
	const enoent = -2
	return [...]int{resolve.Missing: enoent, resolve.File: 0, resolve.Directory: 1}[loaderOf(r).files.Kind(absolute(r, name))]
}

func requireRequest(specifier, importer string, conditions []string) resolve.Request {
	if len(conditions) == 0 {
		conditions = requireConditions
	}
	return resolve.Request{Specifier: specifier, Importer: importer, Conditions: conditions}
}

func findPath(r *goja.Runtime, specifier, importer string, folders, extensions, conditions []string) string {
	l := loaderOf(r)
	for i, folder := range folders {
		folders[i] = absolute(r, folder)
	}
	found, err := l.resolver.Require(requireRequest(specifier, importer, conditions), folders, extensions)
	l.check(err)
	return found
}

func findInScope(r *goja.Runtime, specifier, importer string, conditions []string) string {
	l := loaderOf(r)
	if alias := l.resolveAlias(specifier, importer); alias != "" {
		return alias
	}
	found, err := l.resolver.RequireInScope(requireRequest(specifier, importer, conditions))
	l.check(err)
	return found
}

func findManifest(r *goja.Runtime, specifier, importer string) string {
	l := loaderOf(r)
	if name, _, ok := resolve.SplitPackage(specifier); ok && resolve.Scheme(specifier) == "" && specifier[0] != '#' {
		for _, folder := range resolve.NodeModules(path.Dir(importer)) {
			if manifest := path.Join(folder, name, "package.json"); l.files.Kind(manifest) == resolve.File {
				return manifest
			}
		}
	}
	found, err := l.resolver.Import(resolve.Request{Specifier: specifier, Importer: importer, Conditions: importConditions})
	if failure, ok := errors.AsType[*resolve.Error](err); ok && failure.Code == resolve.DirectoryImport {
		found.Path, err = failure.Path+"/", nil
	}
	l.check(err)
	scope, err := l.resolver.Scope(path.Dir(found.Path))
	if l.check(err); scope == nil {
		return ""
	}
	return scope.Path()
}

func fileFormat(r *goja.Runtime, name string) string {
	format, _ := loaderOf(r).fileFormat(name)
	return format
}

func compileFile(r *goja.Runtime, text, name, format string) goja.Value {
	l, url := loaderOf(r), resolve.FileURL(name)
	code, err := l.compile(url, name, format, text)
	if l.check(err); code.Function != nil {
		return r.Evaluate(code.Function)
	}
	if loaded := l.byURL[url]; loaded == nil || loaded.format != formatModule || loaded.module == nil {
		l.remember(&loadedModule{url: url, format: formatModule, module: code.Module})
	}
	return goja.Undefined()
}

// requireModule implements https://nodejs.org/api/modules.html#loading-ecmascript-modules-using-require.
func requireModule(r *goja.Runtime, name, from string) goja.Value {
	l := loaderOf(r)
	module := l.byURL[resolve.FileURL(name)].module
	l.linkForRequire(module)
	namespace, err := r.RequireModule(module)
	switch err {
	case goja.ErrModuleAsync:
		l.throw("ERR_REQUIRE_ASYNC_MODULE", "require() cannot be used on an ESM graph with top-level await. Use import() instead."+
			"\n  From %s \n  Requiring %s ", from, name)
	case goja.ErrModuleCycle:
		l.throw("ERR_REQUIRE_CYCLE_MODULE", "Cannot require() ES Module %s in a cycle. (from %s)", name, from)
	}
	has := func(name string) bool { return goja.HasProperty(namespace, goja.StringValue(name)) }
	switch {
	case has("module.exports"):
		return goja.Get(namespace, "module.exports")
	case has("default") && !has("__esModule"):
		return r.NamespaceWith(module, "__esModule", goja.BoolValue(true))
	}
	return namespace
}

func (l *nodeLoader) linkForRequire(module *goja.Module) {
	defer func(outer bool) { l.linksForRequire = outer }(l.linksForRequire)
	l.linksForRequire = true
	if err := l.runtime.LinkModule(module); err != nil {
		panic(err)
	}
}

func startModule(r *goja.Runtime, name string) *goja.Object {
	l := loaderOf(r)
	l.mainURL = resolve.FileURL(name)
	put(&l.resolved, importKey{l.mainURL, l.mainURL}, l.mainURL) // text from the command line has no file to find
	return importModule(r, l.mainURL, l.mainURL)
}

func importModule(r *goja.Runtime, specifier, parentURL string) *goja.Object {
	return r.ImportDynamically(goja.StringValue(specifier), goja.Undefined(), file.NewFile(parentURL, "", 1))
}

func refreshBuiltins(r *goja.Runtime, urls []string) {
	for _, url := range urls {
		if loaded := loaderOf(r).byURL[url]; loaded != nil && loaded.format == formatBuiltin {
			r.RefreshModule(loaded.module)
		}
	}
}

func stripTypes(r *goja.Runtime, text, name string) []string {
	source, err := compile.Transpile(compile.Source{Name: name, Text: text, Extension: ".ts"})
	if err != nil {
		loaderOf(r).throw("ERR_INVALID_TYPESCRIPT_SYNTAX", "%v", err)
	}
	return []string{source.Text, source.SourceMap}
}

func setHooks(r *goja.Runtime, hooks goja.Value) {
	loaderOf(r).hooks, _ = hooks.(*goja.Object)
}

func resolveURL(r *goja.Runtime, specifier, parentURL string, conditions []string) string {
	l := loaderOf(r)
	url, err := l.resolveURL(specifier, parentURL, conditions)
	l.check(err)
	return url
}
