package temporal

import (
	"slices"

	"github.com/dop251/goja"
)

// https://tc39.es/proposal-temporal/#sec-properties-of-the-temporal-plaintime-prototype-object
func plainTimePrototype() []goja.Member {
	t := &plainTime
	return slices.Concat(t.timeGetters(), t.arithmetic(), []goja.Member{
		t.with(),
		t.round(),
		t.toString((*options).readPrecision),
	})
}
