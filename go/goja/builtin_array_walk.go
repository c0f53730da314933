package goja

// A walk is a method of arrays that calls a function for each element. It goes a step
// at a time, so that the interpreter can make the calls without leaving its loop.
type walk struct {
	arrayLike
	kind     walkKind
	callback *Object
	this     unboxed
	// visited counts the elements that have had their turn, and kept those that filter has taken.
	visited, kept int64
	// arguments is reused, as the interpreter's stack is: a callee may not keep it. The first is reduce's accumulator.
	arguments [4]unboxed
	result    unboxed
	made      arrayBuilder
}

type walkKind uint8

// From walkFind to walkFindLastIndex, a hole is visited too.
const (
	walkForEach walkKind = iota
	walkEvery
	walkSome
	walkMap
	walkFilter
	walkFind
	walkFindIndex
	walkFindLast
	walkFindLastIndex
	walkReduceRight
	walkReduce

	walkKinds
)

var walkNames = [walkKinds]asciiString{
	"forEach", "every", "some", "map", "filter", "find", "findIndex", "findLast", "findLastIndex", "reduceRight", "reduce",
}

// method returns the one that Go code calls.
func (kind walkKind) method() namedArrayMethod {
	return namedArrayMethod{walkNames[kind], 1, func(l arrayLike, call FunctionCall) Value {
		var second unboxed
		if len(call.Arguments) > 1 {
			second = unboxGiven(call.Arguments[1])
		}
		w := &walk{}
		w.start(l, kind, l.runtime.requireFunction(call.Argument(0)), second)
		for arguments := w.next(); arguments != nil; arguments = w.next() {
			w.take(callUnboxed(w.callback, w.this, arguments))
		}
		return w.finish().box()
	}}
}

// start is given the method's second argument, which is empty if there was none.
func (w *walk) start(l arrayLike, kind walkKind, callback *Object, second unboxed) {
	*w = walk{arrayLike: l, kind: kind, callback: callback, this: undefinedValue, result: undefinedValue}
	if w.arguments[3] = l.object.unboxed(); kind >= walkReduceRight {
		w.result = second
	} else if !second.isEmpty() {
		w.this = second
	}
	switch kind {
	case walkEvery, walkSome:
		w.result = unboxedBool(kind == walkEvery)
	case walkFindIndex, walkFindLastIndex:
		w.result = unboxedInt(-1)
	case walkMap:
		w.made = l.runtime.arraySpeciesBuilder(l.object, l.length)
	case walkFilter:
		w.made = l.runtime.arraySpeciesBuilder(l.object, 0)
	}
}

// next returns the arguments of the next call, or nil.
func (w *walk) next() []unboxed {
	for w.visited < w.length {
		i := direction(w.kind >= walkFindLast && w.kind <= walkReduceRight).index(w.visited, w.length)
		w.visited++
		var element unboxed
		if w.kind >= walkFind && w.kind <= walkFindLastIndex {
			element = unbox(w.get(i))
		} else if element = w.presentUnboxed(i); element.isEmpty() {
			continue
		}
		switch w.arguments[1], w.arguments[2].word = element, unboxedInteger(i).word; {
		case w.kind < walkReduceRight:
			return w.arguments[1:]
		case !w.result.isEmpty():
			w.arguments[0] = w.result
			return w.arguments[:]
		}
		w.result = element
	}
	return nil
}

// take is given what the call returned.
func (w *walk) take(answer unboxed) {
	element, index := w.arguments[1], w.arguments[2]
	switch {
	case w.kind == walkForEach:
	case w.kind == walkMap:
		w.made.setUnboxed(w.visited-1, answer)
	case w.kind >= walkReduceRight:
		w.result = answer
	case answer.truthy() == (w.kind == walkEvery):
	case w.kind == walkFilter:
		w.made.setUnboxed(w.kept, element)
		w.kept++
	case w.kind == walkFind || w.kind == walkFindLast:
		w.result, w.visited = element, w.length
	case w.kind == walkFindIndex || w.kind == walkFindLastIndex:
		w.result, w.visited = index, w.length
	default:
		w.result, w.visited = unboxedBool(w.kind == walkSome), w.length
	}
}

// finish returns the method's result, and lets go of everything.
func (w *walk) finish() unboxed {
	result := w.result
	if w.kind == walkMap || w.kind == walkFilter {
		result = w.made.array().unboxed()
	} else if result.isEmpty() {
		panic(w.runtime.NewTypeError("Reduce of empty array with no initial value"))
	}
	*w = walk{}
	return result
}

// startWalk calls a method of arrays, whose first argument is a script's function. It returns what stepWalk does.
func (vm *vm) startWalk(method *Object, s shortcut, array *Object, arguments []unboxed) *frame {
	var second unboxed
	if len(arguments) > 1 {
		second = arguments[1]
	}
	callback := arguments[0].object()
	vm.pushNativeFrame(method)
	own := vm.callStack[len(vm.callStack)-1]
	if own.walk == nil {
		own.walk = &walk{}
	}
	own.walk.start(method.runtime.toArrayLike(array), walkKind(s-shortcutWalk), callback, second)
	return vm.stepWalk(own)
}

// stepWalk returns the frame of the next callback, or nil once the method has returned to its caller.
func (vm *vm) stepWalk(own *frame) *frame {
	w := own.walk
	if arguments := w.next(); arguments != nil {
		f := vm.enterFunction(w.callback.self.(*scriptFunction), w.this, arguments, inList)
		f.ending = walked
		return f
	}
	result := w.finish()
	vm.popNativeFrame()
	*own.caller.register(own.caller.instruction().A) = result
	return nil
}
