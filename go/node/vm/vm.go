// Package vm is node:vm. A context is a realm whose global object forwards to the script's sandbox.
// As in Node, it is no security boundary: its code has whatever the runtime was granted.
package vm

import (
	"embed"
	"strings"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node/errors"
	"github.com/plover-js/plover/go/node/process"
)

//go:embed *.js
var sources embed.FS

// Package is https://nodejs.org/api/vm.html.
var Package = builtin.Register(builtin.Package{
	Path:    "node/vm",
	Sources: sources,
	Needs:   []*builtin.Package{errors.Package, process.Package},
	Native: []goja.Member{
		builtin.Func("createRealm", createRealm),
		builtin.Func("globalOf", func(r *goja.Runtime, handle goja.Value) *goja.Object { return realmOf(r, handle).GlobalObject() }),
		builtin.Func("compile", compile),
		builtin.Func("run", run),
		builtin.Func("withOwnJobs", withOwnJobs),
		builtin.Func("withTimeLimit", withTimeLimit),
		builtin.Func("fingerprint", fingerprint),
	},
	Modules: map[string]string{"vm": "index.js"},
})

type realmHandle struct{ realm *goja.Runtime }

// realmOf takes undefined for the main realm.
func realmOf(r *goja.Runtime, handle goja.Value) *goja.Runtime {
	if slot := goja.SlotOf[realmHandle](handle); slot != nil {
		return slot.realm
	}
	return r
}

// consoleMethods are those of the console that V8 gives every context, which prints nothing.
const consoleMethods = "assert clear count countReset debug dir dirxml error group groupCollapsed groupEnd info log table time timeEnd timeLog trace warn"

var silentConsole = goja.Extension{Globals: []goja.Member{goja.Lazy("console", func(r *goja.Runtime) *goja.Object {
	console := r.NewObject()
	for name := range strings.FieldsSeq(consoleMethods) {
		goja.CreateDataProperty(console, name, r.NewFunction(name, 0, func(*goja.Runtime, goja.FunctionCall) goja.Value { return goja.Undefined() }))
	}
	return console
})}}

func createRealm(r *goja.Runtime, sandbox goja.Value, allowsEval bool, checkImport *goja.Object) *goja.Object {
	realm := r.NewRealm()
	loop.Of(r).Share(realm)
	realm.SetPromiseRejectionTracker(loop.Of(r).TrackRejection)
	realm.SetModuleImporter(&contextImporter{ModuleImporter: r.ModuleImporter(), main: r, check: checkImport})
	realm.Install(&silentConsole)
	_ = realm.GlobalObject().Delete("GoError") // a context has only the language's globals
	for _, extension := range r.Extensions() {
		if len(extension.StringPrototype) > 0 { // Intl, which is part of the language; the host's APIs are not
			realm.Install(extension)
		}
	}
	if !allowsEval {
		realm.RefuseEval()
	}
	if object, ok := sandbox.(*goja.Object); ok {
		realm.ForwardGlobals(object)
	}
	return goja.NewSlotObject(r, nil, realmHandle{realm})
}

// contextImporter hands import() to the main realm. A context has no modules of its own.
type contextImporter struct {
	goja.ModuleImporter
	main *goja.Runtime
	// check throws if code that belongs to no script may not import.
	check *goja.Object
}

func (i *contextImporter) ImportDynamically(request goja.ImportRequest, _ func() *goja.Object) *goja.Object {
	r := i.main
	if request.Referrer.Host == nil {
		r.Call(i.check, goja.Undefined())
	}
	options, with := r.CreateObject(nil), r.CreateObject(nil)
	for _, attribute := range request.Attributes {
		goja.CreateDataProperty(with, attribute.Key.String(), goja.StringValue(attribute.Value.String()))
	}
	goja.CreateDataProperty(options, "with", with)
	return r.ImportDynamically(goja.StringValue(request.Specifier), options, request.Referrer)
}

func withOwnJobs(r *goja.Runtime, f goja.Value) {
	l := loop.Of(r)
	if context := l.AsyncContext(); context != nil {
		defer l.SetAsyncContext(context)
	}
	r.WithOwnJobs(func() { r.Call(f, goja.Undefined()) })
}

func withTimeLimit(r *goja.Runtime, milliseconds int64, f goja.Value) (timedOut bool) {
	return r.WithTimeLimit(time.Duration(milliseconds)*time.Millisecond, func() { r.Call(f, goja.Undefined()) })
}

// origin says where a text stands in its file.
type origin struct {
	Filename     string `json:"filename"`
	LineOffset   int    `json:"lineOffset"`
	ColumnOffset int    `json:"columnOffset"`
}

func (o origin) locate(p file.Position) file.Position {
	if p.Line == 1 {
		p.Column += o.ColumnOffset
	}
	p.Line += o.LineOffset
	return p
}
