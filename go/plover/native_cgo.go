//go:build cgo

package plover

import (
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl"
	"github.com/plover-js/plover/temporal"
)

// HasNative reports whether this build has Intl and Temporal, which need cgo.
const HasNative = true

// EnvironmentLocale returns the user's locale, for Options.Locale.
func EnvironmentLocale() string { return intl.EnvironmentLocale() }

func systemTimeZone(vm *goja.Runtime) string { return temporal.SystemTimeZone(vm).String() }

func loadTimeZone(name string) (*time.Location, error) { return temporal.LoadLocation(name) }

func enableNative(vm *goja.Runtime, options *Options) error {
	if options.Temporal {
		temporal.Enable(vm)
	}
	if options.Intl {
		return intl.Enable(vm, intl.WithLocale(options.Locale))
	}
	return nil
}
