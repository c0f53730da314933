package plover_test

import (
	"errors"
	"io"
	"io/fs"
	"testing"

	"github.com/plover-js/plover/go/plover"
)

func TestGoErrorPassesThroughEffect(t *testing.T) {
	for _, options := range []plover.Options{{}, {Record: io.Discard}} {
		vm := newRuntime(t, options)
		must(t, vm.Set("open", plover.Effect(vm, "open", func(name string) error { return &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist} })))
		_, err := vm.RunString(`try { open("a") } catch (e) { throw e }`)
		if found, ok := errors.AsType[*fs.PathError](err); !ok || found.Path != "a" || !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("got %v", err)
		}
		// A replay has no Go error, so scripts must see none here either.
		expect(t, vm, `try { open("a") } catch (e) { Reflect.ownKeys(e).map(String).sort() }`, "message,name,stack")
	}
}
