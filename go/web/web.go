// Package web gathers the APIs of the web platform. A program that wants only some of them, and
// to link only those, gives their packages to builtin.NewSet.
package web

import (
	"sync"

	"github.com/plover-js/plover/go/builtin"
)

var parts []*builtin.Package

var all = sync.OnceValue(func() *builtin.Set { return builtin.NewSet(parts...) })

// All returns every web API, for plover.Options.APIs.
func All() *builtin.Set { return all() }
