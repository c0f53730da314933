package host

import (
	"fmt"
	"os"
	"path"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/proposal"

	"github.com/plover-js/plover/runner/internal/files"
	"github.com/plover-js/plover/runner/job"
)

// ParserOptions are how all of Test262's code is parsed.
var ParserOptions = []parser.Option{parser.WithDisableSourceMaps, parser.WithProposals(proposal.All)}

// moduleSourceSpecifier is what INTERPRETING.md reserves for a module that has a source object.
const moduleSourceSpecifier = "<module source>"

// loader serves one realm with the files beside the test.
type loader struct {
	job    *job.Job
	loaded map[string]bool
}

func (h *Host) enableModules(r *goja.Runtime) {
	r.SetModuleLoader(&loader{job: h.job, loaded: map[string]bool{}})
}

func defineAbstractModuleSource(_ *Host, r *goja.Runtime, object *goja.Object) {
	define(object, "AbstractModuleSource", r.AbstractModuleSource())
}

// Resolve starts from the importing module's folder. Other code, such as the harness, imports as the test would.
func (l *loader) Resolve(specifier, referrer string) (string, error) {
	if specifier == moduleSourceSpecifier {
		return specifier, nil
	}
	if !l.loaded[referrer] {
		referrer = l.job.File
	}
	return path.Join(path.Dir(referrer), specifier), nil
}

func (l *loader) Load(name string) (*goja.Module, error) {
	if name == moduleSourceSpecifier {
		return goja.NewSourceModule(name, "Test262.Module", nil), nil
	}
	source, err := l.read(name, files.ReadText)
	if err != nil {
		return nil, err
	}
	l.loaded[name] = true
	return goja.CompileModule(name, string(source), ParserOptions...)
}

func (l *loader) Read(name string) ([]byte, error) { return l.read(name, os.ReadFile) }

// read leaves the checkout's location out of its error, which would make reports differ between machines.
func (l *loader) read(name string, readFile func(string) ([]byte, error)) ([]byte, error) {
	data, err := readFile(l.job.Path(name))
	if pathError, ok := err.(*os.PathError); ok {
		err = fmt.Errorf("%s: %w", name, pathError.Err)
	}
	return data, err
}
