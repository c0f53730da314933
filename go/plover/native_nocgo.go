//go:build !(cgo && linux && (amd64 || arm64))

package plover

import (
	"errors"
	"fmt"
	"time"
	_ "time/tzdata" // for machines without a database

	"github.com/dop251/goja"
)

// HasNative reports whether this build has Intl and Temporal, which need cgo.
const HasNative = false

// EnvironmentLocale returns the user's locale, for Options.Locale. Without Intl there is only one.
func EnvironmentLocale() string { return "en-US" }

const offsetLayout = "-07:00"

func systemTimeZone(vm *goja.Runtime) string {
	if _, err := loadTimeZone(vm.TimeZoneID()); err == nil {
		return vm.TimeZoneID()
	}
	return time.Now().In(vm.TimeZone()).Format(offsetLayout)
}

func loadTimeZone(name string) (*time.Location, error) {
	zone, err := goja.LoadTimeZone(name)
	if err != nil || name == "" || name == "Local" {
		return nil, fmt.Errorf("time zone %q is not known", name)
	}
	return zone, nil
}

func enableNative(_ *goja.Runtime, options *Options) error {
	if options.Intl || options.Temporal {
		return errors.New("Intl and Temporal need cgo on linux/amd64 or linux/arm64, and this program was built without that") //nolint:staticcheck // their names
	}
	return nil
}
