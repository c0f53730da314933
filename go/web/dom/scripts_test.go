package dom_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
	"github.com/plover-js/plover/go/web/dom"
)

func TestScripts(t *testing.T) { builtintest.Run(t, web.All(), "testdata/*.js") }

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(dom.Package)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, `AbortSignal.any([AbortSignal.abort("enough")]).reason`))
	// Output: enough <nil>
}
