package goja

import (
	"slices"

	"github.com/dop251/goja/unistring"
)

//goja:drop objectPropIter.* objectSymbolIter.* copyMarker prepareNamesForCopy namesMarkedForCopy clearNamesCopyMarker copyNamesIfNeeded baseObject.ensurePropOrder baseObject.fixPropOrder -- key order belongs to shapes

// keyOrder lists an object's keys as https://tc39.es/ecma262/#sec-ordinaryownpropertykeys does.
// It never changes, so an enumeration can hold on to it.
type keyOrder struct {
	names, symbols []orderedKey
}

type orderedKey struct {
	value Value
	slot  int32
}

var noKeys = &keyOrder{}

// computeOrder leaves out the keys whose slots are empty, if slots is given.
func (s *layout) computeOrder(slots []unboxed, valueOf func(unistring.String) String) *keyOrder {
	order := &keyOrder{names: make([]orderedKey, 0, s.size-s.deleted)}
	for i := range s.size {
		switch key := s.key(i); {
		case slots != nil && slots[i].isEmpty():
		case key.symbol == nil:
			order.names = append(order.names, orderedKey{valueOf(key.name), i})
		case !key.symbol.private:
			order.symbols = append(order.symbols, orderedKey{key.symbol, i})
		}
	}
	if s.hasIndexKeys {
		order.names = s.indicesFirst(order.names)
	}
	return order
}

// indicesFirst counts any other name as the greatest index, and leaves it in its place among its kind.
func (s *layout) indicesFirst(names []orderedKey) []orderedKey {
	ranks := make([]uint64, len(names))
	for i, name := range names {
		ranks[i] = uint64(strToArrayIdx(s.key(name.slot).name))<<32 | uint64(i)
	}
	if slices.IsSorted(ranks) {
		return names
	}
	slices.Sort(ranks)
	sorted := make([]orderedKey, len(names))
	for i, rank := range ranks {
		sorted[i] = names[uint32(rank)]
	}
	return sorted
}

func (o *baseObject) keyOrder() *keyOrder {
	switch l := o.shape.layout; {
	case l == nil:
		return noKeys
	case l.order != nil:
	case l.dictionary:
		l.order = l.computeOrder(o.slots(), stringValueFromRaw)
	default:
		l.order = l.computeOrder(nil, o.val.runtime.vm.names.valueOf)
	}
	return o.shape.order
}

// slotNow returns the slot, or -1, of a key that was listed when the object had the shape then.
func (o *baseObject) slotNow(key orderedKey, then *shape) int32 {
	if o.shape == then && !o.slotAt(key.slot).isEmpty() {
		return key.slot
	}
	return o.live(o.shape.find(keyOf(key.value)))
}

func isEnumerable(property Value) bool {
	p, ok := property.(*valueProperty)
	return property != nil && (!ok || p.enumerable)
}

func (o *baseObject) appendKeys(list []Value, keys []orderedKey, all bool) []Value {
	list = slices.Grow(list, len(keys))
	for _, key := range keys {
		if o.is(altered) && o.readable(o.shape.key(key.slot)) == nil {
			continue
		}
		if all || o.isEnumerableSlot(key.slot) {
			list = append(list, key.value)
		}
	}
	return list
}

//goja:replace
func (o *baseObject) stringKeys(all bool, list []Value) []Value {
	return o.appendKeys(list, o.keyOrder().names, all)
}

//goja:replace
func (o *baseObject) symbols(all bool, list []Value) []Value {
	return o.appendKeys(list, o.keyOrder().symbols, all)
}

// iterate yields those of keys that the object still has when their turn comes.
// It gives no value for a property with attributes, so that callers change those through the object.
func (o *baseObject) iterate(keys []orderedKey) (next iterNextFunc) {
	then := o.shape
	next = func() (propIterItem, iterNextFunc) {
		for len(keys) > 0 {
			key := keys[0]
			keys = keys[1:]
			if i := o.slotNow(key, then); i >= 0 && o.attributesAt(i) == 0 {
				return propIterItem{name: key.value, value: o.slot(i)}, next
			} else if i >= 0 {
				return propIterItem{name: key.value}, next
			}
		}
		return propIterItem{}, nil
	}
	return next
}

//goja:replace
func (o *baseObject) iterateStringKeys() iterNextFunc { return o.iterate(o.keyOrder().names) }

//goja:replace
func (o *baseObject) iterateSymbols() iterNextFunc { return o.iterate(o.keyOrder().symbols) }

//goja:drop objectAllPropIter.* -- it lists the symbols only after the strings have been visited

//goja:replace
func (o *baseObject) iterateKeys() (next iterNextFunc) {
	current, symbols := o.val.self.iterateStringKeys(), o.val.self.iterateSymbols()
	next = func() (item propIterItem, _ iterNextFunc) {
		if item, current = current(); current == nil {
			return symbols()
		}
		return item, next
	}
	return next
}

// lacksIndexKeys reports whether no object of the prototype chain from o on can have an array index as a key.
func lacksIndexKeys(o *Object) bool {
	for o != nil {
		var storage *baseObject
		switch self := o.self.(type) {
		case *baseObject:
			storage = self
		case *templatedArrayObject:
			storage = &self.baseObject
		default:
			return false
		}
		if storage.shape.mayHaveIndexKeys() {
			return false
		}
		o = storage.shape.prototype
	}
	return true
}
