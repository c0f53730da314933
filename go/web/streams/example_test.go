package streams_test

import (
	"context"
	"fmt"
	"log"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web/streams"
)

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(streams.Package)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, `
		const doubler = new TransformStream({ transform: (n, controller) => controller.enqueue(2 * n) });
		Array.fromAsync(ReadableStream.from([1, 2, 3]).pipeThrough(doubler))`))
	// Output: 2,4,6 <nil>
}
