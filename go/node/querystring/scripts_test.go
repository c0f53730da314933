package querystring_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/node/querystring"
	"github.com/plover-js/plover/go/plover"
)

func TestScripts(t *testing.T) { builtintest.Run(t, node.All(), "testdata/*.js") }

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(querystring.Package)})
	if err != nil {
		log.Fatal(err)
	}
	module, _ := builtin.Module(vm, "querystring")
	if err := vm.Set("querystring", module); err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, `querystring.stringify({ q: "a b", n: [1, 2] })`))
	// Output: q=a%20b&n=1&n=2 <nil>
}
