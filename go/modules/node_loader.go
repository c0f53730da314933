package modules

import (
	"path"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/modules/internal/resolve"
)

// nodeLoader is a runtime's imports under Node's rules: https://nodejs.org/api/esm.html.
// CommonJS's require is the JavaScript of go/node/module, which it calls and serves.
type nodeLoader struct {
	runtime  *goja.Runtime
	files    confinedFiles
	resolver resolve.Resolver
	builtins []string

	resolved map[importKey]string
	byURL    map[string]*loadedModule
	byModule map[*goja.Module]*loadedModule
	mainURL  string
	// linksForRequire is set while the imports of a module are loaded that has to run at once.
	linksForRequire bool

	// hooks are those of module.registerHooks, and tracer is for diagnostics_channel. Both start as nil.
	hooks, tracer *goja.Object
	usesMaps      bool
	tsconfigs     map[string]*tsconfig
}

type importKey struct{ parentURL, specifier string }

// A loadedModule has a module, or the SyntaxError that every import of it throws.
type loadedModule struct {
	url, format string
	module      *goja.Module
	failure     goja.Value
}

// bridge calls a function of go/node/module.
func (l *nodeLoader) bridge(name string, args ...goja.Value) goja.Value {
	return l.runtime.Invoke(builtin.Require(l.runtime, "node/module/bridge.js"), name, args...)
}

func (l *nodeLoader) Import(request goja.ImportRequest) *goja.Module {
	parentURL := l.referrerURL(request.Referrer)
	if request.Referrer == nil && (resolve.IsRelative(request.Specifier) || path.IsAbs(request.Specifier)) {
		l.admitProgram(absolute(l.runtime, request.Specifier)) // only the host can import from nowhere
	} else if request.Referrer == nil {
		l.admitProgram(pathOf(parentURL))
	}
	typ := l.typeAttribute(request.Attributes)

	var loaded *loadedModule
	if l.hooks != nil {
		loaded = l.importWithHooks(request, parentURL)
	} else {
		key := importKey{parentURL, request.Specifier}
		url, known := l.resolved[key]
		if !known {
			var err error
			url, err = l.resolveURL(request.Specifier, parentURL, importConditions)
			l.check(err)
			put(&l.resolved, key, url)
		}
		if loaded = l.byURL[url]; loaded == nil {
			format := l.formatOf(url)
			l.checkType(url, format, typ)
			loaded = l.load(url, format, l.sourceOf(url, format))
		}
	}
	l.checkType(loaded.url, loaded.format, typ)
	if loaded.failure != nil {
		panic(loaded.failure)
	}
	return loaded.module
}

func (l *nodeLoader) importWithHooks(request goja.ImportRequest, parentURL string) *loadedModule {
	r := l.runtime
	attributes := r.CreateObject(nil)
	for _, attribute := range request.Attributes {
		goja.CreateDataProperty(attributes, attribute.Key.String(), goja.StringValue(attribute.Value.String()))
	}
	resolved := r.Invoke(l.hooks, "resolve", goja.StringValue(request.Specifier), goja.StringValue(parentURL), attributes).ToObject(r)
	url := goja.Get(resolved, "url").String()
	if loaded := l.byURL[url]; loaded != nil {
		return loaded
	}
	result := r.Invoke(l.hooks, "load", resolved, attributes).ToObject(r)
	return l.load(url, goja.Get(result, "format").String(), goja.Get(result, "source").String())
}

func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// typeAttribute returns the one import attribute that there may be.
func (l *nodeLoader) typeAttribute(attributes []ast.ImportAttribute) (typ string) {
	for _, attribute := range attributes {
		if attribute.Key != "type" {
			l.throw("ERR_IMPORT_ATTRIBUTE_UNSUPPORTED", `Import attribute "%s" with value "%s" is not supported`, attribute.Key, attribute.Value)
		}
		typ = attribute.Value.String()
	}
	return typ
}

func (l *nodeLoader) checkType(url, format, typ string) {
	switch {
	case typ != "" && typ != formatJSON && l.hooks == nil:
		l.throw("ERR_IMPORT_ATTRIBUTE_UNSUPPORTED", `Import attribute "type" with value "%s" is not supported in %s`, typ, url)
	case typ == "" && format == formatJSON && l.hooks == nil:
		l.throw("ERR_IMPORT_ATTRIBUTE_MISSING", `Module "%s" needs an import attribute of "type: json"`, url)
	case typ == formatJSON && format != formatJSON && l.hooks == nil:
		l.throw("ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE", `Module "%s" is not of type "json"`, url)
	}
}

func (l *nodeLoader) ImportDynamically(request goja.ImportRequest, proceed func() *goja.Object) *goja.Object {
	r := l.runtime
	if request.Referrer != nil {
		if check, ok := request.Referrer.Host.(*goja.Object); ok {
			r.Call(check, goja.Undefined()) // node:vm throws here for code that may not import
		}
	}
	if l.tracer == nil {
		return proceed()
	}
	run := r.NewFunction("", 0, func(*goja.Runtime, goja.FunctionCall) goja.Value { return proceed() })
	parentURL := goja.StringValue(l.referrerURL(request.Referrer))
	return r.Call(l.tracer, goja.Undefined(), run, goja.StringValue(request.Specifier), parentURL).ToObject(r)
}

func (l *nodeLoader) InitImportMeta(m *goja.Module, meta *goja.Object) {
	url := l.referrerURL(m.File())
	if name := pathOf(url); name != "" {
		goja.CreateDataProperty(meta, "dirname", goja.StringValue(path.Dir(name)))
		goja.CreateDataProperty(meta, "filename", goja.StringValue(name))
	}
	goja.CreateDataProperty(meta, "main", goja.BoolValue(url == l.mainURL))
	goja.CreateDataProperty(meta, "resolve", l.runtime.NewFunction("resolve", 1, func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
		return goja.StringValue(l.metaResolve(goja.ToString(call.Argument(0)).String(), url))
	}))
	goja.CreateDataProperty(meta, "url", goja.StringValue(url))
}
