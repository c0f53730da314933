package compiler

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/scope"
	"github.com/dop251/goja/token"
)

type referenceKind uint8

const (
	variableReference referenceKind = iota
	fieldReference
	elementReference
	privateReference
	superReference // object, the key and this are consecutive registers
	invalidReference
)

// reference is the specification's Reference Record, with its parts in registers.
type reference struct {
	kind referenceKind
	idx  file.Idx
	name name
	// binding is nil for a global.
	binding *scope.Binding
	// For a variable, object is the with object that has it or undefined, and key
	// says whether the global existed. Both may be none.
	object, key reg
}

// reference evaluates the parts of target. They keep their values while the later expressions run.
func (c *compiler) reference(target ast.Expression, later ...ast.Expression) reference {
	switch t := target.(type) {
	case *ast.Identifier:
		return c.variableReference(t)
	case *ast.DotExpression:
		if _, ok := t.Left.(*ast.SuperExpression); ok {
			return c.superReference(&ast.StringLiteral{Value: t.Identifier.Name}, t.Identifier.Idx)
		}
		return reference{kind: fieldReference, idx: t.Identifier.Idx, name: t.Identifier.Name, object: c.operand(t.Left, later...)}
	case *ast.BracketExpression:
		if _, ok := t.Left.(*ast.SuperExpression); ok {
			return c.superReference(t.Member, t.LeftBracket)
		}
		if key, ok := t.Member.(*ast.StringLiteral); ok && isFieldName(key.Value) {
			return reference{kind: fieldReference, idx: t.LeftBracket, name: key.Value, object: c.operand(t.Left, later...)}
		}
		object := c.operand(t.Left, append(later[:len(later):len(later)], t.Member)...)
		return reference{kind: elementReference, idx: t.LeftBracket, object: object, key: c.operand(t.Member, later...)}
	case *ast.PrivateDotExpression:
		object := c.operand(t.Left, later...)
		return reference{kind: privateReference, idx: t.Identifier.Idx, object: object, key: c.privateName(&t.Identifier)}
	case *ast.CallExpression: // https://tc39.es/ecma262/#sec-runtime-errors-for-function-call-assignment-targets
		c.effect(t)
		c.fail(bytecode.AssignToCall)
	default:
		c.unsupported(target)
	}
	return reference{kind: invalidReference}
}

// isFieldName reports whether name cannot be a number, which arrays and typed arrays treat apart.
func isFieldName(name name) bool {
	return name != "" && name != "NaN" && name != "Infinity" && name[0] != '-' && (name[0] < '0' || name[0] > '9')
}

func (c *compiler) privateName(id *ast.PrivateIdentifier) reg {
	return c.read(c.lookup(scope.PrivateName(id.Name)))
}

// maxDynamicScopes bounds the objects that are asked for one name, since each takes an instruction.
const maxDynamicScopes = 1000

func (c *compiler) variableReference(id *ast.Identifier) reference {
	binding, objects := c.scope.Lookup(id.Name)
	ref := reference{kind: variableReference, idx: id.Idx, name: id.Name, binding: binding, object: none, key: none}
	if len(objects) > maxDynamicScopes {
		panic(&Error{Message: "Too many nested with statements and evals", Idx: id.Idx})
	}
	if len(objects) > 0 {
		c.at(id.Idx)
		ref.object = c.temp()
		c.loadUndefined(ref.object)
		for _, object := range objects {
			c.emit(bytecode.FindBinding, ref.object, c.read(object), c.site(id.Name))
			c.top = ref.object + 1
		}
	}
	return ref
}

// assignmentTarget is a reference that will be written without being read. Strict code
// must notice a missing global before the right side has a chance to create it.
func (c *compiler) assignmentTarget(target ast.Expression, value ast.Expression) reference {
	ref := c.reference(target, value)
	if ref.kind == variableReference && ref.binding == nil && c.scope.Strict {
		ref.key = c.temp()
		c.at(ref.idx)
		c.emit(bytecode.HasGlobal, ref.key, 0, c.site(ref.name))
	}
	return ref
}

func (c *compiler) superReference(key ast.Expression, idx file.Idx) reference {
	base := c.temps(3)
	c.load(c.lookup(scope.This), base+2)
	c.into(key, base+1)
	c.emit(bytecode.GetSuperBase, base, c.read(c.lookup(scope.Callee)), 0)
	return reference{kind: superReference, idx: idx, object: base, key: base + 1}
}

// convertKey converts the key of a reference that is both read and written, so that it happens once.
func (c *compiler) convertKey(ref *reference) {
	if ref.kind == elementReference || ref.kind == superReference {
		key := c.scratch(ref.key)
		c.at(ref.idx)
		c.emit(bytecode.ToKey, key, ref.key, ref.object)
		ref.key = key
	}
}

// register returns the register of a mutable variable that needs no checks, or none.
func (c *compiler) register(ref reference) reg {
	if ref.kind == variableReference && ref.object == none && ref.binding != nil && isMutable(ref.binding) {
		return c.registerOf(ref.binding)
	}
	return none
}

