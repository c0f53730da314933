package goja

import "github.com/dop251/goja/unistring"

// defineOwnPropertyStr implements https://tc39.es/ecma262/#sec-string-exotic-objects-defineownproperty-p-desc,
// which accepts any descriptor that a character's property already fits.
//
//goja:replace
func (s *stringObject) defineOwnPropertyStr(name unistring.String, descriptor PropertyDescriptor, throw bool) bool {
	i := strToGoIdx(name)
	if i < 0 || i >= s.length {
		return s.baseObject.defineOwnPropertyStr(name, descriptor, throw)
	}
	fits := descriptor.Getter == nil && descriptor.Setter == nil &&
		descriptor.Writable != FLAG_TRUE && descriptor.Configurable != FLAG_TRUE && descriptor.Enumerable != FLAG_FALSE &&
		(descriptor.Value == nil || descriptor.Value.SameAs(s._getIdx(i)))
	if !fits {
		s.val.runtime.typeErrorResult(throw, "Cannot redefine property: %d", i)
	}
	return fits
}

//goja:replace
func (s *stringObject) defineOwnPropertyIdx(idx valueInt, descriptor PropertyDescriptor, throw bool) bool {
	return s.defineOwnPropertyStr(idx.string(), descriptor, throw)
}

//goja:replace
func (s *stringObject) getOwnPropIdx(idx valueInt) Value {
	if idx < 0 || int64(idx) >= int64(s.length) {
		return s.baseObject.getOwnPropStr(idx.string())
	}
	return &valueProperty{value: s._getIdx(int(idx)), enumerable: true}
}
