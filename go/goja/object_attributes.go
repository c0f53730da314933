package goja

import "slices"

// attributes says how a property differs from one that an assignment makes: https://tc39.es/ecma262/#sec-property-attributes.
// They are part of the layout. A slot holds the value alone or, for an accessor, a valueProperty of which only the functions count.
type attributes uint8

const (
	// readOnly is set for an accessor too.
	readOnly attributes = 1 << iota
	nonEnumerable
	permanent
	// undecided says that the others are a guess for as long as the property is lazy.
	undecided

	// likelyMethod is the guess.
	likelyMethod = nonEnumerable | undecided
)

func attributesFrom(writable, enumerable, configurable bool) (a attributes) {
	if !writable {
		a |= readOnly
	}
	if !enumerable {
		a |= nonEnumerable
	}
	if !configurable {
		a |= permanent
	}
	return a
}

// splitProperty takes apart a property in the form that getOwnProp methods return.
func splitProperty(property Value) (unboxed, attributes) {
	switch p, special := property.(*valueProperty); {
	case !special:
		return unbox(property), 0
	case p.lazy != nil:
		return p.unboxed(), likelyMethod
	case p.accessor:
		return p.unboxed(), attributesFrom(false, p.enumerable, p.configurable)
	default:
		return unboxGiven(p.value), attributesFrom(p.writable, p.enumerable, p.configurable)
	}
}

// joinProperty undoes splitProperty, for a value that is not lazy. Changing the result changes no object.
func joinProperty(v unboxed, a attributes) Value {
	if v.isEmpty() || a == 0 {
		return v.box()
	}
	p := &valueProperty{writable: a&readOnly == 0, enumerable: a&nonEnumerable == 0, configurable: a&permanent == 0}
	if functions := v.property(); functions != nil {
		p.accessor, p.getterFunc, p.setterFunc = true, functions.getterFunc, functions.setterFunc
	} else {
		p.value = v.box()
	}
	return p
}

func (l *layout) attributesOf(slot int32) attributes { return l.listedAttributes(slot) &^ undecided }

func (l *layout) listedAttributes(slot int32) attributes {
	if uint(slot) < uint(len(l.attributes)) {
		return l.attributes[slot]
	}
	return 0
}

func (l *layout) hasAttributes() bool { return l != nil && len(l.attributes) > 0 }

// setAttributes is for a layout that does not share its list.
func (l *layout) setAttributes(slot int32, a attributes) {
	if missing := int(slot) + 1 - len(l.attributes); missing > 0 {
		if a == 0 {
			return
		}
		l.attributes = append(l.attributes, make([]attributes, missing)...)
	}
	l.attributes[slot] = a
}

// isUndecided reports whether the property in slot i must be made before its attributes are known.
func (o *baseObject) isUndecided(i int32) bool {
	p := o.slotAt(i).property()
	return p != nil && p.lazy != nil && o.shape.listedAttributes(i)&undecided != 0
}

// attributesAt makes the property in slot i first, if only that can tell.
func (o *baseObject) attributesAt(i int32) attributes {
	if o.isUndecided(i) {
		o.held(i)
	}
	return o.shape.attributesOf(i)
}

// isWritable reports whether a value may simply be stored in slot i.
func (o *baseObject) isWritable(i int32) bool {
	return o.slotAt(i).isPlain() && o.shape.attributesOf(i)&readOnly == 0
}

// isEnumerableSlot reports whether slot i, which may be negative, holds an enumerable property.
func (o *baseObject) isEnumerableSlot(i int32) bool {
	return o.live(i) >= 0 && o.attributesAt(i)&nonEnumerable == 0
}

// setAttributes changes those of the property in slot i.
func (o *baseObject) setAttributes(i int32, a attributes) {
	if l := o.shape.layout; l.listedAttributes(i) != a && l.attributesOf(i) != a {
		o.useLayout(o.val.runtime.vm.reconfigure(transition{l, l.key(i), a}, func(l *layout) { l.setAttributes(i, a) }))
		o.changed()
	}
}

// restrictAtOnce takes the last steps of https://tc39.es/ecma262/#sec-setintegritylevel if nothing can observe them.
func (o *Object) restrictAtOnce(added attributes) bool {
	storage, plain := o.self.(*baseObject)
	if !plain || storage.is(standard) || storage.shape.layout == nil || slices.Contains(storage.shape.attributes, likelyMethod) {
		return false
	}
	storage.useLayout(o.runtime.vm.reconfigure(transition{storage.shape.layout, everyKey, added}, func(l *layout) {
		for i := l.size - 1; i >= 0; i-- {
			if symbol := l.key(i).symbol; symbol == nil || !symbol.private {
				l.setAttributes(i, l.attributesOf(i)|added)
			}
		}
	}))
	storage.changed()
	return true
}
