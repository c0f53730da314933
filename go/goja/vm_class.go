package goja

import (
	"slices"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
)

//goja:drop privateId.* privateEnvType privateNames privateEnv privateElements baseObject.getPrivateEnv baseDynamicObject.getPrivateEnv -- a private name is a symbol that nothing lists

// classElements is what few functions have: a home object, and what a class gives each of its instances.
type classElements struct {
	home           *Object
	privateMethods []privateMethod
	// initializer is a method that defines the fields.
	initializer *Object
	// extra holds the functions that decorators added, by stage.
	extra [instanceInitializers + 1][]Value
	// hasElements is set unless there is nothing to give an instance.
	hasElements bool
}

// instanceInitializers is the stage after those that RunInitializers names.
const instanceInitializers = bytecode.ClassInitializers + 1

type privateMethod struct {
	name *Symbol
	// property is shared by all instances.
	property *valueProperty
}

func (f *scriptFunction) elements() *classElements {
	if f.class == nil {
		f.class = &classElements{}
	}
	return f.class
}

func (f *scriptFunction) instanceElements() *classElements {
	f.elements().hasElements = true
	return f.class
}

// makeClass links a new constructor to its heritage, if that is not nil, and returns its prototype.
func (f *scriptFunction) makeClass(heritage Value) *Object {
	r := f.code.realm
	inherited := r.global.ObjectPrototype
	if heritage == _null {
		inherited = nil
	} else if heritage != nil {
		parent, ok := heritage.(*Object)
		if !ok || parent.self.assertConstructor() == nil {
			panic(r.NewTypeError("Class extends value %s is not a constructor or null", describeValue(heritage)))
		}
		prototype := parent.self.getStr("prototype", nil)
		if inherited, ok = prototype.(*Object); !ok && prototype != _null {
			panic(r.NewTypeError("Class extends value does not have valid prototype property %s", describeValue(prototype)))
		}
		f.inherit(parent)
	}
	home := r.CreateObject(inherited)
	home.self._putProp("constructor", f.val, true, false, true)
	f._putProp("prototype", home, false, false, false)
	f.elements().home = home
	return home
}

// defineMethod defines a public method, getter or setter. The flags are those of DefineMethod.
func defineMethod(home *Object, key Value, method *Object, flags uint8) {
	descriptor := PropertyDescriptor{Enumerable: ToFlag(flags&bytecode.Enumerable != 0), Configurable: FLAG_TRUE}
	switch flags & bytecode.ElementKindMask {
	case bytecode.Getter:
		descriptor.Getter = method
	case bytecode.Setter:
		descriptor.Setter = method
	default:
		descriptor.Value, descriptor.Writable = method, FLAG_TRUE
	}
	home.defineOwnProperty(key, descriptor, true)
}

// addPrivateMethod adds or replaces a private method, or one half of an accessor.
func (f *scriptFunction) addPrivateMethod(name *Symbol, method *Object, flags uint8) {
	var property *valueProperty
	if flags&bytecode.Static != 0 {
		if property, _ = f.getOwnPropSym(name).(*valueProperty); property == nil {
			property = &valueProperty{}
		}
		defer f._putSym(name, property)
	} else if known := slices.IndexFunc(f.instanceElements().privateMethods, func(m privateMethod) bool { return m.name == name }); known >= 0 {
		property = f.class.privateMethods[known].property
	} else {
		property = &valueProperty{}
		f.class.privateMethods = append(f.class.privateMethods, privateMethod{name, property})
	}
	switch flags & bytecode.ElementKindMask {
	case bytecode.Getter:
		property.accessor, property.getterFunc = true, method
	case bytecode.Setter:
		property.accessor, property.setterFunc = true, method
	default:
		property.value = method
	}
}

// initializeInstance implements https://tc39.es/ecma262/#sec-initializeinstanceelements.
func (f *scriptFunction) initializeInstance(instance *Object) (initializer *frame) {
	class := f.class
	if class == nil {
		return nil
	}
	for _, method := range class.privateMethods {
		f.code.realm.addPrivate(instance, method.name, method.property)
	}
	callEach(class.extra[instanceInitializers], instance)
	if initializer = f.code.realm.vm.enterForEffect(class.initializer, instance.unboxed(), nil); initializer == nil && class.initializer != nil {
		callFunction(class.initializer, instance)
	}
	return initializer
}

