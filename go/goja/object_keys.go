package goja

import (
	"slices"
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
func (s *shape) computeOrder(slots []unboxed) *keyOrder {
	order := &keyOrder{names: make([]orderedKey, 0, s.size-s.deleted)}
	for i := range s.size {
		switch key := s.key(i); {
		case slots != nil && slots[i].isEmpty():
		case key.symbol == nil:
			order.names = append(order.names, orderedKey{stringValueFromRaw(key.name), i})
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
func (s *shape) indicesFirst(names []orderedKey) []orderedKey {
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
	switch s := o.shape; {
	case s == nil:
		return noKeys
	case s.order == nil:
		s.order = s.computeOrder(o.slots())
	}
	return o.shape.order
}

// slotNow returns the property of a key that was listed when the object had the shape then.
func (o *baseObject) slotNow(key orderedKey, then *shape) Value {
	if o.shape == then && !o.slotAt(key.slot).isEmpty() {
		return o.slot(key.slot)
	}
	return o.slot(o.shape.find(keyOf(key.value)))
}

func isEnumerable(property Value) bool {
	p, ok := property.(*valueProperty)
	return property != nil && (!ok || p.enumerable)
}

func (o *baseObject) appendKeys(list []Value, keys []orderedKey, all bool) []Value {
	list = slices.Grow(list, len(keys))
	for _, key := range keys {
		if o.is(altered) && o.own(o.shape.key(key.slot)) == nil {
			continue
		}
		if slot := o.slotAt(key.slot); all || slot.isPlain() || slot.property() != unwrittenStack && isEnumerable(o.slot(key.slot)) {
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
func (o *baseObject) iterate(keys []orderedKey) (next iterNextFunc) {
	then := o.shape
	next = func() (propIterItem, iterNextFunc) {
		for len(keys) > 0 {
			key := keys[0]
			keys = keys[1:]
			if property := o.slotNow(key, then); property != nil {
				return propIterItem{name: key.value, value: property}, next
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
		o = storage.prototype
	}
	return true
}
