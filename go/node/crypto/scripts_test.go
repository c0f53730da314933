package crypto_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/node/crypto"
	"github.com/plover-js/plover/go/plover"
)

func TestScripts(t *testing.T) { builtintest.Run(t, node.All(), "testdata/*.js") }

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(crypto.Package)})
	if err != nil {
		log.Fatal(err)
	}
	module, _ := builtin.Module(vm, "crypto")
	if err := vm.Set("crypto", module); err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, `crypto.createHash("md5").update("abc").digest("hex")`))
	// Output: 900150983cd24fb0d6963f7d28e17f72 <nil>
}
