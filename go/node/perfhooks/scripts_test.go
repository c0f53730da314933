package perfhooks_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/node/perfhooks"
	"github.com/plover-js/plover/go/plover"
)

func TestScripts(t *testing.T) { builtintest.Run(t, node.All(), "testdata/*.js") }

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(perfhooks.Package)})
	if err != nil {
		log.Fatal(err)
	}
	module, _ := builtin.Module(vm, "perf_hooks")
	if err := vm.Set("perfhooks", module); err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, `const sizes = perfhooks.createHistogram(); [1, 2, 6].forEach((n) => sizes.record(n)); sizes.mean`))
	// Output: 3 <nil>
}
