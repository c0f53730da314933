package temporal

import (
	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

func init() {
	plainYearMonth = valueType{kind: native.PlainYearMonth, fields: yearFields | monthFields, convert: toPlainYearMonth}
	plainYearMonth.define(2, constructPlainYearMonth, []goja.Member{plainYearMonth.compare()}, plainYearMonthPrototype())
}

// toPlainYearMonth implements https://tc39.es/proposal-temporal/#sec-temporal-totemporalyearmonth.
func toPlainYearMonth(r *goja.Runtime, item, options goja.Value) native.Value {
	return plainYearMonth.convertItem(r, item, options)
}
