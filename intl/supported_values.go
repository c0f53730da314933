package intl

import (
	"maps"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/collation"
	"github.com/plover-js/plover/intl/internal/datetime"
	"github.com/plover-js/plover/intl/internal/number"
)

func init() {
	namespace.Members = append(namespace.Members, goja.Method("supportedValuesOf", 1, supportedValuesOf))
}

// supportedValues gives each key's sorted list.
var supportedValues = map[string]func() []string{
	"calendar":        datetime.Calendars,
	"collation":       collation.All,
	"currency":        number.Currencies,
	"numberingSystem": number.Systems,
	"timeZone":        datetime.TimeZones,
	"unit":            number.Units,
}

// supportedValuesOf implements https://tc39.es/ecma402/#sec-intl.supportedvaluesof.
func supportedValuesOf(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
	key := toString(call.Argument(0))
	list, ok := supportedValues[key]
	if !ok {
		panic(vm.NewRangeError("Invalid key %.60q: expected one of %s", key, strings.Join(slices.Sorted(maps.Keys(supportedValues)), ", ")))
	}
	return stringArray(vm, list())
}
