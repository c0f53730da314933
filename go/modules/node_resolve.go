package modules

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/modules/internal/resolve"
)

var (
	importConditions  = []string{"plover", "node", "import", "module-sync"}
	requireConditions = []string{"plover", "node", "require", "module-sync"}
)

// prefixOnly are the modules whose names belong to packages unless they start with "node:".
var prefixOnly = []string{"sea", "sqlite", "test", "test/reporters"}

// search returns the resolver, ready for a new request.
func (l *nodeLoader) search() *resolve.Resolver {
	if l.resolver.FS == nil {
		l.files.all = openFiles{sourcesOf(l.runtime)}
		l.resolver = resolve.Resolver{FS: &l.files, IsBuiltin: l.isBareBuiltin, Deprecated: func(code, message string) {
			l.bridge("deprecated", goja.StringValue(message), goja.StringValue(code))
		}}
	}
	l.files.refused = ""
	return &l.resolver
}

func (l *nodeLoader) admitProgram(name string) string {
	l.search()
	l.files.admitProgram(name)
	return name
}

func (l *nodeLoader) builtinNames() []string {
	if l.builtins == nil {
		l.builtins = slices.Sorted(slices.Values(builtin.ModuleNames(l.runtime)))
	}
	return l.builtins
}

func (l *nodeLoader) hasBuiltin(name string) bool {
	_, found := slices.BinarySearch(l.builtinNames(), name)
	return found
}

func (l *nodeLoader) isBareBuiltin(name string) bool {
	return l.hasBuiltin(name) && !slices.Contains(prefixOnly, name)
}

// referrerURL returns the URL against which code's imports resolve. Code without a file has the working directory's.
func (l *nodeLoader) referrerURL(referrer *file.File) string {
	switch {
	case referrer == nil:
	case path.IsAbs(referrer.Name()):
		return resolve.FileURL(referrer.Name())
	case resolve.Scheme(referrer.Name()) != "":
		return referrer.Name()
	}
	return resolve.FileURL(strings.TrimSuffix(loop.Of(l.runtime).Cwd(), "/") + "/")
}

// pathOf returns the file that a URL names, or "".
func pathOf(url string) string {
	if resolve.Scheme(url) != "file" {
		return ""
	}
	found, _ := resolve.Locate("/", url)
	return found.Path
}

// resolveURL is the resolution of an import when no hook changes it.
func (l *nodeLoader) resolveURL(specifier, parentURL string, conditions []string) (string, error) {
	importer := pathOf(parentURL)
	if importer == "" && resolve.Scheme(specifier) == "" && !l.isBareBuiltin(specifier) {
		return "", &resolve.Error{
			Code:    "ERR_UNSUPPORTED_RESOLVE_REQUEST",
			Message: `Failed to resolve module specifier "` + specifier + `" from "` + parentURL + `": Invalid relative URL or base scheme is not hierarchical.`,
		}
	}
	if alias := l.resolveAlias(specifier, importer); alias != "" {
		return resolve.FileURL(alias), nil
	}
	found, err := l.search().Import(resolve.Request{Specifier: specifier, Importer: importer, Conditions: conditions})
	if failure, ok := errors.AsType[*resolve.Error](err); ok && failure.Code == resolve.NotFound {
		if failure.Path != "" {
			failure.Message += l.refusalNote(failure.Path)
		} else if failure.Sought != nil {
			failure.Message += "\nSought in:\n- " + strings.Join(failure.Sought, "\n- ")
		}
	}
	return found.URL(), err
}

// refusalNote explains why a path that was not found could not have been.
func (l *nodeLoader) refusalNote(name string) string {
	if l.files.isOpen(path.Clean(name)) {
		return ""
	}
	return "\n" + strings.TrimSpace(refusal)
}

// metaResolve implements import.meta.resolve, which gives the URL of a missing file too.
func (l *nodeLoader) metaResolve(specifier, parentURL string) string {
	if l.hooks != nil {
		return l.runtime.Invoke(l.hooks, "resolveOnly", goja.StringValue(specifier), goja.StringValue(parentURL)).String()
	}
	url, err := l.resolveURL(specifier, parentURL, importConditions)
	if failure, ok := errors.AsType[*resolve.Error](err); !ok || failure.Path == "" {
		l.check(err)
	}
	return url
}
