package compiler

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/scope"
)

// class follows https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation.
// An anonymous class is called name or, unless that is none, after the key in nameKey.
func (c *compiler) class(literal *ast.ClassLiteral, dst reg, name name, nameKey reg) {
	top, class := c.top, c.info.Classes[literal]
	if literal.Name != nil {
		name = literal.Name.Name
	}
	constructor, result, decorators := c.temps(2), c.temp(), none
	if literal.Decorators != nil {
		decorators = c.temp()
		c.decorators(literal.Decorators.Expressions(), decorators)
	}
	c.inScope(class.Outer, func() {
		heritage := none
		if literal.SuperClass != nil {
			heritage = c.operand(literal.SuperClass)
		}
		c.inScope(class.Inner, func() {
			c.createPrivateNames(class.Inner)
			c.emit(bytecode.Closure, constructor, c.constructor(literal, class, name), 0)
			if nameKey != none {
				c.emit(bytecode.SetName, constructor, nameKey, 0)
			}
			c.at(literal.Class)
			c.emit(bytecode.MakeClass, constructor, heritage, 0)
			for _, element := range literal.Body {
				c.classElement(element, class, constructor)
			}
			c.applyElementDecorators(literal, class)
			if class.Instance != nil {
				c.fieldInitializer(literal, class, false, result, constructor+1)
				c.emit(bytecode.SetInitializer, constructor, result, 0)
			}

			c.move(result, constructor)
			if decorators != none {
				c.emit(bytecode.DecorateClass, result, constructor, decorators)
			}
			if literal.Name != nil {
				c.initialize(class.Outer.Bindings[0], result)
			}
			if len(class.Elements) > 0 {
				c.emitFlag(bytecode.RunInitializers, bytecode.StaticInitializers, constructor, constructor, 0)
			}
			if class.Static != nil {
				initializer := c.temp()
				c.fieldInitializer(literal, class, true, initializer, constructor)
				c.callRegisters(initializer, initializer, constructor, none)
			}
			if decorators != none {
				c.emitFlag(bytecode.RunInitializers, bytecode.ClassInitializers, result, constructor, 0)
			}
		})
	})
	c.move(dst, result)
	c.top = top
}

func (c *compiler) createPrivateNames(s *scope.Scope) {
	for _, b := range s.Bindings {
		if b.Name[0] == '#' {
			c.initializeWith(b, func(dst reg) { c.emit(bytecode.NewPrivateName, dst, c.constant(prefixed("#", b.Name[1:])), 0) })
		}
	}
}

// decorators evaluates a list into an array of receivers and functions, in turn.
func (c *compiler) decorators(list []ast.Expression, dst reg) {
	c.array(nil, dst)
	for _, decorator := range list {
		base := c.temps(2)
		if flags, _ := c.callee(decorator, base); flags&bytecode.WithThis == 0 {
			c.loadUndefined(base + 1)
		}
		c.emit(bytecode.Append, dst, base+1, 0)
		c.emit(bytecode.Append, dst, base, 0)
		c.top = base
	}
}

func (c *compiler) constructor(literal *ast.ClassLiteral, class *scope.Class, name name) int32 {
	out := &bytecode.Function{Name: name, Source: literal.Source, Kind: bytecode.BaseClass, Start: int32(max(literal.Class-c.base, 0))}
	if literal.SuperClass != nil {
		out.Kind = bytecode.DerivedClass
	}
	hasElements := class.Instance != nil || len(class.Elements) > 0 ||
		slices.ContainsFunc(class.Inner.Bindings, func(b *scope.Binding) bool { return b.Name[0] == '#' })
	if class.Constructor != nil {
		body := class.Constructor.Body
		return c.child(c.info.Functions[body], out, func(c *compiler) {
			c.functionCode(body.ParameterList, body.Body, hasElements && out.Kind == bytecode.BaseClass)
		})
	}

	return c.child(&scope.Function{Top: &scope.Scope{Strict: true}}, out, func(c *compiler) {
		c.at(literal.Class)
		c.emit(bytecode.Enter, 0, c.temp()+1, 0)
		if out.Kind == bytecode.DerivedClass {
			base := c.temps(3)
			c.loadCallee(base)
			c.emit(bytecode.GetSuperConstructor, base, base, 0)
			c.emit(bytecode.LoadNewTarget, base+1, 0, 0)
			c.emit(bytecode.Rest, base+2, 0, 0)
			c.emitFlag(bytecode.New, bytecode.WithThis|bytecode.Spread, receiver, base, 1)
		}
		if hasElements {
			c.initializeInstance(receiver)
		}
		c.emit(bytecode.Return, receiver, 0, 0)
	})
}

func (c *compiler) initializeInstance(instance reg) {
	class := c.temp()
	c.loadCallee(class)
	c.emit(bytecode.InitializeInstance, instance, class, 0)
	c.top = class
}

// hasRecord reports whether a field is defined through an element record rather than by its key.
func hasRecord(field *ast.FieldDefinition) bool { return field.Accessor || field.Decorators != nil }

