package compression_test

import (
	"context"
	"fmt"
	"log"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web/compression"
)

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(compression.Package)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, `Array.fromAsync(ReadableStream.from(["plover"])
		.pipeThrough(new TextEncoderStream())
		.pipeThrough(new CompressionStream("gzip"))
		.pipeThrough(new DecompressionStream("gzip"))
		.pipeThrough(new TextDecoderStream()))`))
	// Output: plover <nil>
}
