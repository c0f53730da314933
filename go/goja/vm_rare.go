package goja

import (
	"fmt"
	"unsafe"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/unistring"
)

// executeRare executes the instructions that are not in the interpreter's main loop.
func (f *frame) executeRare(ins *bytecode.Instruction) {
	r, flag := f.code.realm, ins.Flag != 0
	value := f.value
	object := func(i int32) *Object { return f.register(i).object() }
	function := func(i int32) *scriptFunction { return object(i).self.(*scriptFunction) }
	name := func() unistring.String { return f.code.sites[ins.C] }
	store := func(v Value) { f.store(ins.A, v) }
	failIf := func(failed bool) {
		if failed {
			panic(f.failure())
		}
	}
	optional := func(i int32) Value {
		if i == bytecode.None {
			return nil
		}
		return value(i)
	}

	switch ins.Op {
	case bytecode.Move, bytecode.MoveAndCall, bytecode.MoveTwoAndCall:
		*f.register(ins.A) = *f.register(ins.B)
	case bytecode.BindThis:
		f.note(native.Missed)
		store(r.sloppyThis(value(ins.B)))
	case bytecode.LoadCell, bytecode.LoadCapture, bytecode.StoreCell, bytecode.StoreCapture,
		bytecode.CheckInitialized, bytecode.CheckUninitialized, bytecode.CheckCoercible:
		failIf(true) // The fast tiers finish these unless they fail.
	case bytecode.GetGlobal:
		store(f.code.getGlobal(ins.C, flag))
	case bytecode.SetGlobal:
		f.setGlobal(ins)
	case bytecode.HasGlobal:
		store(valueBool(f.code.hasGlobal(ins.C)))
	case bytecode.GetPrivate:
		f.cachePrivate(ins, object(ins.B), value(ins.C).(*Symbol))
		store(r.getPrivate(value(ins.B), value(ins.C).(*Symbol)))
	case bytecode.SetPrivate:
		f.cachePrivate(ins, object(ins.A), value(ins.B).(*Symbol))
		r.setPrivate(value(ins.A), value(ins.B).(*Symbol), value(ins.C))

	case bytecode.Not:
		*f.register(ins.A) = unboxedBool(!f.register(ins.B).truthy())
	case bytecode.TypeOf:
		*f.register(ins.A) = typeNames[typeNumber(*f.register(ins.B))]
	case bytecode.ToKey:
		if ins.C != bytecode.None {
			r.checkBase(value(ins.C), value(ins.B))
		}
		store(toPropertyKey(value(ins.B)))

	case bytecode.Arguments:
		if mapped := ins.Flag&bytecode.MappedArguments != 0; ins.Flag&bytecode.LazyArguments != 0 {
			*f.register(ins.A) = unboxedLazyArguments[ins.Flag&bytecode.MappedArguments]
		} else {
			store(r.newArguments(f.argumentList(), f.function.val, mapped))
		}
	case bytecode.CopyCells:
		group := r.vm.newCells(ins.B, 0)
		copy(group.group(), value(ins.A).(*cell).group())
		store(group)
	case bytecode.SelectCell:
		store((*cell)(unsafe.Pointer(value(ins.B).(*cell).at(ins.C))))
	case bytecode.MapArgument:
		object(ins.A).self.(*argumentsObject).mapElement(int(ins.C), value(ins.B).(*cell))
	case bytecode.CheckObject:
		_, ok := value(ins.A).(*Object)
		failIf(!ok)
	case bytecode.Fail:
		failIf(true)

	case bytecode.DeclareGlobals:
		r.declareGlobals(f.code.program.function.Globals)
	case bytecode.InitGlobalLexical:
		r.global.stash.initialize(name(), *f.register(ins.B))
	case bytecode.InitGlobalFunction:
		r.createGlobalFunction(name(), value(ins.B), f.code.program.function.Globals.Deletable)
	case bytecode.SetGlobalVar:
		if !r.global.stash.has(name()) {
			r.globalObject.self.setOwnStr(name(), value(ins.B), false)
		}
	case bytecode.DeleteGlobal:
		store(valueBool(!r.global.stash.has(name()) && r.globalObject.self.deleteStr(name(), false)))
	case bytecode.NewVariables:
		store(r.newBaseObject(nil, classVariables).val)
	case bytecode.DeclareVariable:
		if holder := object(ins.A).self; !holder.hasOwnPropertyStr(name()) {
			holder._putProp(name(), _undefined, true, true, true)
		}
	case bytecode.FindBinding:
		if value(ins.A) == _undefined && hasObjectBinding(object(ins.B), name()) {
			store(value(ins.B))
		}
	case bytecode.GetBinding:
		store(r.getObjectBinding(object(ins.B), name(), flag))
	case bytecode.SetBinding:
		r.setObjectBinding(object(ins.A), name(), value(ins.B), flag)
	case bytecode.ImplicitThis:
		store(implicitThis(value(ins.B)))

	case bytecode.ToString:
		store(r.ToString(value(ins.B)))
	case bytecode.ToObject:
		store(value(ins.B).ToObject(r))
	case bytecode.In:
		store(valueBool(r.searched(value(ins.C), value(ins.B)).hasProperty(toPropertyKey(value(ins.B)))))
	case bytecode.HasPrivate:
		_, slot := findPrivate(r.searched(value(ins.C), value(ins.B)), value(ins.B).(*Symbol))
		store(valueBool(slot >= 0))
	case bytecode.Delete:
		store(valueBool(value(ins.B).ToObject(r).delete(toPropertyKey(value(ins.C)), flag)))
	case bytecode.Concat:
		store(r.joinParts(f.values(ins.B, ins.C)))

	case bytecode.SetPrototype:
		if prototype, ok := value(ins.B).(*Object); ok || value(ins.B) == _null {
			object(ins.A).self.setProto(prototype, true)
		}
	case bytecode.DefineElement:
		r.defineField(object(ins.A), value(ins.B), value(ins.C))
	case bytecode.DefineMethod:
		defineMethod(object(ins.A), value(ins.B), object(ins.C), ins.Flag)
	case bytecode.CopyProperties:
		var excluded []Value
		if ins.C != bytecode.None {
			excluded = boxedCopy(object(ins.C).self.(*arrayObject).values)
		}
		r.copyDataProperties(object(ins.A).self.(*baseObject), value(ins.B), excluded)
	case bytecode.Append:
		var element unboxed
		if ins.B != bytecode.None {
			element = *f.register(ins.B)
		}
		r.appendToLiteral(object(ins.A), element)
	case bytecode.AppendAll:
		walk := r.startIteration(value(ins.B))
		r.appendRemaining(object(ins.A), &walk)
	case bytecode.RegExp:
		store(r.newRegExpLiteral(f.code.constants[ins.B].box().(*regexpConstant).pattern))
	case bytecode.TemplateObject:
		store(f.code.templateObject(ins.B))
	case bytecode.SetName:
		function(ins.A).setName(value(ins.B), ins.Flag)
	case bytecode.SetHome:
		function(ins.A).elements().home = object(ins.B)

	case bytecode.GetSuperBase:
		store(prototypeOrNull(function(ins.B).class.home))
	case bytecode.GetSuperConstructor:
		store(prototypeOrNull(object(ins.B)))
	case bytecode.GetSuper:
		if base := object(ins.B); base != nil {
			if property := f.code.findComputed(base, *f.register(ins.B + 1)); property.isPlain() {
				*f.register(ins.A) = property
				return
			} else if p := property.property(); p != nil {
				store(p.get(value(ins.B + 2)))
				return
			}
		}
		store(nilSafe(value(ins.B).ToObject(r).get(toPropertyKey(value(ins.B+1)), value(ins.B+2))))
	case bytecode.SetSuper:
		value(ins.B).ToObject(r).set(toPropertyKey(value(ins.B+1)), value(ins.A), value(ins.B+2), flag)
	case bytecode.NewPrivateName:
		store(newPrivateName(f.code.constants[ins.B].box().(String)))
	case bytecode.MakeClass:
		f.store(ins.A+1, function(ins.A).makeClass(optional(ins.B)))
	case bytecode.AddPrivateMethod:
		function(ins.A).addPrivateMethod(value(ins.B).(*Symbol), object(ins.C), ins.Flag)
	case bytecode.SetInitializer:
		function(ins.A).instanceElements().initializer = object(ins.B)
	case bytecode.ConstructorResult:
		store(r.vm.derivedResult(value(ins.B), value(ins.C)))
	case bytecode.NewElement:
		store(function(ins.B).newElement(ins.Flag, boxedCopy(f.values(ins.C, 3))))
	case bytecode.DecorateElement:
		value(ins.A).(*classElement).decorate()
	case bytecode.InitializeElement:
		value(ins.B).(*classElement).initialize(object(ins.A), value(ins.C))
	case bytecode.DecorateClass:
		store(function(ins.B).decorateClass(value(ins.C)))
	case bytecode.RunInitializers:
		callEach(function(ins.B).elements().extra[ins.Flag], value(ins.A))

	case bytecode.Iterate:
		*f.iteration(ins.A) = r.startIteration(value(ins.B))
		f.code.noteIteration(f.iteration(ins.A))
	case bytecode.IteratorRest:
		rest := r.newArrayValues(nil)
		r.appendRemaining(rest, f.iteration(ins.B))
		store(rest)
	case bytecode.IteratorClose:
		f.code.noteIteration(f.iteration(ins.A))
		r.closeIteration(f.iteration(ins.A), flag)
	case bytecode.GetIterator:
		*f.iteration(ins.A) = r.getIteration(value(ins.B), flag)
	case bytecode.ForIn:
		store(r.newEnumerator(value(ins.B)))

	case bytecode.NewResources:
		store(&resources{})
	case bytecode.AddResource:
		value(ins.A).(*resources).add(r, value(ins.B), flag)
	case bytecode.AddDisposeError:
		value(ins.A).(*resources).fail(r, r.vm.newException(value(ins.B)))

	case bytecode.NewPromise:
		store(r.newPromise(r.getPromisePrototype()).val)
	case bytecode.SettlePromise:
		object(ins.A).self.(*Promise).settled(value(ins.B), flag)
	case bytecode.ImportCall:
		store(r.importDynamically(f.code.program, value(ins.B), value(ins.C), ast.ImportPhase(ins.Flag)))
	case bytecode.ImportMeta:
		store(value(ins.B).(*moduleEnvironment).host.importMeta())
	default:
		panic(fmt.Errorf("goja: operation %d is not executable", ins.Op))
	}
}

func prototypeOrNull(o *Object) Value {
	if prototype := o.self.proto(); prototype != nil {
		return prototype
	}
	return _null
}
