package goja

import (
	"fmt"
	"testing"

	"github.com/dop251/goja/unistring"
)

func objectFrom(t *testing.T, r *Runtime, source string) *Object {
	t.Helper()
	v, err := r.RunString(source)
	if err != nil {
		t.Fatal(err)
	}
	return v.(*Object)
}

func TestAShapeIsAPrototypeKeysAndAttributes(t *testing.T) {
	r := New()
	shapeOf := func(source string) *shape { return storageOf(objectFrom(t, r, source)).shape }
	point := shapeOf(`({x: 1, y: 2})`)
	if same := shapeOf(`var o = {}; o.x = "a"; o.y = null; o`); same != point {
		t.Error("objects with the same keys have two shapes")
	}
	if heir := shapeOf(`Object.setPrototypeOf({x: 1, y: 2}, {})`); heir == point || heir.layout != point.layout {
		t.Error("another prototype should change the shape, and not the layout")
	}
	if frozen := shapeOf(`Object.freeze({x: 1, y: 2})`); frozen.layout == point.layout || frozen != shapeOf(`Object.freeze({x: 3, y: 4})`) {
		t.Error("frozen objects should share a layout of their own")
	}
}

func TestNoNumberIsBoxedForItsAttributes(t *testing.T) {
	r := New()
	run, _ := AssertFunction(objectFrom(t, r, `
		var total = 0.5, sealed = Object.seal({x: 0.5}), hidden = Object.defineProperty({}, "x", {value: 0.5, writable: true});
		() => { for (let i = 0; i < 1000; i++) total += 1.25, sealed.x += 1.25, hidden.x += 1.25; }`))
	if count := testing.AllocsPerRun(20, func() { _, _ = run(nil) }); count > 10 {
		t.Errorf("3000 assignments made %v allocations", count)
	}
	if total := r.Get("total").ToFloat(); total != 0.5+21*1250 {
		t.Errorf("the total is %v", total)
	}
}

func TestAChangeMakesStaleOnlyItsHeirs(t *testing.T) {
	for _, change := range []string{`middle.x = 1`, `delete middle.m`, `Object.freeze(middle)`, `Object.setPrototypeOf(middle, null)`} {
		r := New()
		objectFrom(t, r, `var top = {}, middle = {__proto__: top, m: 1}, bottom = {__proto__: middle}, sibling = {__proto__: top}; top`)
		wantStale := map[string]bool{"top": false, "middle": true, "bottom": true, "sibling": false}
		validities := map[string]*validity{}
		for name := range wantStale {
			validities[name] = validityOf(r.Get(name).(*Object))
		}
		objectFrom(t, r, change+"; top")
		for name, want := range wantStale {
			if validities[name].stale != want {
				t.Errorf("after %s, %s is stale: %v", change, name, !want)
			}
		}
	}
}

func TestAHitOnAnObjectsOwnSlotsOutlivesAdditions(t *testing.T) {
	r := New()
	slots := slotsValidityOf(objectFrom(t, r, `var o = {}; o.m = 1; o`))
	if objectFrom(t, r, `o.n = 2; Object.prototype.x = 3; o`); slots.stale {
		t.Error("an addition made it stale")
	}
	if objectFrom(t, r, `for (let i = 0; i < 20; i++) o["k" + i] = i; o`); !slots.stale {
		t.Error("the slots moved unnoticed")
	}
}

func TestOneMissWatchesOnlyAFewPrototypes(t *testing.T) {
	r := New()
	if validityOf(objectFrom(t, r, `var o = {}; for (let i = 0; i < 1000; i++) o = Object.create(o); o`)) != neverValid {
		t.Error("the whole chain was walked")
	}
}

func TestTablesDoNotGrowForEver(t *testing.T) {
	r := New()
	prototype, first := r.NewObject(), r.vm.names.intern("first")
	if r.vm.names.intern("first") != first {
		t.Error("a name has two entries")
	}
	for i := range 3 * mostInternedNames {
		r.bareShape(prototype).with(r.vm.extend(nil, propertyKey{name: unistring.String(fmt.Sprint("k", i))}, 0, namedGrowth))
		validityOf(r.CreateObject(prototype))
	}
	if names, shapes, dependents := len(r.vm.names.names), prototype.heirs.count, len(validityOf(prototype).dependents); names > mostInternedNames ||
		shapes > mostShapes || dependents > 3*mostDependents {
		t.Errorf("there are %d names, %d shapes and %d dependents", names, shapes, dependents)
	}
	if again := r.vm.names.intern("first"); again == first || again.id == first.id {
		t.Error("the table kept a name, or gave its number again")
	}
	if other := New(); other.vm.names.names != nil {
		t.Error("another agent shares the table")
	}
}
