//go:build !cgo

// Package purego proves that the engine builds and runs with CGO_ENABLED=0.
package purego

import (
	"testing"

	"github.com/dop251/goja"
)

func TestEngineRunsWithoutCgo(t *testing.T) {
	got, err := goja.New().RunString(`/^\p{L}+$/u.test("é") && [1n, 2n].map(n => n * 21n).join()`)
	if err != nil || got.String() != "21,42" {
		t.Fatalf("got %v, %v; want 21,42", got, err)
	}
}
