package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

func init() {
	plainTime = valueType{kind: native.PlainTime, fields: timeFields, convert: toPlainTime}
	plainTime.define(0, constructPlainTime, []goja.Member{plainTime.compare()}, plainTimePrototype())
}

// toPlainTime implements https://tc39.es/proposal-temporal/#sec-temporal-totemporaltime.
func toPlainTime(r *goja.Runtime, item, options goja.Value) native.Value {
	return plainTime.convertItem(r, item, options, native.ZonedDateTime, native.PlainDateTime).PlainTime()
}

// timeUnits lists the parts of a time of day, largest first.
var timeUnits = [...]struct {
	name string
	max  float64
	get  func(native.Time) uint32
}{
	{"hour", 23, func(t native.Time) uint32 { return uint32(t.Hour) }},
	{"minute", 59, func(t native.Time) uint32 { return uint32(t.Minute) }},
	{"second", 59, func(t native.Time) uint32 { return uint32(t.Second) }},
	{"millisecond", 999, func(t native.Time) uint32 { return t.Nanosecond / 1e6 }},
	{"microsecond", 999, func(t native.Time) uint32 { return t.Nanosecond / 1e3 % 1e3 }},
	{"nanosecond", 999, func(t native.Time) uint32 { return t.Nanosecond % 1e3 }},
}

// timeGetters describes the accessors of a type that has a time of day.
func (t *valueType) timeGetters() (members []goja.Member) {
	for _, unit := range timeUnits {
		members = append(members, t.getter(unit.name, func(_ *goja.Runtime, v *native.Value) goja.Value {
			return goja.IntValue(int64(unit.get(v.Time)))
		}))
	}
	return members
}
