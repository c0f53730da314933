package compiler

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/scope"
	"github.com/dop251/goja/unistring"
)

func (c *compiler) array(elements []ast.Expression, dst reg) {
	top := c.top
	leading := slices.IndexFunc(elements, func(e ast.Expression) bool { return e == nil || isSpread(e) })
	if leading < 0 {
		leading = len(elements)
	}
	leading = min(leading, registerListLimit)
	array := dst
	if leading < len(elements) {
		array = c.scratch(dst)
	}
	first := c.top
	for _, element := range elements[:leading] {
		c.listValue(element, c.temp())
	}
	c.emit(bytecode.NewArray, array, first, int32(leading))
	for _, element := range elements[leading:] {
		c.top = first
		switch e := element.(type) {
		case nil:
			c.emit(bytecode.Append, array, none, 0)
		case *ast.SpreadElement:
			iterable := c.operand(e.Expression)
			c.at(start(e.Expression))
			c.about(e.Expression)
			c.emit(bytecode.AppendAll, array, iterable, 0)
		default:
			c.emit(bytecode.Append, array, c.operand(e), 0)
		}
	}
	c.move(dst, array)
	c.top = top
}

// templateStrings is the first argument of a tagged template's call.
type templateStrings struct{ *ast.TemplateLiteral }

func isTemplateCall(arguments []ast.Expression) bool {
	if len(arguments) == 0 {
		return false
	}
	_, ok := arguments[0].(templateStrings)
	return ok
}

// listValue evaluates an argument or array element.
func (c *compiler) listValue(e ast.Expression, dst reg) {
	strings, ok := e.(templateStrings)
	if !ok {
		c.into(e, dst)
		return
	}
	template := &bytecode.Template{}
	for _, element := range strings.Elements {
		var cooked *name
		if element.Valid {
			cooked = &element.Parsed
		}
		template.Cooked = append(template.Cooked, cooked)
		template.Raw = append(template.Raw, unistring.NewFromString(element.Literal))
	}
	c.emit(bytecode.TemplateObject, dst, c.constant(template), 0)
}

func (c *compiler) taggedTemplate(e *ast.TemplateLiteral, dst reg, tail bool) {
	c.invoke(e.Tag, append([]ast.Expression{templateStrings{e}}, e.Expressions...), e.OpenQuote, dst, tail)
}

func (c *compiler) template(e *ast.TemplateLiteral, dst reg) {
	if e.Tag != nil {
		c.taggedTemplate(e, dst, false)
		return
	}
	if len(e.Expressions) == 0 {
		c.loadConstant(dst, e.Elements[0].Parsed)
		return
	}
	first := c.top
	for i, element := range e.Elements {
		if c.top-first > registerListLimit {
			c.emit(bytecode.Concat, first, first, c.top-first)
			c.top = first + 1
		}
		if element.Parsed != "" {
			c.loadConstant(c.temp(), element.Parsed)
		}
		if i < len(e.Expressions) {
			part := c.temp()
			c.emit(bytecode.ToString, part, c.operandIn(e.Expressions[i], part), 0)
		}
	}
	c.emit(bytecode.Concat, dst, first, c.top-first)
}

// fieldName returns the name of a property if it is fixed and no number.
func fieldName(key ast.Expression, computed bool) (name, bool) {
	literal, ok := key.(*ast.StringLiteral)
	if !ok || computed || !isFieldName(literal.Value) {
		return "", false
	}
	return literal.Value, true
}

// propertyKey evaluates the key of a property or class element.
func (c *compiler) propertyKey(key ast.Expression, dst reg) {
	if private, ok := key.(*ast.PrivateIdentifier); ok {
		c.move(dst, c.privateName(private))
		return
	}
	c.into(key, dst)
	if _, isString := key.(*ast.StringLiteral); !isString {
		c.emit(bytecode.ToKey, dst, dst, none)
	}
}

// keyName returns the name that a function takes from a fixed key.
func keyName(key ast.Expression, computed bool) (name, bool) {
	switch key := key.(type) {
	case *ast.PrivateIdentifier:
		return prefixed("#", key.Name), true
	case *ast.StringLiteral:
		return key.Value, !computed
	}
	return "", false
}

func prefixed(prefix string, n name) name { return unistring.NewFromString(prefix + n.String()) }

func setsPrototype(p *ast.PropertyKeyed) bool {
	name, fixed := fieldName(p.Key, p.Computed)
	return fixed && name == "__proto__" && p.Kind == ast.PropertyKindValue
}

