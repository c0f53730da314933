package fileapi_test

import (
	"context"
	"fmt"
	"log"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web/fileapi"
)

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(fileapi.Package)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, `new Blob(["golden ", "plover"]).slice(-6).text()`))
	// Output: plover <nil>
}
