package goja

// hasSteps reports whether a method that takes a callback can go a step at a time on this.
func hasSteps(s shortcut, this *Object) bool {
	switch s {
	case shortcutMapForEach:
		_, ok := this.self.(*mapObject)
		return ok
	case shortcutSetForEach:
		_, ok := this.self.(*setObject)
		return ok
	case shortcutSort:
		return !isGoList(this)
	}
	return true
}

// start is given the method's second argument, which is empty if there was none.
func (c *stepping) start(r *Runtime, s shortcut, this, function *Object, second unboxed) {
	switch s {
	case shortcutMapForEach:
		c.callbacks = c.entries.start(this, this.self.(*mapObject).m, function, second)
	case shortcutSetForEach:
		c.callbacks = c.entries.start(this, this.self.(*setObject).m, function, second)
	case shortcutSort, shortcutToSorted:
		c.callbacks = startSort(r.toArrayLike(this), s == shortcutSort, function)
	default:
		c.callbacks = c.elements.start(r.toArrayLike(this), walkKind(s-shortcutWalk), function, second)
	}
}

// thisArgument returns the this of a callback, given the method's argument for it, which may be empty.
func thisArgument(given unboxed) unboxed {
	if given.isEmpty() {
		return undefinedValue
	}
	return given
}

// stepping is what the frame of a built-in with callbacks keeps from one call to the next.
type stepping struct {
	callbacks
	// The commonest steps need no allocation.
	elements walk
	entries  entryWalk
}
