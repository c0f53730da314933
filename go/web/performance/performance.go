// Package performance is the web's clock and timeline: https://w3c.github.io/hr-time,
// https://w3c.github.io/performance-timeline and https://w3c.github.io/user-timing.
package performance

import (
	"embed"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/clone"
	"github.com/plover-js/plover/go/web/dom"
)

//go:embed *.js
var sources embed.FS

// Package defines performance, its entries, and PerformanceObserver.
var Package = builtin.Register(builtin.Package{
	Path:    "web/performance",
	Sources: sources,
	Needs:   []*builtin.Package{clone.Package, dom.Package},
	Interfaces: map[string]string{
		"Performance":                  "index.js",
		"PerformanceEntry":             "entries.js",
		"PerformanceMark":              "entries.js",
		"PerformanceMeasure":           "entries.js",
		"PerformanceObserver":          "timeline.js",
		"PerformanceObserverEntryList": "timeline.js",
	},
	Attributes: map[string]string{"performance": "index.js"},
})
