package goja

// iteratorConcat implements https://tc39.es/ecma262/#sec-iterator.concat.
func iteratorConcat(r *Runtime, call FunctionCall) Value {
	type source struct{ iterable, open *Object }
	sources := make([]source, len(call.Arguments))
	for i := range sources {
		iterable := r.toObject(call.Argument(i))
		sources[i] = source{iterable, r.iteratorMethod(iterable)}
	}
	var current *iteratorRecord
	return r.newIteratorHelper(func() { r.closeAll([]*iteratorRecord{current}, nil) }, func() (Value, bool) {
		for {
			if current != nil {
				if v, ok := current.stepValue(); ok {
					return v, true
				}
			}
			if len(sources) == 0 {
				return nil, false
			}
			current = r.getIteratorDirect(r.toObject(callFunction(sources[0].open, sources[0].iterable)))
			sources = sources[1:]
		}
	}, &sources, &current)
}

// A zipper steps several iterators together: https://tc39.es/ecma262/#sec-IteratorZip.
type zipper struct {
	realm *Runtime
	mode  string
	// paddingOption is nil unless the mode is "longest" and there is padding.
	paddingOption *Object
	padding       []Value
	// inputs has nil for each iterator that is finished.
	inputs []*iteratorRecord
}

func (r *Runtime) newZipper(options Value) *zipper {
	z := &zipper{realm: r, mode: "shortest"}
	if options == _undefined {
		return z
	}
	if mode := Get(r.toObject(options), "mode"); mode != _undefined {
		if z.mode = ""; IsString(mode) {
			z.mode = mode.String()
		}
	}
	switch z.mode {
	case "shortest", "strict":
	case "longest":
		if padding := Get(r.toObject(options), "padding"); padding != _undefined {
			z.paddingOption = r.toObject(padding)
		}
	default:
		panic(r.NewTypeError(`The mode must be "shortest", "longest" or "strict"`))
	}
	return z
}

// guard closes the open inputs if f throws.
func (z *zipper) guard(f func()) {
	if thrown := z.realm.vm.try(f); thrown != nil {
		z.realm.closeAll(z.inputs, thrown)
	}
}

func (z *zipper) close() { z.realm.closeAll(z.inputs, nil) }

// advance steps one input, which counts as finished unless it gives a value.
func (z *zipper) advance(i int, wantsValue bool) (v Value, ok bool) {
	input := z.inputs[i]
	z.inputs[i] = nil
	if z.guard(func() { v, ok = input.advance(wantsValue) }); ok {
		z.inputs[i] = input
	}
	return v, ok
}

// row returns the next value of each input, or nil at the end.
func (z *zipper) row() []Value {
	row, found := make([]Value, len(z.inputs)), false
	for i, input := range z.inputs {
		var ok bool
		if input != nil {
			row[i], ok = z.advance(i, true)
		}
		switch {
		case ok:
			found = true
		case z.mode == "longest":
			row[i] = argumentAt(z.padding, i)
		case z.mode == "shortest":
			z.close()
			return nil
		default:
			z.requireAllFinished(i)
			return nil
		}
	}
	if !found {
		return nil
	}
	return row
}

func (z *zipper) requireAllFinished(first int) {
	uneven := first > 0
	for i := 1; i < len(z.inputs) && !uneven; i++ {
		_, uneven = z.advance(i, false)
	}
	if uneven {
		z.guard(func() { panic(z.realm.NewTypeError("The iterators have different lengths")) })
	}
}

func (z *zipper) helper(finish func(row []Value) Value) Value {
	return z.realm.newIteratorHelper(z.close, func() (Value, bool) {
		if row := z.row(); row != nil {
			return finish(row), true
		}
		return nil, false
	}, z)
}

// iteratorZip implements https://tc39.es/ecma262/#sec-iterator.zip.
func iteratorZip(r *Runtime, call FunctionCall) Value {
	iterables := r.toObject(call.Argument(0))
	z := r.newZipper(call.Argument(1))
	outer := r.getIterator(iterables, nil)
	for {
		var iterable Value
		var ok bool
		if z.guard(func() { iterable, ok = outer.stepValue() }); !ok {
			break
		}
		outer.closeOnThrow(func() {
			z.guard(func() { z.inputs = append(z.inputs, r.getIteratorFlattenable(iterable, false)) })
		})
	}
	if z.paddingOption != nil {
		z.guard(func() {
			padding := r.getIterator(z.paddingOption, nil)
			for range z.inputs {
				v, ok := padding.stepValue()
				if !ok {
					return
				}
				z.padding = append(z.padding, v)
			}
			padding.returnIter()
		})
	}
	return z.helper(func(row []Value) Value { return r.newArrayValues(row) })
}

// iteratorZipKeyed implements https://tc39.es/ecma262/#sec-iterator.zipkeyed.
func iteratorZipKeyed(r *Runtime, call FunctionCall) Value {
	iterables := r.toObject(call.Argument(0))
	z := r.newZipper(call.Argument(1))
	var keys []Value
	z.guard(func() {
		for _, key := range iterables.self.keys(true, nil) {
			r.vm.checkInterrupt()
			own := iterables.getOwnProp(key)
			if p, hasAttributes := own.(*valueProperty); own == nil || hasAttributes && !p.enumerable {
				continue
			}
			if v := GetKey(iterables, key); v != _undefined {
				keys, z.inputs = append(keys, key), append(z.inputs, r.getIteratorFlattenable(v, false))
			}
		}
		if z.paddingOption != nil {
			for _, key := range keys {
				z.padding = append(z.padding, GetKey(z.paddingOption, key))
			}
		}
	})
	return z.helper(func(row []Value) Value {
		result := r.CreateObject(nil)
		for i, key := range keys {
			createDataPropertyOrThrow(result, key, row[i])
		}
		return result
	})
}
