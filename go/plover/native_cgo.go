//go:build cgo && linux && (amd64 || arm64)

package plover

import (
	"strings"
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

func loadTimeZone(name string) (*time.Location, error) {
	zone, err := temporal.LoadLocation(name)
	if err != nil && strings.ContainsAny(name, "0123456789") {
		if posix, err := goja.LoadTimeZone(name); err == nil {
			return posix, nil
		}
	}
	return zone, err
}

func enableNative(vm *goja.Runtime, options *Options) error {
	temporal.ShareZoneRules(vm)
	if options.Temporal {
		temporal.Enable(vm)
	}
	if options.Intl {
		return intl.Enable(vm, intl.WithLocale(options.Locale))
	}
	return nil
}
