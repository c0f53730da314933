package crypto_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
	"github.com/plover-js/plover/go/web/crypto"
)

func TestScripts(t *testing.T) { builtintest.Run(t, web.All(), "testdata/*.js") }

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(crypto.Package)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, `crypto.subtle.digest("SHA-1", new TextEncoder().encode("abc")).then((sum) => new Uint8Array(sum).toHex())`))
	// Output: a9993e364706816aba3e25717850c26c9cd0d89d <nil>
}
