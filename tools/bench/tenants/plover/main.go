// Command plover starts tenants from a pool, with the web's APIs and both limits.
package main

import (
	"context"
	"testing/fstest"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
	"github.com/plover-js/plover/tools/bench/tenants"
)

func main() {
	pool, err := plover.NewPool(plover.Options{
		Modules:     fstest.MapFS{"main.js": {Data: []byte(tenants.Source())}},
		APIs:        web.All(),
		MemoryQuota: 64 << 20,
		CPUTime:     time.Minute,
	}, "./main.js")
	tenants.Check(err)
	tenants.Measure(func() *goja.Runtime {
		vm, err := pool.Get(context.Background())
		tenants.Check(err)
		_, err = pool.Import(context.Background(), vm)
		tenants.Check(err)
		return vm
	})
}