// eitherBinding emits dynamic for a variable that an object turned out to have, and static for one that none had.
func (c *compiler) eitherBinding(ref reference, dynamic, static func()) {
	if ref.object == none {
		static()
		return
	}
	var missing, done label
	c.branch(bytecode.JumpUndefined, true, ref.object, 0, &missing)
	dynamic()
	c.jump(&done)
	c.place(&missing)
	static()
	c.place(&done)
}

func (c *compiler) getVariable(ref reference, dst reg, forTypeOf bool) {
	c.at(ref.idx)
	c.eitherBinding(ref, func() { c.emitFlag(bytecode.GetBinding, c.strictFlag(), dst, ref.object, c.site(ref.name)) }, func() {
		switch {
		case ref.binding != nil:
			c.load(ref.binding, dst)
		case ref.name == "undefined": // no script can change or shadow the global
			c.loadUndefined(dst)
		default:
			c.emitFlag(bytecode.GetGlobal, flagIf(forTypeOf), dst, 0, c.site(ref.name))
		}
	})
}

func (c *compiler) get(ref reference, dst reg) {
	c.at(ref.idx)
	switch ref.kind {
	case variableReference:
		c.getVariable(ref, dst, false)
	case fieldReference:
		c.getField(dst, ref.object, ref.name)
	case elementReference:
		c.emit(bytecode.GetElement, dst, ref.object, ref.key)
	case privateReference:
		c.emit(bytecode.GetPrivate, dst, ref.object, ref.key)
		c.noteSite(c.site(""))
	case superReference:
		c.emit(bytecode.GetSuper, dst, ref.object, 0)
	}
}

func (c *compiler) getField(dst, object reg, name name) {
	op := bytecode.GetField
	if name == "length" {
		op = bytecode.GetLength
	}
	c.emit(op, dst, object, c.site(name))
}

func (c *compiler) put(ref reference, src reg) {
	c.at(ref.idx)
	switch ref.kind {
	case variableReference:
		c.eitherBinding(ref, func() { c.emitFlag(bytecode.SetBinding, c.strictFlag(), ref.object, src, c.site(ref.name)) }, func() {
			if ref.binding != nil {
				c.store(ref.binding, src)
			} else {
				c.emitFlag(bytecode.SetGlobal, c.strictFlag(), ref.key, src, c.site(ref.name))
			}
		})
	case fieldReference:
		c.emitFlag(bytecode.SetField, c.strictFlag(), ref.object, src, c.site(ref.name))
	case elementReference:
		c.emitFlag(bytecode.SetElement, c.strictFlag(), ref.object, ref.key, src)
	case privateReference:
		c.emit(bytecode.SetPrivate, ref.object, ref.key, src)
		c.noteSite(c.site(""))
	case superReference:
		c.emitFlag(bytecode.SetSuper, c.strictFlag(), src, ref.object, 0)
	}
}

// Strictness goes in the instruction, because a class inside a sloppy function is strict.
func (c *compiler) strictFlag() uint8 { return flagIf(c.scope.Strict) }

// assignmentSearchDepth bounds mayAssign, which would otherwise make deep expressions quadratic.
const assignmentSearchDepth = 6

// mayAssign reports whether evaluating e may change the variable name. A variable
// in a register can only be changed by code that spells its name.
func mayAssign(e ast.Expression, name name, depth int) bool {
	if depth > assignmentSearchDepth {
		return true
	}
	anyOf := func(list ...ast.Expression) bool {
		return slices.ContainsFunc(list, func(e ast.Expression) bool { return mayAssign(e, name, depth+1) })
	}
	isName := func(e ast.Expression) bool {
		id, ok := e.(*ast.Identifier)
		return ok && id.Name == name
	}
	switch e := e.(type) {
	case nil, *ast.Identifier, *ast.ThisExpression, *ast.NumberLiteral, *ast.StringLiteral, *ast.BooleanLiteral,
		*ast.NullLiteral, *ast.RegExpLiteral, *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		return false
	case *ast.DotExpression:
		return anyOf(e.Left)
	case *ast.PrivateDotExpression:
		return anyOf(e.Left)
	case *ast.BracketExpression:
		return anyOf(e.Left, e.Member)
	case *ast.BinaryExpression:
		return anyOf(e.Left, e.Right)
	case *ast.ConditionalExpression:
		return anyOf(e.Test, e.Consequent, e.Alternate)
	case *ast.CallExpression:
		return anyOf(e.Callee) || anyOf(e.ArgumentList...)
	case *ast.NewExpression:
		return anyOf(e.Callee) || anyOf(e.ArgumentList...)
	case *ast.UnaryExpression:
		return (e.Operator == token.INCREMENT || e.Operator == token.DECREMENT) && isName(e.Operand) || anyOf(e.Operand)
	case *ast.AssignExpression:
		return isName(e.Left) || anyOf(e.Left, e.Right)
	}
	return true
}
