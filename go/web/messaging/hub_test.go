package messaging_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web/messaging"
)

// Two runtimes share a hub, and a third, which does not, is not heard.
func ExampleHub() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	run := func(ctx context.Context, source string) *goja.Runtime {
		vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(messaging.Package)})
		if err == nil {
			_, err = vm.RunString(source)
		}
		if err != nil {
			log.Fatal(err)
		}
		return vm
	}
	var hub messaging.Hub
	listener := run(hub.Join(ctx), `const news = new BroadcastChannel("news")`)
	run(ctx, `new BroadcastChannel("news").postMessage("from a stranger")`)
	run(hub.Join(ctx), `new BroadcastChannel("news").postMessage(new Map([[1n, [Uint8Array.of(2, 3), NaN, /x/g]]]))`)
	fmt.Println(plover.Run(ctx, listener, `new Promise((resolve) => {
		news.onmessage = ({ data }) => { news.close(); resolve(data.get(1n).join(" ")) };
	})`))
	// Output: 2,3 NaN /x/g <nil>
}
