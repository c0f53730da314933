package main

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
)

func (f *flags) apis() *builtin.Set {
	if f.asNode {
		return node.All()
	}
	return web.All()
}

func (s *shell) installLoader() {
	s.vm.SetModuleLoader(&fileLoader{plover.Loader{FS: os.DirFS("/"), ParserOptions: s.parsing}})
}

// runAsNode is called within a turn of the loop.
func (s *shell) runAsNode(p program) error {
	return errors.New("this build cannot load CommonJS")
}

// realPath names a file as imports do, so that a module which imports the main one finds it already loaded.
func realPath(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		name = resolved
	}
	return name
}

// fileLoader imports from anywhere on the machine. Code that has no file imports from the working directory.
type fileLoader struct{ plover.Loader }

func (l *fileLoader) Resolve(specifier, referrer string) (string, error) {
	if address, err := url.Parse(specifier); err == nil && address.Scheme == "file" && address.Host == "" {
		specifier = address.Path
	}
	if strings.HasPrefix(specifier, "./") || strings.HasPrefix(specifier, "../") {
		specifier = realPath(filepath.Join(filepath.Dir(referrer), specifier))
	} else if filepath.IsAbs(specifier) {
		specifier = realPath(specifier)
	}
	return l.Loader.Resolve(specifier, "")
}

func (l *fileLoader) InitImportMeta(_ *goja.Runtime, name string, meta *goja.Object) {
	name = realPath(name)
	goja.CreateDataProperty(meta, "dirname", goja.StringValue(filepath.Dir(name)))
	goja.CreateDataProperty(meta, "filename", goja.StringValue(name))
	goja.CreateDataProperty(meta, "url", goja.StringValue((&url.URL{Scheme: "file", Path: name}).String()))
}
