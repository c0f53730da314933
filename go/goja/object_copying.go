package goja

import (
	"github.com/dop251/goja/internal/optimize"
)

// asRecord returns o's storage if it has a shared shape and only plain properties with string keys.
// Its slots are then its enumerable values, in order, and reading them runs no script.
func asRecord(o *Object) *baseObject {
	record, ok := o.self.(*baseObject)
	if !ok || record.is(altered) || record.shape.isDictionary() || record.shape.hasAttributes() || len(record.keyOrder().names) != int(record.shape.count()) || !optimize.Iteration.Enabled() {
		return nil
	}
	return record
}

// eachEnumerable calls visit with the own enumerable properties of o, as they are when their turn comes.
func (r *Runtime) eachEnumerable(o *Object, withSymbols bool, visit func(key, v Value)) {
	if record := asRecord(o); record != nil {
		then := record.shape
		for _, key := range record.keyOrder().names {
			if i := record.slotNow(key, then); record.isEnumerableSlot(i) {
				visit(key.value, readProperty(record.held(i).box(), o))
			}
		}
		return
	}
	var keys []Value
	if withSymbols {
		keys = o.self.keys(true, nil)
	} else {
		keys = o.self.stringKeys(true, nil)
	}
	for _, key := range keys {
		r.vm.checkInterrupt()
		if isEnumerable(o.getOwnProp(key)) {
			visit(key, nilSafe(o.get(key, nil)))
		}
	}
}

// copyDataProperties implements https://tc39.es/ecma262/#sec-copydataproperties for a new plain target.
func (r *Runtime) copyDataProperties(target *baseObject, source Value, excluded []Value) {
	if isNullish(source) {
		return
	}
	from := source.ToObject(r)
	if record := asRecord(from); record != nil && len(excluded) == 0 && target.shape.layout == nil {
		if count := record.shape.count(); count > target.capacity {
			target.moveSlots(count + 1)
		}
		target.useLayout(record.shape.layout)
		copy(target.slots(), record.slots())
		return
	}
next:
	for _, key := range from.self.keys(true, nil) {
		r.vm.checkInterrupt()
		name := keyOf(key)
		for _, other := range excluded {
			if keyOf(other) == name {
				continue next
			}
		}
		if isEnumerable(from.getOwnProp(key)) {
			target.putSlot(name, unboxGiven(from.get(key, nil)), 0)
		}
	}
}
