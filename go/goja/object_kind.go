package goja

import "unsafe"

func kindOf(o *Object) uintptr { return (*interfaceWords)(unsafe.Pointer(&o.self)).kind }

var (
	plainKind           = kindOf(&Object{self: (*baseObject)(nil)})
	arrayKind           = kindOf(&Object{self: (*arrayObject)(nil)})
	functionKindWord    = kindOf(&Object{self: (*scriptFunction)(nil)})
	nativeFunctionKind  = kindOf(&Object{self: (*nativeFuncObject)(nil)})
	wrappedFunctionKind = kindOf(&Object{self: (*wrappedFuncObject)(nil)})
	typedArrayKind      = kindOf(&Object{self: (*typedArrayObject)(nil)})
	goValueKind         = kindOf(&Object{self: (*objectGoReflect)(nil)})
	htmlDDAKind         = kindOf(&Object{self: (*htmlDDAObject)(nil)})
)

// assumeStorage is only valid once kindOf(o) has matched a cache entry.
func assumeStorage(o *Object) *baseObject {
	return (*baseObject)((*interfaceWords)(unsafe.Pointer(&o.self)).data)
}

// storageOf returns o's slots, or nil if it has none.
func storageOf(o *Object) *baseObject {
	if kindOf(o) == plainKind {
		return assumeStorage(o)
	}
	return o.self.storage()
}

// slotsOf returns v's internal slots if v is an object implemented by T.
func slotsOf[T objectImpl](v Value) (slots T, ok bool) {
	if o, isObject := v.(*Object); isObject {
		slots, ok = o.self.(T)
	}
	return slots, ok
}

// baseDynamicObject is what DynamicObject and DynamicArray have in place of a baseObject.
//
//goja:replace
type baseDynamicObject struct {
	val         *Object
	prototype   *Object
	weakMapRefs *weakMapRefs
}

func isHTMLDDA(v Value) bool {
	_, ok := slotsOf[*htmlDDAObject](v)
	return ok
}
