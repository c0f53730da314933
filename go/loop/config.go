package loop

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/plover-js/plover/go/internal/journal"
)

// Config is what the host gives scripts. The zero value gives them nothing, and discards their output.
// It may serve many runtimes, and must not change once one has it.
type Config struct {
	// Allow is what scripts may reach.
	Allow Grants

	// Stdin is empty if nil. A read that has begun outlives the runtime, unless the host ends it.
	Stdin io.Reader
	// Stdout and Stderr take what scripts print.
	Stdout, Stderr io.Writer
	// Logger, if set, takes the console's lines in their place.
	Logger *slog.Logger

	// Args are the program's arguments, as in process.argv.
	Args []string
	// Env is the whole environment of scripts, and needs no grant. If nil, they see the granted part of the process's.
	Env map[string]string
	// Dir is the first working directory. If empty, it is the process's if files are granted, and else "/".
	Dir string
	// MachineModules has modules loaded from the machine's files, in place of an fs.FS.
	MachineModules bool

	// Dial, if set, makes the connections that have been permitted.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	// Transport, if set, makes the requests of fetch that have been permitted.
	Transport http.RoundTripper
	// TLS is the base of clients' configurations, for such things as the trusted roots.
	TLS *tls.Config
	// RefusePrivate refuses to dial an address that is not public, whatever name leads to it.
	RefusePrivate bool

	// Limits bound what scripts can hold outside the engine.
	Limits Limits

	// Secrets stay out of a journal.
	Secrets Secrets
	// FailUnfinished has a resumed run fail each Action that was started and not finished, with the
	// code ERR_OPERATION_UNFINISHED. Otherwise it is tried again, with the same Key.
	FailUnfinished bool
}

// Limits bound a runtime's use of the outside. A field that is zero has its default.
type Limits struct {
	// Timers is the most timers and immediates that may wait: 1,000,000.
	Timers int
	// Operations is the most that may be in flight: 100,000.
	Operations int
	// Handles is the most files, sockets and bodies that may be open: 10,000.
	Handles int
	// BufferedBytes is the most that several operations in flight may hold, and that a body which is read whole may have: 256 MiB.
	BufferedBytes int64
	// Stall is the longest that fetch and its handler wait for a peer that makes no progress: 5 minutes.
	Stall time.Duration
}

func (l Limits) withDefaults() Limits {
	return Limits{
		Timers:        cmp.Or(l.Timers, 1_000_000),
		Operations:    cmp.Or(l.Operations, 100_000),
		Handles:       cmp.Or(l.Handles, 10_000),
		BufferedBytes: cmp.Or(l.BufferedBytes, 256<<20),
		Stall:         cmp.Or(l.Stall, 5*time.Minute),
	}
}

// Secrets names values that a journal does not hold.
type Secrets struct {
	// Headers are names of HTTP headers.
	Headers []string
	// Env are names of variables. Their values are left out of every string, and a replay puts in those of its own environment.
	Env []string
}

func (c *Config) validate() error {
	switch l := c.Limits; {
	case l.Timers < 0, l.Operations < 0, l.Handles < 0, l.BufferedBytes < 0, l.Stall < 0:
		return errors.New("a limit cannot be negative")
	case c.RefusePrivate && c.Transport != nil:
		return errors.New("RefusePrivate cannot see the addresses that a Transport dials: give Dial instead")
	}
	return nil
}

// Mode is how package plover runs a loop.
type Mode struct {
	// Files are the files that scripts see at "/" and may read, or nil.
	Files fs.FS
	// Deterministic gives timers virtual time, and seeds the random bytes.
	Deterministic bool
	// Measured has the loop keep track of what its callbacks hold.
	Measured bool
	// Journal records or answers operations, or is nil.
	Journal *journal.Journal
	// Stop stops the runtime for good, and ends the loop's context with the cause.
	Stop func(cause error)
}
