package messaging_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
	"github.com/plover-js/plover/go/web/messaging"
)

func TestScripts(t *testing.T) { builtintest.Run(t, web.All(), "testdata/*.js") }

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(messaging.Package)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, `const { port1, port2 } = new MessageChannel();
		port1.postMessage("hello");
		new Promise((resolve) => { port2.onmessage = (event) => resolve(event.data) })`))
	// Output: hello <nil>
}
