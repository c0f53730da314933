package plover

import (
	"context"
	"errors"
	"strconv"
	"sync"

	"github.com/dop251/goja"
)

// A Pool hands out fresh runtimes for one program, whose modules it has compiled. No runtime is used
// twice, and compiled code never changes, so nothing that one tenant does is visible to the next.
// Any goroutine may use a Pool.
type Pool struct {
	options Options
	entry   string
	// compiled has the *goja.Module of each name, for runtimes that use a Loader.
	compiled sync.Map
}

// NewPool compiles the module that entry names, and those that it imports, without running them.
// It fails if one is missing or does not parse. What a program loads as it runs, by require or
// import(), is compiled for the first tenant that asks, and then shared.
func NewPool(options Options, entry string) (*Pool, error) {
	if options.Record != nil || options.Replay != nil || options.Resume != "" {
		return nil, errors.New("a journal belongs to one run: set it in Pool.Get")
	}
	p := &Pool{options: options, entry: entry}
	vm, err := p.Get(context.Background(), func(o *Options) { *o = Options{APIs: o.APIs, Host: o.Host, Modules: o.Modules, Proposals: o.Proposals} })
	if err != nil {
		return nil, err
	}
	importer, err := goja.CompileModule("", "import "+strconv.Quote(entry))
	if err == nil {
		err = vm.LinkModule(importer)
	}
	if err := errors.Join(err, Close(vm)); err != nil {
		return nil, err
	}
	return p, nil
}

// Get returns a new runtime, which the caller should Close. Each adjustment may change the pool's
// options for this tenant, such as its Host, its limits and its journal, but not its Modules.
func (p *Pool) Get(ctx context.Context, adjustments ...func(*Options)) (*goja.Runtime, error) {
	options := p.options
	for _, adjust := range adjustments {
		adjust(&options)
	}
	options.Modules = p.options.Modules
	return newRuntime(ctx, &options, &p.compiled)
}

// Import runs the program in a runtime from Get, and returns its exports.
func (p *Pool) Import(ctx context.Context, vm *goja.Runtime) (*goja.Object, error) {
	return Import(ctx, vm, p.entry)
}

// sharingLoader is a Loader that compiles each module once.
type sharingLoader struct {
	*Loader
	compiled *sync.Map
}

func (l sharingLoader) Load(name string) (*goja.Module, error) {
	if module, ok := l.compiled.Load(name); ok {
		return module.(*goja.Module), nil
	}
	module, err := l.Loader.Load(name)
	if err == nil {
		l.compiled.Store(name, module)
	}
	return module, err
}
