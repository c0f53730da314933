package goja

import (
	"strings"

	"github.com/dop251/goja/unistring"
)

// originals holds what the properties of a standard object were before a script changed them. Nil is none.
type originals map[propertyKey]Value

// holdsNativeFunction reports whether a property is, or once made may be, one of the engine's functions.
func holdsNativeFunction(v unboxed, a attributes) bool {
	function := v.object()
	if p := v.property(); p != nil {
		function = p.getterFunc
	}
	if a&nonEnumerable == 0 || function == nil {
		return a == likelyMethod && v.property() != nil && v.property().lazy != nil
	}
	switch function.self.(type) {
	case nil, *nativeFuncObject, *iteratorNextFunction: // a constructor may be named before it is made
		return true
	}
	return false
}

// noteSetUp marks o as standard if the engine is giving it a property that only those objects get.
func (o *baseObject) noteSetUp(v unboxed, a attributes) {
	if _, native := o.val.self.(*nativeFuncObject); native || holdsNativeFunction(v, a) {
		o.flags |= standard
	}
}

func (o *baseObject) isLive(key propertyKey, exists bool) bool {
	if key.symbol != nil {
		return !exists && (key.symbol.desc == nil || !strings.HasPrefix(key.symbol.String(), "Symbol."))
	}
	return key.name == "toJSON" && !exists || o.val == o.val.runtime.global.Error && (key.name == "stackTraceLimit" || key.name == "prepareStackTrace")
}

// keepOriginal must precede a change to a property of a standard object.
func (o *baseObject) keepOriginal(key propertyKey) {
	r := o.val.runtime
	vm := r.vm
	if vm == nil {
		return
	}
	_, kept := vm.originals[o][key]
	if code := vm.innermostCode(); kept || code == nil || code.program.builtin || vm.making > 0 && len(vm.callStack) == vm.makingDepth {
		return
	}
	property := o.slot(o.shape.find(key))
	if o.isLive(key, property != nil) {
		return
	}
	if vm.originals[o] == nil {
		if vm.originals == nil {
			vm.originals = map[*baseObject]originals{}
		}
		vm.originals[o] = originals{}
	}
	vm.originals[o][key] = property
	if o.val != r.globalObject {
		o.flags |= altered
	}
	if property != nil {
		// No cache of built-in code may go on finding the slot.
		o.useLayout(new(*o.shape.asDictionary()))
		o.changed()
	}
}

// noteDeletion is keepOriginal for a property that is about to go. One that a script added leaves no record.
func (o *baseObject) noteDeletion(key propertyKey) {
	o.keepOriginal(key)
	if kept := o.val.runtime.vm.originals[o]; kept[key] == nil {
		delete(kept, key)
	}
}

// original returns the property that built-in code must see in place of o's own, if that is running.
func (o *baseObject) original(key propertyKey) (property Value, differs bool) {
	vm := o.val.runtime.vm
	if property, differs = vm.originals[o][key]; !differs || !vm.inBuiltinCode() {
		return nil, false
	}
	// The engine finishes some objects while a script runs.
	if i := o.shape.find(key); property == nil && i >= 0 && holdsNativeFunction(*o.slotAt(i), o.shape.listedAttributes(i)) {
		return nil, false
	}
	return property, true
}

// own returns a property as the running code sees it, or nil.
func (o *baseObject) own(key propertyKey) Value {
	if property, differs := o.original(key); differs {
		return property
	}
	return o.slot(o.shape.find(key))
}

// hides reports whether a look-up of key on o is one that no cache may remember.
func (o *baseObject) hides(key propertyKey) bool {
	_, differs := o.original(key)
	return differs
}

// preventExtensions precedes freezing and sealing.
//
//goja:replace
func (o *baseObject) preventExtensions(bool) bool {
	if o.is(standard) && o.val != o.val.runtime.globalObject {
		for i := range o.shape.count() {
			if o.live(i) >= 0 {
				o.keepOriginal(o.shape.key(i))
			}
		}
	}
	o.extensible = false
	return true
}

// originalGlobal returns what a global name means to built-in code, if a script has changed that.
func (r *Runtime) originalGlobal(name unistring.String) Value {
	return r.vm.originals[r.globalObject.self.storage()][propertyKey{name: name}]
}
