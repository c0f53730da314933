package modules

import (
	"encoding/base64"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/modules/internal/compile"
	"github.com/plover-js/plover/go/modules/internal/resolve"
)

// Node's names for formats. With formatUnknown, the text decides between CommonJS and an ES module.
const (
	formatUnknown  = ""
	formatAddon    = "addon"
	formatBuiltin  = "builtin"
	formatCommonJS = "commonjs"
	formatJSON     = "json"
	formatModule   = "module"
	typeScript     = "typescript" // alone, or as in "module-typescript"
)

// formatOf implements ESM_FILE_FORMAT.
func (l *nodeLoader) formatOf(address string) string {
	switch scheme := resolve.Scheme(address); scheme {
	case "file":
		name := pathOf(address)
		format, known := l.fileFormat(name)
		if !known {
			l.throw("ERR_UNKNOWN_FILE_EXTENSION", `Unknown file extension "%s" for %s`, path.Ext(name), name)
		}
		return format
	case "node":
		if !l.hasBuiltin(address[len("node:"):]) {
			l.throw("ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: %s", address)
		}
		return formatBuiltin
	case "data":
		header, _, _ := strings.Cut(address[len("data:"):], ",")
		mediaType, _, _ := strings.Cut(header, ";")
		switch strings.ToLower(strings.TrimSpace(mediaType)) {
		case "text/javascript", "application/javascript":
			return formatModule
		case "application/json":
			return formatJSON
		}
		l.throw("ERR_UNKNOWN_MODULE_FORMAT", "Unknown module format: %s for URL %s", mediaType, address)
	default:
		l.throw("ERR_UNSUPPORTED_ESM_URL_SCHEME",
			"Only URLs with a scheme in: file, data, and node are supported by the default ESM loader. Received protocol '%s:'", scheme)
	}
	return formatUnknown
}

// fileFormat goes by a file's extension and the "type" of its package.
func (l *nodeLoader) fileFormat(name string) (format string, known bool) {
	switch resolve.Extension(name) {
	case ".mjs", ".mts":
		return formatModule, true
	case ".cjs", ".cts":
		return formatCommonJS, true
	case ".json":
		return formatJSON, true
	case ".node":
		return formatAddon, true
	case "", ".js", ".jsx", ".ts", ".tsx":
		scope, err := l.search().Scope(path.Dir(name))
		if l.check(err); scope != nil {
			return scope.Type, true
		}
		return formatUnknown, true
	}
	return formatUnknown, false
}

func (l *nodeLoader) sourceOf(address, format string) string {
	switch {
	case format == formatBuiltin, format == formatAddon:
		return ""
	case resolve.Scheme(address) == "file":
		return l.readText(pathOf(address))
	}
	address, _, _ = strings.Cut(address, "#")
	header, body, ok := strings.Cut(address, ",")
	if decoded, err := url.PathUnescape(body); err == nil {
		body = decoded
	}
	data := []byte(body)
	if strings.HasSuffix(strings.ToLower(header), ";base64") {
		var err error
		data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(body, "="))
		ok = ok && err == nil
	}
	if !ok {
		l.throw("ERR_INVALID_URL", "Invalid URL: %s", address)
	}
	return string(resolve.DecodeText(data))
}

func (l *nodeLoader) readText(name string) string {
	l.search()
	data, err := l.files.ReadFile(name)
	l.check(err)
	l.runtime.CheckAllocation(int64(len(data)))
	return string(resolve.DecodeText(data))
}

// compile compiles the text of a module, which has a file's name only if the URL is a file's.
func (l *nodeLoader) compile(address, name, format, text string) (*compile.Code, error) {
	source := compile.Source{Name: name, URL: address, Text: text}
	switch kind, _, _ := strings.Cut(format, "-"); kind {
	case formatCommonJS:
		source.Format = compile.CommonJS
	case formatModule:
		source.Format = compile.Module
	}
	if resolve.IsTranspiled(name) {
		source.Extension, source.TSConfig = resolve.Extension(name), l.tsconfigFor(path.Dir(name)).transformOptions()
	} else if strings.HasSuffix(format, typeScript) {
		source.Extension = ".ts"
	} else if l.usesMaps {
		source.SourceMap = l.sourceMapOf(name, text)
	}
	return compile.Compile(l.runtime, source)
}

