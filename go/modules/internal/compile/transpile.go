package compile

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja/file"
	"github.com/evanw/esbuild/pkg/api"
	"github.com/go-sourcemap/sourcemap"
)

// Transpile returns the JavaScript for TypeScript or JSX, with its source map.
func Transpile(source Source) (Source, error) {
	options := api.TransformOptions{
		Loader:     api.LoaderTS,
		Sourcefile: source.Name,
		Platform:   api.PlatformNode, // marks the exports of CommonJS for named imports
		Supported:  map[string]bool{"decorators": false},
		JSX:        api.JSXAutomatic,
		// This arises only in a conversion to CommonJS, which would break the code.
		LogOverride:    map[string]api.LogLevel{"empty-import-meta": api.LogLevelError},
		TsconfigRaw:    source.TSConfig,
		Sourcemap:      api.SourceMapExternal,
		SourcesContent: api.SourcesContentExclude,
	}
	switch source.Extension {
	case ".tsx":
		options.Loader = api.LoaderTSX
	case ".jsx":
		options.Loader = api.LoaderJSX
	}
	if strings.Contains(source.Text, "@jsx ") {
		options.JSX = api.JSXTransform // the comment names a factory, which only the classic form calls
	}
	if nestsTooDeeply(source.Text) {
		return source, &SyntaxError{Message: "The source is nested too deeply", Position: file.Position{Filename: source.Name}}
	}
	if source.Format == CommonJS {
		options.Format = api.FormatCommonJS
	}
	result := api.Transform(source.Text, options)
	if len(result.Errors) > 0 && source.Format == CommonJS && source.Extension != ".cts" {
		// `npm init` writes "type": "commonjs", which should not keep a top-level await from running.
		options.Format, source.Format = api.FormatDefault, Detect
		result = api.Transform(source.Text, options)
	}
	if len(result.Errors) > 0 {
		return source, transpileError(source.Name, result.Errors[0])
	}
	source.Text, source.SourceMap = string(result.Code), string(result.Map)
	return source, nil
}

func transpileError(name string, message api.Message) error {
	err := &SyntaxError{Message: message.Text, Position: file.Position{Filename: name}}
	if at := message.Location; at != nil {
		err.Position.Line, err.Position.Column, err.Line = at.Line, at.Column+1, at.LineText
	}
	return err
}

// locator returns what maps positions through a source map, which it reads on first use. If the map is
// ofItself, the text was made from the file of the same name.
func locator(sourceMap string, ofItself bool) func(file.Position) file.Position {
	if sourceMap == "" {
		return nil
	}
	parse := sync.OnceValues(func() (*sourcemap.Consumer, error) { return sourcemap.Parse("", []byte(sourceMap)) })
	return func(here file.Position) (there file.Position) {
		there = here
		defer func() { _ = recover() }() // the library trusts a map's indices
		consumer, err := parse()
		if err != nil {
			return here
		}
		name, _, line, column, ok := consumer.Source(here.Line, here.Column-1)
		if !ok {
			return here
		}
		there.Line, there.Column = line, column+1
		if !ofItself {
			there.Filename = beside(here.Filename, name)
		}
		return there
	}
}

// beside follows a map's name for a source from the path or URL of the file that has the map.
func beside(generated, source string) string {
	if path.IsAbs(source) || slices.Contains([]byte(source), ':') {
		return source
	}
	return path.Join(path.Dir(strings.TrimPrefix(generated, "file://")), source)
}
