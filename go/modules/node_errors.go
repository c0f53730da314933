package modules

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"

	"github.com/plover-js/plover/go/modules/internal/compile"
	"github.com/plover-js/plover/go/modules/internal/resolve"
)

func (l *nodeLoader) throw(code, format string, args ...any) {
	panic(l.exception(&resolve.Error{Code: code, Message: fmt.Sprintf(format, args...)}))
}

func (l *nodeLoader) check(err error) {
	if err != nil {
		panic(l.exception(err))
	}
}

// exception returns the error that Node would throw.
func (l *nodeLoader) exception(err error) goja.Value {
	if syntax, ok := errors.AsType[*compile.SyntaxError](err); ok {
		return syntax.Exception(l.runtime)
	}
	failure, ok := errors.AsType[*resolve.Error](err)
	switch {
	case ok:
	case errors.Is(err, fs.ErrNotExist):
		failure = &resolve.Error{Code: "ENOENT", Message: err.Error()}
	case errors.Is(err, fs.ErrPermission):
		failure = &resolve.Error{Code: "EACCES", Message: err.Error()}
	default:
		failure = &resolve.Error{Code: "EIO", Message: err.Error()}
	}
	url := goja.Undefined()
	if failure.Path != "" {
		url = goja.StringValue(resolve.FileURL(failure.Path))
	}
	return l.bridge("loaderError", goja.StringValue(failure.Code), goja.StringValue(failure.Message), url)
}

var namedImports = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{.*\}`) })

func (l *nodeLoader) MissingExport(from *goja.Module, specifier, name string, source *file.File, offset int) goja.Value {
	start := strings.LastIndexByte(source.Source()[:offset], '\n') + 1
	line := compile.LineOf(source.Source()[start:], 1)
	err := &compile.SyntaxError{
		Message:  fmt.Sprintf("The requested module '%s' does not provide an export named '%s'", specifier, name),
		Position: source.Position(offset),
		Line:     line,
	}
	if loaded := l.byModule[from]; loaded != nil && loaded.format == formatCommonJS {
		err.Message = fmt.Sprintf("Named export '%s' not found. The requested module '%s' is a CommonJS module, which may not support "+
			"all module.exports as named exports.\nCommonJS modules can always be imported via the default export, "+
			"for example using:\n\nimport pkg from '%[2]s';\n", name, specifier)
		if list := namedImports().FindString(line); list != "" {
			err.Message += "const " + strings.ReplaceAll(list, " as ", ": ") + " = pkg;\n"
		}
	}
	return l.exception(err)
}
