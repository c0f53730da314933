package temporal

import (
	"slices"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// valueSlot is the internal slot of every Temporal object but a Duration. Its Kind is the brand.
type valueSlot struct {
	native.Value
}

// A valueType is one of the seven date and time types. What they have in common is written once, as its methods.
type valueType struct {
	kind  native.Kind
	class goja.Class

	// fields is what the type reads from a property bag.
	fields fieldSet
	// convert is the type's ToTemporal… operation.
	convert func(r *goja.Runtime, item, options goja.Value) native.Value
}

// The types are filled in by init functions, because their methods refer to them.
var (
	instant, zonedDateTime, plainDateTime, plainDate, plainTime, plainYearMonth, plainMonthDay valueType

	valueTypes = [...]*valueType{
		native.Instant:        &instant,
		native.ZonedDateTime:  &zonedDateTime,
		native.PlainDateTime:  &plainDateTime,
		native.PlainDate:      &plainDate,
		native.PlainTime:      &plainTime,
		native.PlainYearMonth: &plainYearMonth,
		native.PlainMonthDay:  &plainMonthDay,
	}
)

// define completes the type's class. construct reads the constructor's arguments into a value that is yet to be checked.
func (t *valueType) define(length int, construct func(*goja.Runtime, goja.FunctionCall) native.Value, statics, members []goja.Member) {
	t.class = goja.Class{
		Name:   t.kind.String(),
		Length: length,
		Construct: func(r *goja.Runtime, call goja.FunctionCall, newTarget *goja.Object) *goja.Object {
			v := construct(r, call)
			v.Kind = t.kind
			v = try(native.Create(v)).orThrow(r)
			return goja.NewSlotObject(r, t.class.PrototypeFor(r, newTarget), valueSlot{v})
		},
		Statics: slices.Concat([]goja.Member{t.from()}, statics),
		Members: slices.Concat(members, t.commonMethods()),
	}
}

// newValue wraps a valid value in an object of its kind.
func newValue(r *goja.Runtime, v native.Value) *goja.Object {
	return goja.NewSlotObject(r, valueTypes[v.Kind].class.Prototype(r), valueSlot{v})
}

func (t *valueType) receiver(r *goja.Runtime, this goja.Value, name string) *native.Value {
	slot := goja.SlotOf[valueSlot](this)
	if slot == nil || slot.Kind != t.kind {
		panic(r.NewTypeError("Temporal.%v.prototype.%s called on an incompatible receiver", t.kind, name))
	}
	return &slot.Value
}

func (t *valueType) getter(name string, get func(*goja.Runtime, *native.Value) goja.Value) goja.Member {
	return goja.Getter(name, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		return get(r, t.receiver(r, call.This, name))
	})
}

func (t *valueType) method(name string, length int, f func(*goja.Runtime, native.Value, goja.FunctionCall) goja.Value) goja.Member {
	return goja.Method(name, length, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		return f(r, *t.receiver(r, call.This, name), call)
	})
}

// deriver describes a method that returns another date or time.
func (t *valueType) deriver(name string, length int, f func(*goja.Runtime, native.Value, goja.FunctionCall) native.Value) goja.Member {
	return goja.Method(name, length, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		return newValue(r, f(r, *t.receiver(r, call.This, name), call))
	})
}

// projection describes a method that returns a part of its receiver.
func (t *valueType) projection(name string, part func(native.Value) native.Value) goja.Member {
	return t.deriver(name, 0, func(_ *goja.Runtime, v native.Value, _ goja.FunctionCall) native.Value { return part(v) })
}

// creationOptions reads the options of from and with. The default for a zoned date-time's offset is theirs to give.
func (t *valueType) creationOptions(r *goja.Runtime, v goja.Value, offset native.OffsetUse) native.Options {
	o := optionsOf(r, v)
	if t.kind == native.ZonedDateTime {
		o.readDisambiguation()
		o.readOffset(offset)
	}
	o.readOverflow()
	return o.Options
}

// convertItem is the body of the ToTemporal… operations. A Temporal object of
// one of the given kinds is returned as it is, for the caller to take a part of.
func (t *valueType) convertItem(r *goja.Runtime, item, options goja.Value, kinds ...native.Kind) native.Value {
	object, ok := item.(*goja.Object)
	if !ok {
		text := requireText(r, item, t.kind.String())
		if !goja.IsUndefined(options) {
			checkText(r, text, native.CheckSyntax(t.kind, text))
		}
		return try(native.Parse(t.kind, text, t.creationOptions(r, options, native.RejectOffset))).orThrowFor(r, text)
	}
	if v, ok := ValueOf(item); ok && (v.Kind == t.kind || slices.Contains(kinds, v.Kind)) {
		t.creationOptions(r, options, native.RejectOffset)
		return v
	}

	calendar := native.ISO
	if t.kind.HasCalendar() {
		calendar = calendarOf(r, object)
	}
	b := readBag(r, object, calendar, t.fields)
	if t.kind == native.PlainTime {
		b.requireAny(r)
	}
	o := t.creationOptions(r, options, native.RejectOffset)
	return try(native.FromFields(t.kind, calendar, b.zone, &b.Fields, o)).orThrow(r)
}
