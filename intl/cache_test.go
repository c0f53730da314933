package intl

import (
	"testing"

	"github.com/dop251/goja"
)

func TestCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	vm := goja.New()
	created := 0
	for i := range 100 * cacheGeneration {
		cached(vm, "in use", func() int { created++; return 0 })
		if got := cached(vm, i, func() int { return -i }); got != -i {
			t.Fatalf("key %d gave %d", i, got)
		}
	}
	if created != 1 {
		t.Errorf("the value in use was created %d times", created)
	}
	if c := stateOf(vm).cache; len(c.young)+len(c.old) > 2*cacheGeneration {
		t.Errorf("the cache holds %d entries", len(c.young)+len(c.old))
	}
}

func TestEqualOptionsShareAFormatter(t *testing.T) {
	vm := goja.New()
	create := func(style string) numberFormat {
		return newNumberFormat(vm, vm.ToValue("de"), vm.ToValue(map[string]any{"style": style}))
	}
	first := create("percent")
	if create("percent").Formatter != first.Formatter || create("decimal").Formatter == first.Formatter {
		t.Error("formatters are not shared exactly when their options are equal")
	}
}
