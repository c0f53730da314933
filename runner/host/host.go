// Package host gives a Plover runtime what Test262 expects of its host: print, $262,
// and a clock and random numbers that are the same on every run.
package host

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/proposal"

	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/runner/job"
)

// Host serves one job.
type Host struct {
	// Runtime is the realm in which the test runs.
	Runtime *goja.Runtime

	job     *job.Job
	print   func(text string)
	cleanup []func()
}

// members fill in the $262 of each realm.
var members = []func(h *Host, r *goja.Runtime, object *goja.Object){
	defineGlobal,

	defineEvalScript,

	defineIsHTMLDDA,

	defineAbstractModuleSource,

	defineDetachArrayBuffer,

	defineGC,

	defineAgent,
}

// New returns a host with a fresh runtime. The test's calls of print go to print.
func New(j *job.Job, print func(text string)) *Host {
	h := &Host{Runtime: newRuntime(), job: j, print: print}
	h.equip(h.Runtime)
	return h
}

func newRuntime() *goja.Runtime {
	r := goja.New()
	_ = r.EnableNativeCode() // the interpreter runs where it cannot
	return r
}

// Members returns the names of the properties that $262 has.
func Members() []string {
	h := New(&job.Job{}, nil)
	defer h.Close()
	return h.Runtime.Get("$262").ToObject(h.Runtime).GetOwnPropertyNames()
}

// Close releases whatever the job left running.
func (h *Host) Close() {
	for _, release := range h.cleanup {
		release()
	}
}

// globals are made when a test first uses them, which few do.
var globals goja.Extension

func init() {
	// A ShadowRealm gets the extensions of its parent, but has no host.
	globals.Setup = func(r *goja.Runtime) {
		if hostOf(r) == nil {
			*goja.StateOf[*Host](r) = &Host{job: &job.Job{}} // since deleting a lazy property makes it
			_, _ = r.GlobalObject().Delete("$262"), r.GlobalObject().Delete("print")
		}
	}
	globals.Globals = []goja.Member{
		goja.Lazy("$262", func(r *goja.Runtime) *goja.Object { return hostOf(r).newHostObject(r) }),
		goja.Lazy("print", func(r *goja.Runtime) *goja.Object {
			return r.ToValue(func(call goja.FunctionCall) goja.Value {
				hostOf(r).print(call.Argument(0).ToString().String())
				return goja.Undefined()
			}).ToObject(r)
		}),
	}
}

func hostOf(r *goja.Runtime) *Host { return *goja.StateOf[*Host](r) }

// equip prepares a new realm.
func (h *Host) equip(r *goja.Runtime) {
	*goja.StateOf[*Host](r) = h
	r.Install(&globals)
	r.SetCanBlock(h.job.CanBlock)
	h.configure(r)
}

// newHostObject returns a realm's $262.
func (h *Host) newHostObject(r *goja.Runtime) *goja.Object {
	object := r.NewObject()
	for _, defineMember := range members {
		defineMember(h, r, object)
	}
	defineFunction(r, object, "createRealm", func(goja.FunctionCall) goja.Value {
		realm := r.NewRealm()
		h.equip(realm)
		return realm.Get("$262")
	})
	return object
}

// configure sets a runtime's language features and cuts it off from the machine's clock and entropy.
func (h *Host) configure(r *goja.Runtime) {
	r.EnableProposals(proposal.All)
	r.SetParserOptions(parser.WithDisableSourceMaps)
	r.SetRandSource(plover.SeededRandom())
	r.SetTimeSource(plover.CounterClock())
	h.enableTemporal(r)
	h.enableIntl(r)
	h.enableModules(r)
}

// define adds a writable, configurable, non-enumerable property to a new object.
func define(object *goja.Object, name string, value goja.Value) {
	if err := object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE); err != nil {
		panic(err)
	}
}

func defineFunction(r *goja.Runtime, object *goja.Object, name string, body func(goja.FunctionCall) goja.Value) {
	define(object, name, r.ToValue(body))
}
