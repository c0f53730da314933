package loop

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	pseudo "math/rand/v2"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// outside is the part of a loop that operations use, on any goroutine.
type outside struct {
	grants        grants
	bufferedBytes atomic.Int64

	mu        sync.Mutex
	resources map[Handle]io.Closer
	closed    bool
	closing   sync.Once
	cwd       string
	run       string
	seeded    *pseudo.ChaCha8
	// resolved has the names that look-ups have found each address under.
	resolved map[netip.Addr][]string

	// transport is made by the first request.
	transport *http.Transport

	files fileState
}

// A Call is one operation's way to the outside. As a context, it ends when the operation is
// cancelled or has finished, or when the runtime stops.
type Call struct {
	context.Context
	cancel context.CancelFunc
	loop   *Loop
	id     uint64
	kept   Handle
	// held is the operation's share of the buffered bytes.
	held int64
	// replayed is set once the journal has given the outcome.
	replayed bool
}

func (c *Call) charge(bytes int64) {
	c.held += bytes
	c.loop.bufferedBytes.Add(bytes)
}

func (c *Call) refund() { c.charge(-c.held) }

// Lifetime returns a context that ends when the runtime stops.
func (c *Call) Lifetime() context.Context { return c.loop.context }

// Config returns what the host has given.
func (c *Call) Config() *Config { return c.loop.config }

// Limits returns the host's limits, with the defaults filled in.
func (c *Call) Limits() Limits { return c.loop.limits }

// Journaled reports whether the run is being recorded.
func (c *Call) Journaled() bool { return c.loop.mode.Journal != nil }

// Key names the operation. No other has the same key, and a resumed run that tries it again has.
func (c *Call) Key() string {
	l := c.loop
	if l.mode.Journal != nil {
		return fmt.Sprintf("%s-%d", l.mode.Journal.Run(), c.id)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.run == "" {
		l.run = rand.Text()
	}
	return fmt.Sprintf("%s-%d", l.run, c.id)
}

type callKey struct{}

// Value implements context.Context.
func (c *Call) Value(key any) any {
	if key == (callKey{}) {
		return c
	}
	return c.Context.Value(key)
}

// Key returns the Key of the operation that ctx comes from, for a host function to make its work
// idempotent. It is empty if there is none.
func Key(ctx context.Context) string {
	if c, ok := ctx.Value(callKey{}).(*Call); ok {
		return c.Key()
	}
	return ""
}

// Environ returns the variables that scripts may see.
func (c *Call) Environ() map[string]string {
	config, variables := c.loop.config, map[string]string{}
	for name, value := range config.Env {
		variables[name] = value
	}
	if config.Env != nil {
		return variables
	}
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		if slices.ContainsFunc(config.Allow.Env, func(granted string) bool {
			prefix, isPattern := strings.CutSuffix(granted, Any)
			return name == granted || isPattern && strings.HasPrefix(name, prefix)
		}) {
			variables[name] = value
		}
	}
	return variables
}

// Stdin returns the host's input.
func (c *Call) Stdin() io.Reader {
	if c.loop.config.Stdin == nil {
		return strings.NewReader("")
	}
	return c.loop.config.Stdin
}

// Random returns the source of random bytes, which is seeded in a deterministic run.
func (c *Call) Random() io.Reader {
	if c.loop.mode.Deterministic {
		return (*seededReader)(&c.loop.outside)
	}
	return rand.Reader
}

type seededReader outside

func (r *seededReader) Read(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.seeded == nil {
		r.seeded = pseudo.NewChaCha8([32]byte{})
	}
	return r.seeded.Read(p)
}

// Usage is what a runtime holds outside the engine.
type Usage struct {
	Timers, Operations, Handles int
	BufferedBytes               int64
}

// Usage returns the present use of each of the Limits.
func (l *Loop) Usage() Usage {
	l.mu.Lock()
	defer l.mu.Unlock()
	return Usage{l.waitingTimers, l.operations, len(l.resources), l.bufferedBytes.Load()}
}

// BufferedBytes is that part of Usage alone, which is cheaper.
func (l *Loop) BufferedBytes() int64 { return l.bufferedBytes.Load() }