// plainProperty returns the name and value of a data property that needs nothing of its object.
func (c *compiler) plainProperty(property ast.Property) (name, ast.Expression, bool) {
	switch p := property.(type) {
	case *ast.PropertyShort:
		return p.Name.Name, &p.Name, isFieldName(p.Name.Name)
	case *ast.PropertyKeyed:
		name, fixed := fieldName(p.Key, p.Computed)
		plain := p.Kind == ast.PropertyKindValue && !setsPrototype(p) || p.Kind == ast.PropertyKindMethod && !c.needsHome(p.Value)
		return name, p.Value, fixed && plain
	}
	return "", nil, false
}

func (c *compiler) needsHome(method ast.Node) bool {
	return c.info.Functions[method].Top.Own(scope.Callee) != nil
}

func (c *compiler) objectLiteral(e *ast.ObjectLiteral, dst reg) {
	var keys []name
	var values []ast.Expression
	for _, property := range e.Value {
		key, value, plain := c.plainProperty(property)
		if !plain || len(keys) == registerListLimit || slices.Contains(keys, key) || !optimize.Literals.Enabled() {
			break
		}
		keys, values = append(keys, c.intern(key)), append(values, value)
	}
	rest := e.Value[len(keys):]
	object := dst
	if len(rest) > 0 {
		object = c.scratch(dst)
	}
	first := c.top
	if len(keys) == 0 {
		c.emit(bytecode.NewObject, object, 0, 0)
	} else {
		for i, value := range values {
			c.named(value, c.temp(), keys[i])
		}
		c.emit(bytecode.ObjectLiteral, object, first, int32(len(c.out.Literals)))
		c.out.Literals = append(c.out.Literals, keys)
	}
	for _, property := range rest {
		c.top = first
		c.property(property, object)
	}
	c.move(dst, object)
}

func (c *compiler) property(property ast.Property, object reg) {
	if name, value, plain := c.plainProperty(property); plain {
		c.emit(bytecode.DefineField, object, c.namedOperand(value, name), c.site(name))
		return
	}
	switch p := property.(type) {
	case *ast.SpreadElement:
		c.emit(bytecode.CopyProperties, object, c.operand(p.Expression), none)
	case *ast.PropertyShort:
		key := c.temp()
		c.loadConstant(key, p.Name.Name)
		c.emit(bytecode.DefineElement, object, key, c.operand(&p.Name))
	case *ast.PropertyKeyed:
		if setsPrototype(p) {
			c.emit(bytecode.SetPrototype, object, c.operand(p.Value), 0)
			return
		}
		key, value := c.temp(), c.temp()
		c.propertyKey(p.Key, key)
		if p.Kind == ast.PropertyKindValue {
			c.keyedValue(p.Value, value, p.Key, p.Computed, key)
			c.emit(bytecode.DefineElement, object, key, value)
		} else {
			kind := c.method(p.Value.(*ast.FunctionLiteral), p.Kind, value, object, p.Key, p.Computed, key)
			c.emitFlag(bytecode.DefineMethod, kind|bytecode.Enumerable, object, key, value)
		}
	}
}

// keyedValue evaluates the value of a property or field, naming a function after the key.
func (c *compiler) keyedValue(e ast.Expression, dst reg, key ast.Expression, computed bool, keyValue reg) {
	if name, fixed := keyName(key, computed); fixed {
		c.named(e, dst, name)
	} else {
		c.namedByKey(e, dst, keyValue)
	}
}

// method creates a method, getter or setter of home in dst, and returns its ElementKind.
func (c *compiler) method(literal *ast.FunctionLiteral, kind ast.PropertyKind, dst, home reg, key ast.Expression, computed bool, keyValue reg) uint8 {
	element := uint8(bytecode.Method)
	name, fixed := keyName(key, computed)
	if kind == ast.PropertyKindGet || kind == ast.PropertyKindSet {
		element = bytecode.Getter + flagIf(kind == ast.PropertyKindSet)
		// The prefix goes through UTF-8, which has no lone surrogates.
		fixed = fixed && unistring.NewFromString(name.String()) == name
		name = prefixed(string(kind)+" ", name)
	}
	if !fixed {
		name = ""
	}
	c.emit(bytecode.Closure, dst, c.plainFunction(literal, name), 0)
	if !fixed {
		c.emitFlag(bytecode.SetName, element, dst, keyValue, 0)
	}
	if c.needsHome(literal) {
		c.emit(bytecode.SetHome, dst, home, 0)
	}
	return element
}
