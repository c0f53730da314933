package goja

import "slices"

// A transition gives a key attributes, and adds the key if it is new.
type transition struct {
	from       *layout
	key        propertyKey
	attributes attributes
}

// everyKey is that of a transition that adds attributes to all properties but the private ones.
var everyKey = propertyKey{symbol: &Symbol{private: true}}

// growth bounds the shared layouts that one kind of addition may create. Past it, an object is a dictionary.
type growth struct{ size, children int32 }

var (
	// namedGrowth is for keys that the program spells out.
	namedGrowth = growth{size: 128, children: 512}
	// computedGrowth is for keys that may be data, of which there is no end.
	computedGrowth = growth{size: 24, children: 8}
)

// maxTransitions is when an agent forgets its transitions, so that they cannot grow for ever.
const maxTransitions = 1 << 15

// extend returns the layout of an object that has gained a property.
func (vm *vm) extend(l *layout, key propertyKey, a attributes, limit growth) *layout {
	if l != nil && l.lastChild != nil && l.lastChild.table.keys[l.size] == key && l.lastChild.listedAttributes(l.size) == a {
		return l.lastChild
	}
	if !l.isDictionary() && !key.isIndex() && !key.isLong() {
		child := vm.transitions[transition{l, key, a}]
		if child == nil && l.mayBranch(limit) {
			key.name = vm.names.intern(key.name).text
			child = vm.noteTransition(transition{l, key, a}, l.withKey(key, a))
		}
		if child != nil {
			if l != nil && !l.frozen {
				l.lastChild = child
			}
			return child
		}
	}
	if l = l.asDictionary(); l.isSettled() {
		l = new(*l)
	}
	l.addToDictionary(key, a)
	return l
}

// mayBranch reports whether another shared layout may be derived from l.
func (l *layout) mayBranch(limit growth) bool {
	return l == nil || !l.dictionary && l.size < limit.size && l.children < limit.children && (!l.frozen || l.size <= linearKeySearch)
}

func (vm *vm) noteTransition(t transition, to *layout) *layout {
	if t.from != nil && !t.from.frozen {
		t.from.children++
	}
	if vm.transitions == nil || len(vm.transitions) >= maxTransitions {
		vm.transitions = map[transition]*layout{}
	}
	vm.transitions[t] = to
	return to
}

// withKey returns a new shared layout. The first to extend l takes over its table.
func (l *layout) withKey(key propertyKey, a attributes) *layout {
	child := &layout{}
	if l == nil {
		child.table = &keyTable{}
	} else if child = l.variant(); len(child.table.keys) > int(l.size) {
		child.table = newKeyTable(l.table.keys[:l.size])
	}
	if a != 0 {
		child.attributes = slices.Clone(child.attributes)
		child.setAttributes(child.size, a)
	}
	child.table.keys, child.size, child.order = append(child.table.keys, key), child.size+1, nil
	child.hasSymbols = child.hasSymbols || key.symbol != nil
	return child
}

// variant returns a new shared layout with the same properties, and the same list of attributes.
func (l *layout) variant() *layout {
	v := &layout{table: l.table, size: l.size, attributes: l.attributes, hasSymbols: l.hasSymbols, order: l.order, reconfigured: l.reconfigured}
	if l.frozen {
		v.table = newKeyTable(l.table.keys)
	}
	return v
}

func (l *layout) addToDictionary(key propertyKey, a attributes) {
	if l.searches = 0; l.table == noKeysYet {
		l.table = &keyTable{}
	}
	if key.isIndex() {
		if !l.hasIndexKeys {
			l.hasIndexKeys, l.table.indices = true, &indexTable{}
		}
		l.table.indices.add(strToArrayIdx(key.name), l.size)
	}
	if keys := l.table.keys; len(keys) == cap(keys) {
		l.table.keys = append(make([]propertyKey, 0, 2*len(keys)+2), keys...) // append alone would copy a large table five times over
	}
	l.setAttributes(l.size, a)
	l.table.keys, l.size, l.order = append(l.table.keys, key), l.size+1, nil
	l.hasSymbols = l.hasSymbols || key.symbol != nil
}

// reconfigure returns a layout other than l, since caches rely on attributes. Change is given it if it is new.
func (vm *vm) reconfigure(t transition, change func(*layout)) *layout {
	const mostReconfigured = 32 // an object that goes to and fro would never come back to a layout
	l := t.from
	if l.dictionary {
		l = new(*l)
	} else if known := vm.transitions[t]; known != nil {
		return known
	} else if l.mayBranch(namedGrowth) && l.reconfigured < mostReconfigured {
		l = vm.noteTransition(t, l.variant())
		l.attributes, l.reconfigured = slices.Clone(l.attributes), l.reconfigured+1
	} else {
		l = l.asDictionary()
	}
	change(l)
	return l
}
