package goja

import (
	"slices"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/scope"
	"github.com/dop251/goja/unistring"
)

// The environments that exist at run time: the global one, and objects in the scope chain.

// stash holds a realm's global let, const and class declarations. They are the slots of a hidden
// object, so that they are cached as properties are. A constant is read-only.
type stash struct {
	bindings *baseObject
}

// uninitialized is what the slot of one holds until its declaration has run.
var uninitialized = &valueProperty{}

// globalLexical is a reference to one of those.
type globalLexical struct {
	holder *baseObject
	slot   int32
}

func (s *stash) getRefByName(name unistring.String, _ bool) *globalLexical {
	if !s.has(name) {
		return nil
	}
	return &globalLexical{s.bindings, s.bindings.shape.findName(name)}
}

func (s *stash) getByName(name unistring.String, _ bool) (Value, bool) {
	if binding := s.getRefByName(name, false); binding != nil {
		return binding.get(), true
	}
	return nil, false
}

func (s *stash) has(name unistring.String) bool {
	return s.bindings != nil && s.bindings.hasOwnPropertyStr(name)
}

func (s *stash) initialize(name unistring.String, v unboxed) {
	*s.bindings.slotAt(s.bindings.shape.findName(name)) = v
}

func (b *globalLexical) get() Value {
	v := *b.holder.slotAt(b.slot)
	if !v.isPlain() {
		panic(b.holder.val.runtime.beforeInitialization(b.holder.shape.key(b.slot).name.String()))
	}
	return v.box()
}

func (b *globalLexical) set(v Value) {
	b.get()
	if !b.holder.isWritable(b.slot) {
		panic(errAssignToConst)
	}
	b.holder.setSlot(b.slot, unbox(v))
}

// SetGlobalObject replaces the global object. Global let, const and class declarations stay.
//
//goja:replace
func (r *Runtime) SetGlobalObject(object *Object) {
	r.forgetGlobals()
	r.globalObject = object
}

// forgetGlobals makes stale the caches that lead to the global object's properties.
func (r *Runtime) forgetGlobals() {
	if r.globalObject != nil && storageOf(r.globalObject) != nil {
		storageOf(r.globalObject).changed()
	}
}

// findGlobal returns the lexical binding that a site names, if there is one, and caches where the name is.
func (c *linkedCode) findGlobal(site int32) (lexical *globalLexical, name unistring.String) {
	r, name := c.realm, c.sites[site]
	holder := ordinaryStorage(r.globalObject, name)
	if c.program.builtin {
		if r.originalGlobal(name) != nil {
			holder = nil
		}
	} else if lexical = r.global.stash.getRefByName(name, false); lexical != nil {
		holder = lexical.holder
	}
	if holder != nil && c.caches[site].isWorthFilling() {
		if slot := holder.live(holder.shape.findName(name)); slot >= 0 && !holder.held(slot).isEmpty() {
			c.caches[site].pointAt(holder.val, holder, slot)
			c.caches[site].writable = holder.shape.attributesOf(slot)&readOnly == 0
		}
	}
	return lexical, name
}

func (c *linkedCode) getGlobal(site int32, mayBeMissing bool) Value {
	lexical, name := c.findGlobal(site)
	if lexical != nil {
		return lexical.get()
	}
	if c.program.builtin {
		if original := c.realm.originalGlobal(name); original != nil {
			return readProperty(original, c.realm.globalObject)
		}
	}
	v, exists := c.realm.globalObject.self.hasAndGetStr(name, nil)
	if !exists && !mayBeMissing {
		panic(c.realm.newReferenceError(name))
	}
	return nilSafe(v)
}

func (c *linkedCode) hasGlobal(site int32) bool {
	if c.caches[site].isCurrent() {
		return true
	}
	lexical, name := c.findGlobal(site)
	return lexical != nil || c.realm.globalObject.self.hasPropertyStr(name)
}

// setGlobal executes a SetGlobal instruction.
func (f *frame) setGlobal(ins *bytecode.Instruction) {
	c, v := f.code, f.value(ins.B)
	if ins.A != bytecode.None && !f.register(ins.A).truthy() {
		panic(c.realm.newReferenceError(c.sites[ins.C]))
	}
	if lexical, name := c.findGlobal(ins.C); lexical != nil {
		lexical.set(v)
	} else if ins.Flag != 0 {
		c.realm.setObjectBinding(c.realm.globalObject, name, v, true)
	} else {
		c.realm.globalObject.self.setOwnStr(name, v, false)
	}
}

