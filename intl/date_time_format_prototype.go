package intl

import (
	"strconv"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/datetime"
	"github.com/plover-js/plover/intl/internal/parts"
)

func dateTimeFormatMembers() []goja.Member {
	return []goja.Member{
		goja.Method("resolvedOptions", 0, func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
			return unwrapLegacy[dateTimeFormat](vm, &dateTimeFormatClass, call.This, "resolvedOptions").resolvedOptions(vm)
		}),
		goja.Getter("format", func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
			f := unwrapLegacy[dateTimeFormat](vm, &dateTimeFormatClass, call.This, "format")
			if f.boundFormat == nil {
				f.boundFormat = vm.NewFunction("", 1, func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
					return f.format(vm, formattableOrNow(vm, call.Argument(0)))
				})
			}
			return f.boundFormat
		}),
		goja.SlotMethod("formatToParts", 1, func(vm *goja.Runtime, f *dateTimeFormat, call goja.FunctionCall) goja.Value {
			formatter, epochMs := f.handle(vm, formattableOrNow(vm, call.Argument(0)))
			return partsArray(vm, formatter.Parts(epochMs))
		}),
		goja.SlotMethod("formatRange", 2, func(vm *goja.Runtime, f *dateTimeFormat, call goja.FunctionCall) goja.Value {
			return goja.StringValue(parts.Join(f.rangeParts(vm, call)))
		}),
		goja.SlotMethod("formatRangeToParts", 2, func(vm *goja.Runtime, f *dateTimeFormat, call goja.FunctionCall) goja.Value {
			return partsArray(vm, f.rangeParts(vm, call))
		}),
		goja.ToStringTag("Intl.DateTimeFormat"),
	}
}

// resolvedOptions implements https://tc39.es/ecma402/#sec-intl.datetimeformat.prototype.resolvedoptions.
func (f *dateTimeFormat) resolvedOptions(vm *goja.Runtime) goja.Value {
	r, formatter := newRecord(vm), f.formatter(vm, f.kind)
	r.set("locale", f.locale)
	r.set("calendar", f.options.Calendar)
	r.set("numberingSystem", f.options.NumberingSystem)
	r.set("timeZone", f.options.Zone.String())
	if formatter.ShowsHour() {
		r.set("hourCycle", f.options.HourCycle)
		r.set("hour12", f.options.HourCycle == "h11" || f.options.HourCycle == "h12")
	}
	if f.options.DateStyle == "" && f.options.TimeStyle == "" {
		for i, value := range formatter.Components() {
			if digits, err := strconv.Atoi(value); err == nil {
				r.set(datetime.Components[i].Name, digits)
			} else {
				r.set(datetime.Components[i].Name, value)
			}
		}
	}
	r.set("dateStyle", f.options.DateStyle)
	r.set("timeStyle", f.options.TimeStyle)
	return r.object
}
