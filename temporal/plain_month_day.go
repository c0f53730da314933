package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

func init() {
	plainMonthDay = valueType{kind: native.PlainMonthDay, fields: dateFields, convert: toPlainMonthDay}
	plainMonthDay.define(2, constructPlainMonthDay, nil, plainMonthDayPrototype())
}

// toPlainMonthDay implements https://tc39.es/proposal-temporal/#sec-temporal-totemporalmonthday.
func toPlainMonthDay(r *goja.Runtime, item, options goja.Value) native.Value {
	return plainMonthDay.convertItem(r, item, options)
}
