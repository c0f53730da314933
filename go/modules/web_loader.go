package modules

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/modules/internal/compile"
	"github.com/plover-js/plover/go/modules/internal/resolve"
)

// webConditions select the version of a package that needs neither Node nor, if it has such a one, a document.
var webConditions = []string{"plover", "worker", "browser", "import"}

// nodeModuleName matches those of Node's modules that packages import without the prefix.
var nodeModuleName = regexp.MustCompile(`^(assert|async_hooks|buffer|child_process|crypto|dns|events|fs|https?|module|net|os|path|` +
	`perf_hooks|process|querystring|readline|stream|string_decoder|timers|tls|tty|url|util|vm|worker_threads|zlib)(/|$)`)

// webLoader serves ES modules by path and by package name, where there is no Node. A module's name is its real path.
type webLoader struct {
	runtime  *goja.Runtime
	resolver resolve.Resolver
}

func needsNode(what string) error {
	return errors.New(what + " needs Node's APIs: use `plover run`, or node.All() in Go")
}

func (l *webLoader) files() openFiles { return openFiles{sourcesOf(l.runtime)} }

// realName returns the real path of code that the host has named, which need not be a file.
func (l *webLoader) realName(name string) string {
	if name == "" {
		return strings.TrimSuffix(loop.Of(l.runtime).Cwd(), "/") + "/"
	}
	name = absolute(l.runtime, name)
	if real, err := l.files().RealPath(name); err == nil {
		return real
	}
	return name
}

func (l *webLoader) Resolve(specifier, referrer string) (string, error) {
	importer := l.realName(referrer)
	switch {
	case resolve.IsRelative(specifier):
		return l.existing(path.Join(path.Dir(importer), specifier))
	case path.IsAbs(specifier):
		return l.existing(path.Clean(specifier))
	}
	l.resolver.FS = l.files()
	found, err := l.resolver.Import(resolve.Request{Specifier: specifier, Importer: importer, Conditions: webConditions})
	if failure, ok := errors.AsType[*resolve.Error](err); ok {
		switch {
		case failure.Code == resolve.NotFound && failure.Path != "":
			return l.existing(failure.Path)
		case failure.Sought != nil && nodeModuleName.MatchString(specifier):
			return "", needsNode("the module")
		case failure.Sought != nil:
			return "", fmt.Errorf("the package is in none of %s: %w", strings.Join(failure.Sought, ", "), fs.ErrNotExist)
		}
	}
	switch scheme := resolve.Scheme(found.Other); {
	case scheme == "node":
		return "", needsNode("the module")
	case scheme != "":
		return "", errors.New("a specifier must be a path, a file: URL or the name of a package")
	}
	return found.Path, err
}

func (l *webLoader) existing(name string) (string, error) {
	real, err := l.files().RealPath(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	return real, err
}

func (l *webLoader) Read(name string) ([]byte, error) {
	if info, err := l.files().Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	return l.files().ReadFile(name)
}

func (l *webLoader) Load(name string) (*goja.Module, error) {
	data, err := l.Read(name)
	if err != nil {
		return nil, err
	}
	source := compile.Source{Name: name, URL: name, Text: string(resolve.DecodeText(data)), Format: compile.Module}
	if l.isCommonJS(source) {
		return nil, needsNode(name + " is CommonJS, which")
	}
	code, err := compile.Compile(l.runtime, source)
	switch {
	case err != nil && resolve.IsTranspiled(name):
		return nil, needsNode(name + " is TypeScript or JSX, which")
	case err != nil:
		return nil, err
	}
	return code.Module, nil
}

// isCommonJS reports whether a file is surely no ES module. One of the user's own always counts as one.
func (l *webLoader) isCommonJS(source compile.Source) bool {
	if !strings.Contains(source.Text, "exports") && !strings.Contains(source.Text, "require(") {
		return false
	}
	if extension := resolve.Extension(source.Name); extension != ".cjs" {
		if extension != ".js" || !strings.Contains(source.Name, "/node_modules/") {
			return false
		}
		l.resolver.FS = l.files()
		if scope, _ := l.resolver.Scope(path.Dir(source.Name)); scope != nil && scope.Type == "module" {
			return false
		}
	}
	source.Format = compile.CommonJS
	_, err := compile.Compile(l.runtime, source)
	return err == nil
}

func (l *webLoader) InitImportMeta(r *goja.Runtime, name string, meta *goja.Object) {
	name = l.realName(name)
	goja.CreateDataProperty(meta, "dirname", goja.StringValue(path.Dir(name)))
	goja.CreateDataProperty(meta, "filename", goja.StringValue(name))
	goja.CreateDataProperty(meta, "resolve", r.NewFunction("resolve", 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		specifier := goja.ToString(call.Argument(0)).String()
		if resolve.Scheme(specifier) != "" {
			return goja.StringValue(specifier)
		}
		if resolve.IsRelative(specifier) || path.IsAbs(specifier) {
			if found, err := resolve.Locate(path.Dir(name), specifier); err == nil {
				return goja.StringValue(found.URL())
			}
		}
		found, err := l.Resolve(specifier, name)
		if err != nil {
			panic(r.NewTypeError("Cannot resolve '%s' from %s: %v", specifier, name, err))
		}
		return goja.StringValue(resolve.FileURL(found))
	}))
	goja.CreateDataProperty(meta, "url", goja.StringValue(resolve.FileURL(name)))
}