func placement(static bool, constructor reg) (flag uint8, home reg) {
	if static {
		return bytecode.Static, constructor
	}
	return 0, constructor + 1
}

// classElement evaluates an element's decorators and key, and defines it if it is a method.
func (c *compiler) classElement(element ast.ClassElement, class *scope.Class, constructor reg) {
	key := c.temps(3)
	value, decorators := key+1, key+2
	record := func(flags uint8) {
		c.initializeWith(class.Elements[element], func(dst reg) { c.emitFlag(bytecode.NewElement, flags, dst, constructor, key) })
	}
	switch e := element.(type) {
	case *ast.MethodDefinition:
		if e == class.Constructor {
			break
		}
		if e.Decorators != nil {
			c.decorators(e.Decorators.Expressions(), decorators)
		}
		static, home := placement(e.Static, constructor)
		c.propertyKey(e.Key, key)
		kind := c.method(e.Body, e.Kind, value, home, e.Key, e.Computed, key)
		if _, private := e.Key.(*ast.PrivateIdentifier); private {
			c.emitFlag(bytecode.AddPrivateMethod, kind|static, constructor, key, value)
		} else {
			c.emitFlag(bytecode.DefineMethod, kind, home, key, value)
		}
		if e.Decorators != nil {
			record(kind | static)
		}
	case *ast.FieldDefinition:
		if hasRecord(e) {
			static, _ := placement(e.Static, constructor)
			c.decorators(e.Decorators.Expressions(), decorators)
			c.propertyKey(e.Key, key)
			record(static | (bytecode.Field + flagIf(e.Accessor)))
		} else if e.Computed {
			c.propertyKey(e.Key, key)
			c.initialize(class.Elements[e], key)
		}
	}
	c.top = key
}

// Decorators apply to methods and accessors before fields, and to static elements first.
func (c *compiler) applyElementDecorators(literal *ast.ClassLiteral, class *scope.Class) {
	type stage struct{ field, static bool }
	for _, now := range []stage{{false, true}, {false, false}, {true, true}, {true, false}} {
		for _, element := range literal.Body {
			decorated := false
			switch e := element.(type) {
			case *ast.MethodDefinition:
				decorated = e.Decorators != nil && now == stage{false, e.Static}
			case *ast.FieldDefinition:
				decorated = e.Decorators != nil && now == stage{!e.Accessor, e.Static}
			}
			if decorated {
				top := c.top
				c.emit(bytecode.DecorateElement, c.read(class.Elements[element]), 0, 0)
				c.top = top
			}
		}
	}
}

// fieldInitializer creates, in dst, the method of home that defines all static or all instance fields.
func (c *compiler) fieldInitializer(literal *ast.ClassLiteral, class *scope.Class, static bool, dst, home reg) {
	function, out := class.Instance, &bytecode.Function{Name: "<instance_members_initializer>", Kind: bytecode.Callable}
	if static {
		function, out.Name = class.Static, "<static_initializer>"
	}
	c.emit(bytecode.Closure, dst, c.child(function, out, func(c *compiler) {
		c.prologue(&ast.ParameterList{})
		for _, element := range literal.Body {
			top := c.top
			if field, ok := element.(*ast.FieldDefinition); ok && field.Static == static {
				c.defineField(field, class.Elements[field])
			} else if block, ok := element.(*ast.ClassStaticBlock); ok && static {
				c.staticBlock(block)
			}
			c.top = top
		}
		c.returnValue(nil)
	}), 0)
	c.emit(bytecode.SetHome, dst, home, 0)
}

// defineField defines a field on this. Its key, or its record, is in kept unless that is nil.
func (c *compiler) defineField(field *ast.FieldDefinition, kept *scope.Binding) {
	key, value := c.temp(), c.temp()
	name, fixed := fieldName(field.Key, field.Computed)
	if kept != nil {
		c.load(kept, key)
	} else if !fixed {
		c.propertyKey(field.Key, key)
	}
	if field.Initializer == nil {
		c.loadUndefined(value)
	} else {
		c.keyedValue(field.Initializer, value, field.Key, field.Computed, key)
	}
	c.at(field.Idx)
	switch {
	case hasRecord(field):
		c.emit(bytecode.InitializeElement, receiver, key, value)
	case fixed:
		c.emit(bytecode.DefineField, receiver, value, c.site(name))
	default:
		c.emit(bytecode.DefineElement, receiver, key, value)
	}
}

func (c *compiler) staticBlock(block *ast.ClassStaticBlock) {
	function, out := c.temp(), &bytecode.Function{Name: "<static_initializer>", Source: block.Source, Kind: bytecode.Callable}
	c.emit(bytecode.Closure, function, c.child(c.info.Functions[block], out, func(c *compiler) {
		c.functionCode(&ast.ParameterList{Opening: block.Static}, block.Block, false)
	}), 0)
	c.emit(bytecode.SetHome, function, receiver, 0)
	c.callRegisters(function, function, receiver, none)
}
