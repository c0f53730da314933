// Package perfhooks is Node's perf_hooks module: https://nodejs.org/api/perf_hooks.html.
package perfhooks

import (
	"embed"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node/errors"
	"github.com/plover-js/plover/go/web/performance"
)

//go:embed *.js
var sources embed.FS

// Package provides node:perf_hooks.
var Package = builtin.Register(builtin.Package{
	Path:       "node/perfhooks",
	Sources:    sources,
	Needs:      []*builtin.Package{errors.Package, performance.Package},
	Native:     []goja.Member{builtin.Sync("loopTimes", loopTimesOp)},
	Modules:    map[string]string{"perf_hooks": "index.js"},
	Interfaces: map[string]string{"PerformanceObserver": "index.js", "PerformanceResourceTiming": "index.js"},
	Attributes: map[string]string{"performance": "index.js"},
})

type loopTimes struct {
	Started    bool    `json:"started"`
	SinceStart float64 `json:"sinceStart"`
	Idle       float64 `json:"idle"`
}

var loopTimesOp = loop.Query("performance.loopTimes", func(c *loop.Call, _ struct{}) (loopTimes, error) {
	sinceStart, idle, started := c.LoopTimes()
	return loopTimes{started, 1000 * sinceStart.Seconds(), 1000 * idle.Seconds()}, nil
})