// declareGlobals implements https://tc39.es/ecma262/#sec-globaldeclarationinstantiation,
// and the same steps for eval, except that functions get their values from the code that follows.
func (r *Runtime) declareGlobals(globals *scope.Globals) {
	global, lexicals := r.globalObject.self, &r.global.stash
	alreadyDeclared := func(name unistring.String) Value {
		return r.newErrorf(r.getSyntaxError(), "Identifier '%s' has already been declared", name)
	}
	for _, name := range slices.Concat(globals.Lets, globals.Consts) {
		if p, special := global.getOwnPropStr(name).(*valueProperty); special && !p.configurable || lexicals.has(name) {
			panic(alreadyDeclared(name))
		}
	}
	for _, name := range slices.Concat(globals.Functions, globals.Vars) {
		if lexicals.has(name) {
			panic(alreadyDeclared(name))
		}
	}
	canDeclareVar := func(name unistring.String) bool { return global.hasOwnPropertyStr(name) || global.isExtensible() }
	for _, name := range globals.Functions {
		p, special := global.getOwnPropStr(name).(*valueProperty)
		if !canDeclareVar(name) || special && !p.configurable && (!p.writable || !p.enumerable) {
			panic(r.NewTypeError("Cannot redefine global function '%s'", name))
		}
	}
	for _, name := range globals.Vars {
		if !canDeclareVar(name) {
			panic(r.NewTypeError("Cannot define global variable '%s', global object is not extensible", name))
		}
	}

	for _, name := range slices.Concat(globals.BlockFunctions, globals.Functions, globals.Vars) {
		if !lexicals.has(name) && !global.hasOwnPropertyStr(name) && global.isExtensible() {
			global.defineOwnPropertyStr(name, globalVar(_undefined, globals.Deletable), true)
		}
	}
	for i, name := range slices.Concat(globals.Lets, globals.Consts) {
		if lexicals.bindings == nil {
			lexicals.bindings = r.newPlainObject(nil, 0)
			lexicals.bindings.useLayout(lexicals.bindings.shape.asDictionary())
		}
		lexicals.bindings.addSlot(propertyKey{name: name}, uninitialized.unboxed(), attributesFrom(i < len(globals.Lets), true, true), namedGrowth)
		r.forgetGlobals() // it may hide one
	}
}

func globalVar(v Value, deletable bool) PropertyDescriptor {
	return PropertyDescriptor{Value: v, Writable: FLAG_TRUE, Enumerable: FLAG_TRUE, Configurable: ToFlag(deletable)}
}

// createGlobalFunction implements https://tc39.es/ecma262/#sec-createglobalfunctionbinding.
func (r *Runtime) createGlobalFunction(name unistring.String, function Value, deletable bool) {
	global, descriptor := r.globalObject.self, globalVar(function, deletable)
	if p, special := global.getOwnPropStr(name).(*valueProperty); special && !p.configurable {
		descriptor = PropertyDescriptor{Value: function}
	}
	global.defineOwnPropertyStr(name, descriptor, true)
	global.setOwnStr(name, function, false)
}

// hasObjectBinding implements https://tc39.es/ecma262/#sec-object-environment-records-hasbinding-n.
func hasObjectBinding(o *Object, name unistring.String) bool {
	if !o.self.hasPropertyStr(name) {
		return false
	}
	unscopables, ok := o.self.getSym(SymUnscopables, nil).(*Object)
	return !ok || !nilSafe(unscopables.self.getStr(name, nil)).ToBoolean()
}

func (r *Runtime) getObjectBinding(o *Object, name unistring.String, strict bool) Value {
	v, exists := o.self.hasAndGetStr(name, nil)
	if !exists && strict {
		panic(r.newReferenceError(name))
	}
	return nilSafe(v)
}

func (r *Runtime) setObjectBinding(o *Object, name unistring.String, v Value, strict bool) {
	if !o.self.hasPropertyStr(name) && strict {
		panic(r.newReferenceError(name))
	}
	o.self.setOwnStr(name, v, strict)
}

// implicitThis returns the this of a call to a name that was found in holder, which may be undefined.
func implicitThis(holder Value) Value {
	if o, ok := holder.(*Object); ok && o.self.className() == classVariables {
		return _undefined
	}
	return holder
}
