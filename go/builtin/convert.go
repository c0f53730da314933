package builtin

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// A converter moves plain data of one Go type to and from JavaScript.
type converter struct {
	// from sets a zero Go value. Bytes are the script's own unless copies is set.
	from func(r *goja.Runtime, v goja.Value, into reflect.Value, copies bool)
	// to gives up the Go value's bytes to the script.
	to func(r *goja.Runtime, v reflect.Value) goja.Value
}

// converters has a function that returns the *converter for each type. The indirection lets a type hold itself.
var converters sync.Map

func converterFor(t reflect.Type) func() *converter {
	made, _ := converters.LoadOrStore(t, sync.OnceValue(func() *converter { return newConverter(t) }))
	return made.(func() *converter)
}

// set leaves the zero value for undefined and null.
func (c *converter) set(r *goja.Runtime, v goja.Value, into reflect.Value, copies bool) {
	if into.Kind() == reflect.Interface || !goja.IsUndefined(v) && !goja.IsNull(v) {
		c.from(r, v, into, copies)
	}
}

func newConverter(t reflect.Type) *converter {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[goja.Value](), t == reflect.TypeFor[*goja.Object](), t == reflect.TypeFor[goja.String]():
		return valueConverter(t)
	case kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return &bytesConverter
	case kind == reflect.Slice, kind == reflect.Array:
		return listConverter(t)
	case kind == reflect.Map && t.Key().Kind() == reflect.String:
		return mapConverter(t)
	case kind == reflect.Struct:
		return structConverter(t)
	case kind == reflect.Pointer:
		return pointerConverter(t)
	case kind == reflect.Bool, kind == reflect.String, reflect.Int <= kind && kind <= reflect.Float64:
		return &primitiveConverter
	}
	panic("builtin: " + t.String() + " is not plain data")
}

var primitiveConverter = converter{
	func(_ *goja.Runtime, v goja.Value, into reflect.Value, _ bool) {
		switch {
		case into.Kind() == reflect.String:
			into.SetString(goja.ToString(v).String())
		case into.Kind() == reflect.Bool:
			into.SetBool(v.ToBoolean())
		case into.CanInt():
			into.SetInt(v.ToInteger())
		case into.CanUint():
			into.SetUint(uint64(v.ToInteger()))
		default:
			into.SetFloat(goja.ToNumber(v))
		}
	},
	func(_ *goja.Runtime, v reflect.Value) goja.Value {
		switch {
		case v.Kind() == reflect.String:
			return goja.StringValue(v.String())
		case v.Kind() == reflect.Bool:
			return goja.BoolValue(v.Bool())
		case v.CanInt():
			return goja.IntValue(v.Int())
		case v.CanUint():
			return goja.NumberValue(float64(v.Uint()))
		}
		return goja.NumberValue(v.Float())
	},
}

var bytesConverter = converter{
	func(r *goja.Runtime, v goja.Value, into reflect.Value, copies bool) {
		data, ok := goja.BytesOf(v)
		switch {
		case goja.IsString(v):
			data = []byte(v.String())
		case !ok:
			panic(r.NewTypeError("Expected an ArrayBuffer or a view of one"))
		case copies:
			r.CheckAllocation(int64(len(data)))
			data = append([]byte{}, data...)
		case data == nil:
			data = []byte{}
		}
		into.SetBytes(data)
	},
	func(r *goja.Runtime, v reflect.Value) goja.Value { return r.AdoptBytes(v.Bytes()) },
}

func valueConverter(t reflect.Type) *converter {
	return &converter{
		func(r *goja.Runtime, v goja.Value, into reflect.Value, _ bool) {
			switch t {
			case reflect.TypeFor[*goja.Object]():
				v = v.ToObject(r)
			case reflect.TypeFor[goja.String]():
				v = goja.ToString(v)
			}
			into.Set(reflect.ValueOf(v))
		},
		func(_ *goja.Runtime, v reflect.Value) goja.Value {
			if v.IsNil() {
				return goja.Undefined()
			}
			return v.Interface().(goja.Value)
		},
	}
}

