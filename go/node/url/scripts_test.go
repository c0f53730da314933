package url_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/node/url"
	"github.com/plover-js/plover/go/plover"
)

func TestScripts(t *testing.T) { builtintest.Run(t, node.All(), "testdata/*.js") }

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(url.Package)})
	if err != nil {
		log.Fatal(err)
	}
	module, _ := builtin.Module(vm, "url")
	if err := vm.Set("url", module); err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, `url.fileURLToPath("file:///srv/a%20b.txt", { windows: false })`))
	// Output: /srv/a b.txt <nil>
}
