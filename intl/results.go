package intl

import (
	"fmt"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/parts"
)

// record builds a plain object, such as the result of resolvedOptions.
type record struct{ object *goja.Object }

func newRecord(vm *goja.Runtime) record { return record{vm.NewObject()} }

// set adds a property whose value is a string, an int, a bool or a goja.Value. An empty string adds nothing.
func (r record) set(name string, value any) {
	var v goja.Value
	switch value := value.(type) {
	case string:
		if value == "" {
			return
		}
		v = goja.StringValue(value)
	case int:
		v = goja.IntValue(int64(value))
	case bool:
		v = goja.BoolValue(value)
	case goja.Value:
		v = value
	default:
		panic(fmt.Sprintf("intl: property %s has the unsupported type %T", name, value))
	}
	goja.CreateDataProperty(r.object, name, v)
}

func arrayOf[T any](vm *goja.Runtime, list []T, convert func(T) goja.Value) goja.Value {
	values := make([]goja.Value, len(list))
	for i, item := range list {
		values[i] = convert(item)
	}
	return vm.NewArrayFromList(values)
}

func stringArray(vm *goja.Runtime, list []string) goja.Value {
	return arrayOf(vm, list, func(s string) goja.Value { return goja.StringValue(s) })
}

var (
	plainPart = goja.NewLayout("type", "value")
	rangePart = goja.NewLayout("type", "value", "source")
	unitPart  = goja.NewLayout("type", "value", "unit")
)

// partsArray returns the result of a formatToParts method.
func partsArray(vm *goja.Runtime, list []parts.Part) goja.Value {
	return arrayOf(vm, list, func(part parts.Part) goja.Value {
		kind, value := goja.StringValue(part.Type), goja.StringValue(part.Value)
		switch {
		case part.Source != "":
			return rangePart.New(vm, kind, value, goja.StringValue(part.Source))
		case part.Unit != "":
			return unitPart.New(vm, kind, value, goja.StringValue(part.Unit))
		}
		return plainPart.New(vm, kind, value)
	})
}
