package compression_test

import (
	"errors"
	"testing"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web/compression"
	"github.com/plover-js/plover/go/web/timers"
)

func TestScripts(t *testing.T) {
	builtintest.Run(t, builtin.NewSet(compression.Package, timers.Package), "testdata/*.js")
}

func TestCodecsCountAgainstTheQuota(t *testing.T) {
	vm := builtintest.New(t, plover.Options{APIs: builtin.NewSet(compression.Package), MemoryQuota: 16 << 20})
	_, err := plover.Run(t.Context(), vm, `
		globalThis.open = async (kept) => {
			for (let i = 0; i < 100; i++) {
				const writer = new CompressionStream("gzip").writable.getWriter();
				await writer.write(new Uint8Array(1));
				kept?.push(writer);
			}
		};
		open()`)
	if err != nil {
		t.Fatalf("with abandoned streams: %v", err)
	}
	if _, err := plover.Run(t.Context(), vm, `open(globalThis.kept = [])`); !errors.Is(err, plover.ErrMemoryQuota) {
		t.Errorf("with kept streams: %v", err)
	}
}
