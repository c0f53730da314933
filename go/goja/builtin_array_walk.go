package goja

// A walk is the steps of a method of arrays that calls a function for each element.
type walk struct {
	arrayLike
	kind walkKind
	// visited counts the elements that have had their turn, and kept those that filter has taken.
	visited, kept int64
	// The first of arguments is reduce's accumulator.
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
		return new(walk).start(l, kind, l.runtime.requireFunction(call.Argument(0)), second).run()
	}}
}

// start is given the method's second argument, which is empty if there was none.
func (w *walk) start(l arrayLike, kind walkKind, callback *Object, second unboxed) callbacks {
	*w = walk{arrayLike: l, kind: kind, result: undefinedValue}
	if w.arguments[3] = l.object.unboxed(); kind >= walkReduceRight {
		w.result, second = second, undefinedValue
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
	return callbacks{w, callback, thisArgument(second)}
}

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

func (w *walk) finish() unboxed {
	result := w.result
	if w.kind == walkMap || w.kind == walkFilter {
		result = w.made.array().unboxed()
	} else if result.isEmpty() {
		panic(w.runtime.NewTypeError("Reduce of empty array with no initial value"))
	}
	return result
}
