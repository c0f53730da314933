package plover

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/plover-js/plover/go/loop"
)

// ErrOutsideRoot is why an import fails that leads out of the loader's file system.
var ErrOutsideRoot = loop.ErrOutsideRoot

// Loader serves the modules in a file system. A module's name is its path with a leading slash.
// A specifier starts with "./" or "../" for a path from the importing file, or with "/" for one from the root.
//
// Neither ".." nor a symbolic link can lead out of the root. If someone may change the files while they
// are being read, use the FS of an os.Root rather than os.DirFS.
type Loader struct {
	FS fs.FS
	// ParserOptions are usually the runtime's. Source maps are never loaded.
	ParserOptions []parser.Option
}

// Resolve implements goja.ModuleLoader.
func (l *Loader) Resolve(specifier, referrer string) (string, error) {
	switch {
	case strings.HasPrefix(specifier, "./"), strings.HasPrefix(specifier, "../"):
		specifier = path.Dir(referrer) + "/" + specifier
	case !path.IsAbs(specifier):
		return "", errors.New(`a specifier must be a path that starts with "./", "../" or "/"`)
	}
	name, err := loop.FollowLinks(l.FS, strings.TrimLeft(specifier, "/"))
	return "/" + name, err
}

// Load implements goja.ModuleLoader.
func (l *Loader) Load(name string) (*goja.Module, error) {
	data, err := l.Read(name)
	if err != nil {
		return nil, err
	}
	source, err := DecodeSource(data)
	if err != nil {
		return nil, err
	}
	return goja.CompileModule(name, source, append(slices.Clip(l.ParserOptions), parser.WithDisableSourceMaps)...)
}

// Read implements goja.ModuleReader.
func (l *Loader) Read(name string) ([]byte, error) {
	file := strings.TrimPrefix(name, "/")
	if info, err := fs.Stat(l.FS, path.Clean(file)); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	return fs.ReadFile(l.FS, file)
}

// DecodeSource returns the text of a source file: UTF-8, or UTF-16 if it starts with that byte order mark.
func DecodeSource(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(text), err
}
