// Package node gathers Node's globals and modules, with the web APIs that Node has.
package node

import (
	"slices"
	"sync"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web"
)

var parts []*builtin.Package

var all = sync.OnceValue(func() *builtin.Set {
	// Packages take a global that has self or addEventListener for a browser's.
	shared := slices.DeleteFunc(web.All().Packages(), func(p *builtin.Package) bool { return p.Path == "web/html" })
	return builtin.NewSet(append(shared, parts...)...)
})

// All returns what a program for Node expects, for plover.Options.APIs.
func All() *builtin.Set { return all() }
