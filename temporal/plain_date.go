package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

func init() {
	plainDate = valueType{kind: native.PlainDate, fields: dateFields, convert: toPlainDate}
	plainDate.define(3, constructPlainDate, []goja.Member{plainDate.compare()}, plainDatePrototype())
}

// toPlainDate implements https://tc39.es/proposal-temporal/#sec-temporal-totemporaldate.
func toPlainDate(r *goja.Runtime, item, options goja.Value) native.Value {
	return plainDate.convertItem(r, item, options, native.ZonedDateTime, native.PlainDateTime).PlainDate()
}

// completion describes toPlainDate for a type that lacks the given fields.
func (t *valueType) completion(missing fieldSet) goja.Member {
	return t.deriver("toPlainDate", 1, func(r *goja.Runtime, v native.Value, call goja.FunctionCall) native.Value {
		b := readBag(r, requireObject(r, call.Argument(0), "The argument of toPlainDate"), v.Calendar, missing)
		b.requireAny(r)
		return try(v.Complete(&b.Fields)).orThrow(r)
	})
}