// sourceMapOf returns the map that a file's last comment names, or "".
func (l *nodeLoader) sourceMapOf(name, text string) (sourceMap string) {
	const marker = "//# sourceMappingURL="
	start := strings.LastIndex(text, marker)
	if start < 0 {
		return ""
	}
	address, _, _ := strings.Cut(text[start+len(marker):], "\n")
	if address = strings.TrimSpace(address); resolve.Scheme(address) != "data" {
		found, _ := resolve.Locate(path.Dir(name), address)
		address = found.URL()
	}
	_ = l.runtime.Try(func() { sourceMap = l.sourceOf(address, formatJSON) }) // a map that is missing is no fault
	return sourceMap
}

// load makes the module for a URL, and remembers it.
func (l *nodeLoader) load(address, format, text string) *loadedModule {
	loaded, name := &loadedModule{url: address, format: format}, pathOf(address)
	switch format {
	case formatBuiltin:
		loaded.module = l.builtinModule(address)
	case formatAddon:
		l.bridge("refuseAddon", goja.StringValue(name))
	case formatJSON:
		shared := l.hooks == nil && address == resolve.FileURL(name)
		value := l.bridge("importJSON", goja.StringValue(text), goja.StringValue(orElse(name, address)), goja.BoolValue(shared))
		loaded.module = goja.NewLazyModule(address, []string{"default"}, func(*goja.Runtime, string) goja.Value { return value })
	case formatUnknown, formatCommonJS, formatModule, typeScript, formatCommonJS + "-" + typeScript, formatModule + "-" + typeScript:
		name = orElse(name, address)
		switch code, err := l.compile(address, name, format, text); {
		case err != nil:
			loaded.failure = l.exception(err)
		case code.Module != nil:
			loaded.format, loaded.module = formatModule, code.Module
		default:
			loaded.format, loaded.module = formatCommonJS, l.commonJSModule(address, name, text, code)
		}
	default:
		l.throw("ERR_UNKNOWN_MODULE_FORMAT", "Unknown module format: %s for URL %s", format, address)
	}
	return l.remember(loaded)
}

func orElse(text, fallback string) string {
	if text == "" {
		return fallback
	}
	return text
}

func (l *nodeLoader) remember(loaded *loadedModule) *loadedModule {
	put(&l.byURL, loaded.url, loaded)
	put(&l.byModule, loaded.module, loaded)
	return loaded
}

func (l *nodeLoader) builtinModule(address string) *goja.Module {
	r := l.runtime
	view := l.bridge("viewBuiltin", goja.StringValue(address)).ToObject(r)
	var names []string
	r.Iterate(goja.Get(view, "names"), func(name goja.Value) { names = append(names, name.String()) })
	return goja.NewLazyModule(address, names, func(r *goja.Runtime, name string) goja.Value {
		return r.Invoke(view, "get", goja.StringValue(name))
	})
}

// commonJSModule implements https://nodejs.org/api/esm.html#commonjs-namespaces.
func (l *nodeLoader) commonJSModule(address, name, text string, code *compile.Code) *goja.Module {
	whole := []string{"default", "module.exports"}
	names := l.commonJSNames(name, code, map[string]bool{name: true})
	names = slices.DeleteFunc(names, func(name string) bool {
		return slices.Contains(whole, name) || strings.ContainsRune(name, utf8.RuneError) // an export's name has no lone surrogate
	})
	slices.Sort(names)
	names = slices.Compact(names)
	l.bridge("awaitImport", goja.StringValue(name), goja.BoolValue(l.linksForRequire))
	source := goja.Undefined()
	if l.hooks != nil {
		source = goja.StringValue(text)
	}
	return goja.NewSyntheticModule(address, slices.Concat(names, whole), func(r *goja.Runtime) (map[string]goja.Value, error) {
		exports := l.bridge("importCommonJS", goja.StringValue(name), source)
		values := map[string]goja.Value{whole[0]: exports, whole[1]: exports}
		for _, name := range names {
			values[name] = l.bridge("ownValue", exports, goja.StringValue(name))
		}
		return values, nil
	})
}

// commonJSNames gathers a module's names with those that it re-exports. What cannot be read adds none.
func (l *nodeLoader) commonJSNames(name string, code *compile.Code, seen map[string]bool) []string {
	found := code.Exports()
	names := slices.Clone(found.Names)
	for _, specifier := range found.Reexports {
		_ = l.runtime.Try(func() {
			other := l.bridge("resolveFrom", goja.StringValue(specifier), goja.StringValue(name)).String()
			if !path.IsAbs(other) || seen[other] {
				return
			}
			seen[other] = true
			if format, _ := l.fileFormat(other); format == formatUnknown || format == formatCommonJS {
				if code, err := l.compile(resolve.FileURL(other), other, format, l.readText(other)); err == nil && code.Function != nil {
					names = append(names, l.commonJSNames(other, code, seen)...)
				}
			}
		})
	}
	return names
}