func listConverter(t reflect.Type) *converter {
	element := converterFor(t.Elem())
	return &converter{
		func(r *goja.Runtime, v goja.Value, into reflect.Value, copies bool) {
			list := v.ToObject(r)
			if t.Kind() == reflect.Slice {
				length := goja.LengthOfArrayLike(list)
				r.CheckAllocation(min(length, 1<<40) * int64(t.Elem().Size()))
				into.Set(reflect.MakeSlice(t, int(length), int(length)))
			}
			for i := range into.Len() {
				r.CheckInterrupt()
				element().set(r, goja.GetKey(list, goja.IntValue(int64(i))), into.Index(i), copies)
			}
		},
		func(r *goja.Runtime, v reflect.Value) goja.Value {
			values := make([]goja.Value, v.Len())
			for i := range values {
				values[i] = element().to(r, v.Index(i))
			}
			return r.NewArrayFromList(values)
		},
	}
}

func mapConverter(t reflect.Type) *converter {
	element := converterFor(t.Elem())
	return &converter{
		func(r *goja.Runtime, v goja.Value, into reflect.Value, copies bool) {
			o := v.ToObject(r)
			into.Set(reflect.MakeMap(t))
			for _, key := range o.Keys() {
				value := reflect.New(t.Elem()).Elem()
				element().set(r, goja.Get(o, key), value, copies)
				into.SetMapIndex(reflect.ValueOf(key).Convert(t.Key()), value)
			}
		},
		func(r *goja.Runtime, v reflect.Value) goja.Value {
			values := map[string]reflect.Value{}
			for key, value := range v.Seq2() {
				values[key.String()] = value
			}
			o := r.NewObject()
			for _, key := range slices.Sorted(maps.Keys(values)) {
				goja.CreateDataProperty(o, key, element().to(r, values[key]))
			}
			return o
		},
	}
}

func pointerConverter(t reflect.Type) *converter {
	element := converterFor(t.Elem())
	return &converter{
		func(r *goja.Runtime, v goja.Value, into reflect.Value, copies bool) {
			into.Set(reflect.New(t.Elem()))
			element().from(r, v, into.Elem(), copies)
		},
		func(r *goja.Runtime, v reflect.Value) goja.Value {
			if v.IsNil() {
				return goja.Null()
			}
			return element().to(r, v.Elem())
		},
	}
}

type field struct {
	name      string
	index     []int
	converter func() *converter
}

// fieldsOf lists a struct's fields as encoding/json names them.
func fieldsOf(t reflect.Type) (fields []field) {
	for _, f := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); f.IsExported() && !f.Anonymous && name != "-" {
			fields = append(fields, field{cmp.Or(name, f.Name), f.Index, converterFor(f.Type)})
		}
	}
	return fields
}

func structConverter(t reflect.Type) *converter {
	fields := fieldsOf(t)
	names := make([]unistring.String, len(fields))
	for i, f := range fields {
		names[i] = unistring.NewFromString(f.name)
	}
	layout := goja.NewLayout(names...)
	return &converter{
		func(r *goja.Runtime, v goja.Value, into reflect.Value, copies bool) {
			o := v.ToObject(r)
			for _, f := range fields {
				f.converter().set(r, goja.Get(o, f.name), into.FieldByIndex(f.index), copies)
			}
		},
		func(r *goja.Runtime, v reflect.Value) goja.Value {
			if len(fields) == 0 {
				return goja.Undefined()
			}
			values := make([]goja.Value, len(fields))
			for i, f := range fields {
				values[i] = f.converter().to(r, v.FieldByIndex(f.index))
			}
			return layout.New(r, values...)
		},
	}
}

// ToValue gives plain data to a script, as the results of Func, Sync and Async are given.
func ToValue[T any](r *goja.Runtime, data T) goja.Value {
	return converterFor(reflect.TypeFor[T]())().to(r, reflect.ValueOf(&data).Elem())
}

// FromValue takes plain data from a script, with its bytes copied.
func FromValue[T any](r *goja.Runtime, v goja.Value) (data T) {
	converterFor(reflect.TypeFor[T]())().set(r, v, reflect.ValueOf(&data).Elem(), true)
	return data
}
