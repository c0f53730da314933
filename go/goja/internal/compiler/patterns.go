package compiler

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
)

// bindingMode says what a name in a pattern means.
type bindingMode bool

const (
	assign     bindingMode = false // an existing variable, as in an assignment or a var
	initialize bindingMode = true  // a new binding of the current scope
)

// bindElement gives target, or its default, the value that produce fetches. A reference
// is evaluated before the value is fetched, and a nested pattern after. Errors name source, if given.
func (c *compiler) bindElement(target, initializer, source ast.Expression, mode bindingMode, produce func(dst reg)) {
	top := c.top
	var functionName name
	if id, ok := target.(*ast.Identifier); ok {
		functionName = id.Name
	} else if withDefault, ok := target.(*ast.AssignExpression); ok {
		target, initializer, functionName = withDefault.Left, withDefault.Right, assignedName(withDefault)
	}
	fetch := func(dst reg) {
		if initializer == nil {
			produce(dst)
			return
		}
		var present label
		value := c.scratch(dst)
		produce(value)
		c.branch(bytecode.JumpUndefined, false, value, 0, &present)
		c.named(initializer, value, functionName)
		c.place(&present)
		c.move(dst, value)
	}

	if pattern, ok := target.(ast.Pattern); ok {
		value := c.temp()
		fetch(value)
		c.destructure(pattern, value, source, mode)
	} else if mode == initialize {
		c.declare(target.(*ast.Identifier).Name, fetch)
	} else {
		ref := c.assignmentTarget(target, initializer)
		value := c.temp()
		fetch(value)
		c.put(ref, value)
	}
	c.top = top
}

// bind gives target the value in a register.
func (c *compiler) bind(target ast.Expression, value reg, mode bindingMode) {
	c.bindElement(target, nil, nil, mode, func(dst reg) { c.move(dst, value) })
}

// destructure takes value, which must not be a variable's register, apart.
func (c *compiler) destructure(pattern ast.Pattern, value reg, source ast.Expression, mode bindingMode) {
	top := c.top
	c.at(pattern.Idx0())
	switch p := pattern.(type) {
	case *ast.ObjectPattern:
		c.aboutPattern(p, source)
		c.destructureObject(p, value, mode)
	case *ast.ArrayPattern:
		c.about(source)
		c.destructureArray(p, value, mode)
	}
	c.top = top
}

func (c *compiler) destructureObject(pattern *ast.ObjectPattern, object reg, mode bindingMode) {
	c.emitFlag(bytecode.CheckCoercible, bytecode.NotDestructurable, object, 0, 0)
	key, taken := c.temp(), none
	if pattern.Rest != nil {
		taken = c.temp()
		c.array(nil, taken)
	}
	for _, property := range pattern.Properties {
		var keyed ast.PropertyKeyed
		var initializer ast.Expression
		switch p := property.(type) {
		case *ast.PropertyShort:
			keyed, initializer = ast.PropertyKeyed{Key: &ast.StringLiteral{Value: p.Name.Name}, Value: &p.Name}, p.Initializer
		case *ast.PropertyKeyed:
			keyed = *p
		}
		name, fixed := fieldName(keyed.Key, keyed.Computed)
		if !fixed || taken != none {
			c.propertyKey(keyed.Key, key)
		}
		if taken != none {
			c.emit(bytecode.Append, taken, key, 0)
		}
		c.bindElement(keyed.Value, initializer, nil, mode, func(dst reg) {
			if fixed {
				c.getField(dst, object, name)
			} else {
				c.emit(bytecode.GetElement, dst, object, key)
			}
		})
	}
	if pattern.Rest != nil {
		c.bindElement(pattern.Rest, nil, nil, mode, func(dst reg) {
			c.emit(bytecode.NewObject, key, 0, 0)
			c.emit(bytecode.CopyProperties, key, object, taken)
			c.move(dst, key)
		})
	}
}

func (c *compiler) destructureArray(pattern *ast.ArrayPattern, iterable reg, mode bindingMode) {
	iterator := c.temps(2)
	c.emit(bytecode.Iterate, iterator, iterable, 0)
	step := func(dst reg) { // a finished iterator gives undefined
		var next label
		c.branch(bytecode.IteratorStep, false, dst, iterator, &next)
		c.place(&next)
	}
	c.guard(func() {
		skipped := c.temp()
		for _, element := range pattern.Elements {
			if element == nil {
				var next label
				c.branch(bytecode.IteratorStep, true, skipped, iterator, &next)
				c.place(&next)
			} else {
				c.bindElement(element, nil, nil, mode, step)
			}
		}
		if pattern.Rest != nil {
			c.bindElement(pattern.Rest, nil, nil, mode, func(dst reg) { c.emit(bytecode.IteratorRest, dst, iterator, 0) })
		}
	}, func(thrown bool) { c.emitFlag(bytecode.IteratorClose, flagIf(thrown), iterator, 0, 0) })
}
