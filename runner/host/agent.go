package host

import (
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/dop251/goja"
)

// cluster is the agents that one test starts, each a runtime on its own goroutine.
// Unlike Date, its clock is real, because the timeouts of Atomics.wait are.
type cluster struct {
	host    *Host
	started time.Time
	closed  chan struct{}
	agents  []*agent

	mu      sync.Mutex
	reports []string
}

type agent struct {
	runtime    *goja.Runtime
	broadcasts chan broadcast
	ended      chan struct{}

	receive goja.Callable
	leaving bool
}

// A broadcast holds only Go values, since it crosses runtimes.
type broadcast struct {
	buffer goja.SharedArrayBuffer
	number any
}

const pollPause = 5 * time.Millisecond

func defineAgent(h *Host, r *goja.Runtime, object *goja.Object) {
	c := &cluster{host: h, started: time.Now(), closed: make(chan struct{})}
	h.cleanup = append(h.cleanup, c.close)
	api := c.newAPI(r)
	defineFunction(r, api, "start", func(call goja.FunctionCall) goja.Value {
		c.start(call.Argument(0).String())
		return goja.Undefined()
	})
	defineFunction(r, api, "broadcast", func(call goja.FunctionCall) goja.Value {
		buffer, ok := call.Argument(0).Export().(goja.SharedArrayBuffer)
		if !ok {
			panic(r.NewTypeError("broadcast needs a SharedArrayBuffer"))
		}
		c.broadcast(broadcast{buffer, call.Argument(1).Export()})
		return goja.Undefined()
	})
	defineFunction(r, api, "getReport", func(goja.FunctionCall) goja.Value {
		if report, ok := c.takeReport(); ok {
			return r.ToValue(report)
		}
		// The harness polls without pause, which would hold up the agents and the other workers.
		c.sleep(pollPause)
		return goja.Null()
	})
	define(object, "agent", api)
}

// newAPI returns a $262.agent with what every agent has.
func (c *cluster) newAPI(r *goja.Runtime) *goja.Object {
	api := r.NewObject()
	defineFunction(r, api, "sleep", func(call goja.FunctionCall) goja.Value {
		c.sleep(time.Duration(call.Argument(0).ToFloat() * float64(time.Millisecond)))
		return goja.Undefined()
	})
	defineFunction(r, api, "monotonicNow", func(goja.FunctionCall) goja.Value {
		return r.ToValue(float64(time.Since(c.started)) / float64(time.Millisecond))
	})
	return api
}

// sleep sleeps in slices. Tests sleep to let other agents get somewhere, and on a loaded machine
// one long sleep can pass without the process running at all; each slice gives them a turn.
func (c *cluster) sleep(d time.Duration) {
	const slice = 10 * time.Millisecond
	for ; d > 0; d -= slice {
		runtime.Gosched()
		select {
		case <-time.After(min(d, slice)):
		case <-c.closed:
			return
		}
	}
}

func (c *cluster) start(source string) {
	a := &agent{runtime: newRuntime(), broadcasts: make(chan broadcast), ended: make(chan struct{})}
	c.host.configure(a.runtime)
	c.equip(a)
	c.agents = append(c.agents, a)
	running := make(chan struct{})
	go func() {
		defer close(a.ended)
		close(running)
		if err := c.run(a, source); err != nil {
			c.host.Runtime.Interrupt(fmt.Errorf("an agent failed: %s", err.Error()))
		}
	}()
	<-running
}

func (c *cluster) equip(a *agent) {
	r := a.runtime
	api, object := c.newAPI(r), r.NewObject()
	defineFunction(r, api, "receiveBroadcast", func(call goja.FunctionCall) goja.Value {
		var ok bool
		if a.receive, ok = goja.AssertFunction(call.Argument(0)); !ok {
			panic(r.NewTypeError("receiveBroadcast needs a function"))
		}
		return goja.Undefined()
	})
	defineFunction(r, api, "report", func(call goja.FunctionCall) goja.Value {
		report := call.Argument(0).ToString().String()
		c.mu.Lock()
		defer c.mu.Unlock()
		c.reports = append(c.reports, report)
		return goja.Undefined()
	})
	defineFunction(r, api, "leaving", func(goja.FunctionCall) goja.Value {
		a.leaving = true
		return goja.Undefined()
	})
	define(object, "agent", api)
	define(r.GlobalObject(), "$262", object)
}

// run is an agent's event loop.
func (c *cluster) run(a *agent, source string) error {
	r := a.runtime
	_, err := r.RunScript("agent", source)
	for err == nil && (!a.leaving || r.ExpectsJobs()) {
		select {
		case message := <-a.broadcasts:
			if a.receive != nil {
				_, err = a.receive(goja.Undefined(), r.ToValue(message.buffer), r.ToValue(message.number))
			}
		case <-r.JobArrived():
			err = r.RunArrivedJobs()
		case <-c.closed:
			return nil
		}
	}
	return err
}

// broadcast returns once every agent has taken the message.
func (c *cluster) broadcast(message broadcast) {
	for _, a := range c.agents {
		select {
		case a.broadcasts <- message:
		case <-a.ended:
		}
	}
	runtime.Gosched()
}

func (c *cluster) takeReport() (report string, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.reports) == 0 {
		return "", false
	}
	report, c.reports = c.reports[0], c.reports[1:]
	return report, true
}

func (c *cluster) close() {
	for _, a := range c.agents {
		a.runtime.Interrupt("the test has ended")
	}
	close(c.closed)
	for _, a := range c.agents {
		<-a.ended
	}
}