// derivedResult returns the instance of a derived class whose constructor returns result.
// Its errors belong to the caller's realm.
func (vm *vm) derivedResult(result, this Value) Value {
	if _, ok := result.(*Object); ok {
		return result
	}
	if result == _undefined && this != nil {
		return this
	}
	callStack := vm.callStack
	vm.callStack = callStack[:len(callStack)-1]
	r := vm.currentRealm()
	vm.callStack = callStack
	if result != _undefined {
		panic(r.NewTypeError("Derived constructors may only return object or undefined"))
	}
	panic(r.newError(r.getReferenceError(), string(errBeforeSuper)))
}

// defineField implements the end of https://tc39.es/ecma262/#sec-definefield.
func (r *Runtime) defineField(o *Object, key, v Value) {
	if name, ok := key.(*Symbol); ok && name.private {
		r.addPrivate(o, name, v)
	} else {
		createDataPropertyOrThrow(o, key, v)
	}
}

func newPrivateName(description String) *Symbol { return &Symbol{desc: description, private: true} }

// findPrivate returns the slot of a private element, which is negative if v has none.
func findPrivate(v Value, name *Symbol) (*baseObject, int32) {
	if o, ok := v.(*Object); ok {
		storage, plain := o.self.(*baseObject)
		if !plain {
			storage = o.self.storage()
		}
		if storage != nil {
			return storage, storage.shape.findSymbol(name)
		}
	}
	return nil, -1
}

func (r *Runtime) addPrivate(o *Object, name *Symbol, element Value) {
	switch storage, slot := findPrivate(o, name); {
	case storage == nil:
		panic(r.NewTypeError("Dynamic objects cannot have private elements"))
	case !o.self.isExtensible(): // a proposal, but one that plain goja already follows
		panic(r.NewTypeError("Cannot add private member %s to non-extensible object", name))
	case slot >= 0:
		panic(r.NewTypeError("Cannot initialize %s twice on the same object", name))
	default:
		v, a := splitProperty(element)
		storage.addSlot(propertyKey{symbol: name}, v, a, namedGrowth)
	}
}

func (r *Runtime) getPrivate(v Value, name *Symbol) Value {
	storage, slot := findPrivate(v, name)
	if slot < 0 {
		r.checkBase(v, name)
		panic(newTypeError("Cannot read private member %s from an object whose class did not declare it", name))
	}
	element := storage.slotAt(slot).box()
	if p, ok := element.(*valueProperty); ok && p.accessor && p.getterFunc == nil {
		panic(newTypeError("'%s' was defined without a getter", name))
	}
	return readProperty(element, v)
}

func (r *Runtime) setPrivate(target Value, name *Symbol, v Value) {
	storage, slot := findPrivate(target, name)
	if slot < 0 {
		if isNullish(target) {
			r.setOnPrimitive(target, name, v, true)
		}
		panic(newTypeError("Cannot write private member %s to an object whose class did not declare it", name))
	}
	switch p := storage.slotAt(slot).property(); {
	case storage.isWritable(slot):
		*storage.slotAt(slot) = unbox(v)
	case p == nil:
		panic(newTypeError("Private method '%s' is not writable", name))
	case p.setterFunc == nil:
		panic(newTypeError("'%s' was defined without a setter", name))
	default:
		p.set(target, v)
	}
}

// cachePrivate lets the fast tiers find a private element on objects of o's layout. Their target is its name.
func (f *frame) cachePrivate(ins *bytecode.Instruction, o *Object, name *Symbol) {
	if o == nil || ins.D == 0 || !optimize.InlineCaches.Enabled() {
		return
	}
	if storage, slot := findPrivate(o, name); slot >= 0 && storage == assumeStorage(o) && (ins.Op == bytecode.GetPrivate || storage.isWritable(slot)) {
		c := &f.code.caches[ins.D-1]
		c.guard, c.target, c.slot = unsafe.Pointer(storage.shape.layout), unsafe.Pointer(name), slot
	}
}
