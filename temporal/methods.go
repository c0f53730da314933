package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// This file describes the methods that several types share.

func (t *valueType) from() goja.Member {
	return goja.Method("from", 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		return newValue(r, t.convert(r, call.Argument(0), call.Argument(1)))
	})
}

func (t *valueType) compare() goja.Member {
	return goja.Method("compare", 2, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		one := t.convert(r, call.Argument(0), undefined)
		two := t.convert(r, call.Argument(1), undefined)
		return goja.IntValue(int64(one.Compare(two)))
	})
}

// commonMethods describes what every type's prototype has.
func (t *valueType) commonMethods() []goja.Member {
	return []goja.Member{
		t.method("equals", 1, func(r *goja.Runtime, v native.Value, call goja.FunctionCall) goja.Value {
			return goja.BoolValue(v.Equal(t.convert(r, call.Argument(0), undefined)))
		}),
		t.method("toLocaleString", 0, toLocaleString[native.Value]),
		t.method("toJSON", 0, func(r *goja.Runtime, v native.Value, _ goja.FunctionCall) goja.Value {
			return format(r, v, native.Options{})
		}),
		valueOf(t.kind.String()),
		goja.ToStringTag("Temporal." + t.kind.String()),
	}
}

func (t *valueType) with() goja.Member {
	return t.deriver("with", 1, func(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
		b := readBag(r, requirePartial(r, call.Argument(0)), v.Calendar, t.fields&^(zoneField|zoneIsRequired))
		b.requireAny(r)
		return try(v.With(&b.Fields, t.creationOptions(r, call.Argument(1), native.PreferOffset))).orThrow(r)
	})
}

// arithmetic describes add, subtract, until and since.
func (t *valueType) arithmetic() []goja.Member {
	return []goja.Member{
		t.deriver("add", 1, func(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
			return addDuration(r, v, ToDuration(r, call.Argument(0)), call.Argument(1))
		}),
		t.deriver("subtract", 1, func(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
			return addDuration(r, v, ToDuration(r, call.Argument(0)).Negated(), call.Argument(1))
		}),
		t.difference("until", native.Value.Until),
		t.difference("since", native.Value.Since),
	}
}

func addDuration(r *goja.Runtime, v native.Value, d native.Duration, optionsArgument goja.Value) native.Value {
	var o options
	if v.Kind.HasCalendar() {
		o = optionsOf(r, optionsArgument)
		o.readOverflow()
	}
	return try(v.Add(d, o.Options)).orThrow(r)
}

// https://tc39.es/proposal-temporal/#sec-temporal-differencetemporalplaindatetime
func (t *valueType) difference(name string, measure func(v, other native.Value, o native.Options) (native.Duration, error)) goja.Member {
	return t.method(name, 1, func(r *goja.Runtime, v native.Value, call goja.FunctionCall) goja.Value {
		other := t.convert(r, call.Argument(0), undefined)
		if v.Calendar != other.Calendar {
			panic(r.NewRangeError("Cannot measure between dates in the %v and %v calendars", v.Calendar, other.Calendar))
		}
		o := optionsOf(r, call.Argument(1))
		o.LargestUnit = o.unit("largestUnit")
		o.readRounding()
		return newDuration(r, try(measure(v, other, o.Options)).orThrow(r))
	})
}

func (t *valueType) round() goja.Member {
	return t.deriver("round", 1, func(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
		o := requiredOptionsOf(r, call.Argument(0), "smallestUnit")
		o.readRounding()
		return try(v.Round(o.Options)).orThrow(r)
	})
}

// toString describes a toString method that reads its options with the given functions, in order.
func (t *valueType) toString(readers ...func(*options)) goja.Member {
	return t.method("toString", 0, func(r *goja.Runtime, v native.Value, call goja.FunctionCall) goja.Value {
		if goja.IsUndefined(call.Argument(0)) {
			return format(r, v, native.Options{})
		}
		o := optionsOf(r, call.Argument(0))
		for _, read := range readers {
			read(&o)
		}
		return format(r, v, o.Options)
	})
}

// printable is a native value or duration.
type printable interface {
	Format(native.Options) (string, error)
}

func format[T printable](r *goja.Runtime, v T, o native.Options) goja.Value {
	return goja.StringValue(try(v.Format(o)).orThrow(r))
}

func toLocaleString[T printable](r *goja.Runtime, v T, call goja.FunctionCall) goja.Value {
	if formatter := *goja.StateOf[LocaleFormatter](r); formatter != nil {
		return formatter(r, call.This, call.Argument(0), call.Argument(1))
	}
	return format(r, v, native.Options{})
}

func valueOf(typeName string) goja.Member {
	return goja.Method("valueOf", 0, func(r *goja.Runtime, _ goja.FunctionCall) goja.Value {
		panic(r.NewTypeError("A Temporal.%s has no primitive value; use compare, equals or toString", typeName))
	})
}
