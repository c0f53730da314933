package streams_test

import (
	"errors"
	"testing"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web/streams"
	"github.com/plover-js/plover/go/web/timers"
)

func TestScripts(t *testing.T) {
	builtintest.Run(t, builtin.NewSet(streams.Package, timers.Package), "testdata/*.js")
}

func TestWhatGoHoldsCountsAgainstTheQuota(t *testing.T) {
	for name, keep := range map[string]string{
		"a source":         `new ReadableStream({big, pull: nothing})`,
		"a sink":           `new WritableStream({big, write: nothing})`,
		"a transform":      `new TransformStream({big, transform: nothing})`,
		"a queued chunk":   `((stream) => (controller.enqueue(big), stream))(new ReadableStream({start}))`,
		"a queued write":   `((writer) => (writer.write(big), writer))(new WritableStream({start: never}).getWriter())`,
		"a waiting reader": `((reader) => (reader.read().then(() => big), reader))(new ReadableStream().getReader())`,
	} {
		vm := builtintest.New(t, plover.Options{APIs: builtin.NewSet(streams.Package), MemoryQuota: 16 << 20})
		_, err := plover.Run(t.Context(), vm, `
			let controller;
			const kept = [], nothing = () => {}, never = () => new Promise(nothing), start = (c) => { controller = c };
			const keep = (big) => `+keep+`;
			(async () => { for (let i = 0; i < 100; i++) kept.push(await keep(new Uint8Array(1e6))) })()`)
		if !errors.Is(err, plover.ErrMemoryQuota) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
