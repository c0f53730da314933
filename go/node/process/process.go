// Package process is Node's process object, and the global named global.
//
// Its environment, working directory, umask and time zone belong to the one runtime, and process.exit
// ends only the script.
package process

import (
	"cmp"
	"embed"
	"io"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node/errors"
	"github.com/plover-js/plover/go/node/events"
)

//go:embed *.js
var sources embed.FS

// Package is https://nodejs.org/api/process.html.
var Package = builtin.Register(builtin.Package{
	Path:    "node/process",
	Sources: sources,
	Needs:   []*builtin.Package{errors.Package, events.Package},
	Native: []goja.Member{
		builtin.Func("describe", describe),
		builtin.Func("version", version),
		builtin.Func("cwd", func(r *goja.Runtime) string { return loop.Of(r).Cwd() }),
		builtin.Func("chdir", func(r *goja.Runtime, path string) error { return loop.Of(r).Chdir(path) }),
		builtin.Func("setTimeZone", setTimeZone),
		builtin.Sync("environment", environment),
		builtin.Sync("identity", identity),
		builtin.Sync("lacksAccount", lacksAccount),
		builtin.Sync("resourceUsage", resourceUsage),
		builtin.Sync("memory", memory),
		builtin.Async("readInput", readInput),
		builtin.Sync("terminalSize", terminalSize),
		builtin.Sync("enterRawMode", enterRawMode),
	},
	Interfaces: map[string]string{"process": "globals.js"},
	Operations: map[string]string{"global": "globals.js"},
	Modules:    map[string]string{"process": "index.js"},
})

type description struct {
	Args     []string `json:"args"`
	Platform string   `json:"platform"`
	Arch     string   `json:"arch"`
}

// nodeNames are Node's names for platforms and processors, where they are not Go's.
var nodeNames = map[string]string{"windows": "win32", "solaris": "sunos", "illumos": "sunos", "amd64": "x64", "386": "ia32", "ppc64le": "ppc64"}

func describe(r *goja.Runtime) description {
	return description{
		Args:     append([]string{}, loop.Of(r).Config().Args...),
		Platform: cmp.Or(nodeNames[runtime.GOOS], runtime.GOOS),
		Arch:     cmp.Or(nodeNames[runtime.GOARCH], runtime.GOARCH),
	}
}

// version is that of the Go module, where the build has recorded one.
var version = sync.OnceValue(func() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			if number, ok := strings.CutPrefix(module.Version, "v"); ok && module.Path == "github.com/plover-js/plover" {
				return number
			}
		}
	}
	return "0.0.0"
})

type hostZone struct{ *time.Location }

func setTimeZone(r *goja.Runtime, name string) {
	host := goja.StateOf[hostZone](r)
	if host.Location == nil {
		host.Location = r.TimeZone()
	}
	if name == "" || name == "Local" {
		r.SetTimeZone(host.Location)
	} else if zone, err := goja.LoadTimeZone(strings.TrimPrefix(name, ":")); err == nil {
		r.SetTimeZone(zone)
	} else {
		r.SetTimeZone(time.UTC)
	}
}

type nothing = struct{}

type account struct {
	Name    string `json:"name"`
	IsGroup bool   `json:"isGroup"`
}

type stream struct {
	FD int `json:"fd"`
}

var (
	environment = loop.Query("process.env", func(c *loop.Call, _ nothing) (map[string]string, error) {
		variables := map[string]string{}
		for name, value := range c.Environ() {
			variables[strings.ToValidUTF8(name, "\uFFFD")] = strings.ToValidUTF8(value, "\uFFFD")
		}
		return variables, nil
	})
	identity = loop.Query("process.identity", func(c *loop.Call, _ nothing) (loop.Identity, error) {
		return c.Machine().Identity(), nil
	})
	lacksAccount = loop.Query("process.lacksAccount", func(c *loop.Call, in account) (bool, error) {
		return c.Machine().LacksAccount(in.Name, in.IsGroup), nil
	})
	resourceUsage = loop.Query("process.resourceUsage", func(c *loop.Call, _ nothing) (loop.ResourceUsage, error) {
		return c.Machine().ResourceUsage(), nil
	})
	memory = loop.Query("process.memory", func(c *loop.Call, _ nothing) (loop.Memory, error) {
		return c.Machine().Memory(), nil
	})
	readInput = loop.Action("process.readInput", func(c *loop.Call, _ nothing) ([]byte, error) {
		data := make([]byte, 64<<10)
		n, err := io.ReadAtLeast(c.Stdin(), data, 1)
		if err == io.EOF {
			err = nil
		}
		return append([]byte{}, data[:n]...), err
	})
	terminalSize = loop.Query("process.terminalSize", func(c *loop.Call, in stream) ([]int, error) {
		columns, rows := c.TerminalSize(in.FD)
		return []int{columns, rows}, nil
	})
	enterRawMode = loop.Action("process.enterRawMode", func(c *loop.Call, _ nothing) (loop.Handle, error) { return c.EnterRawMode() })
)
