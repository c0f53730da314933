// Package intl adds ECMA-402 to a goja runtime: the Intl object and the locale-sensitive methods of
// the other built-ins. Locale data is compiled in, decoded on first use and shared by all runtimes.
package intl

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/langtag"
	"github.com/plover-js/plover/intl/internal/locale"
	"github.com/plover-js/plover/temporal"
)

// fallbackLocale is the default locale when the embedder names none, or one without data.
const fallbackLocale = "en-US"

// Each service's file adds its part to these in its init function.
var (
	namespace goja.Namespace
	extension = goja.Extension{Globals: []goja.Member{goja.Lazy("Intl", namespace.Object)}}
	// setups run for each runtime that Intl is enabled in, so they must be cheap.
	setups []func(*goja.Runtime)
)

func init() {
	namespace.Members = append(namespace.Members,
		goja.ToStringTag("Intl"),
		goja.Method("getCanonicalLocales", 1, func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
			return stringArray(vm, canonicalizeLocaleList(vm, call.Argument(0)))
		}),
	)
}

// registerService makes a class's constructor a property of Intl.
func registerService(class *goja.Class) {
	namespace.Members = append(namespace.Members, goja.Lazy(class.Name, class.Constructor))
}

// serviceConstructor returns the Construct function of a service whose state create makes from locales and options.
func serviceConstructor[T any](class *goja.Class, create func(vm *goja.Runtime, locales, opts goja.Value) T) func(*goja.Runtime, goja.FunctionCall, *goja.Object) *goja.Object {
	return func(vm *goja.Runtime, call goja.FunctionCall, newTarget *goja.Object) *goja.Object {
		prototype := class.PrototypeFor(vm, newTarget)
		return goja.NewSlotObject(vm, prototype, create(vm, call.Argument(0), call.Argument(1)))
	}
}

// An Option changes a default of [Enable].
type Option func(*settings)

type settings struct {
	locale   string
	timeZone *time.Location
}

// WithLocale sets the default locale, a BCP 47 tag such as "de-CH". Its extensions are ignored.
// If it has no data the nearest locale that has is used, and in the end "en-US".
func WithLocale(tag string) Option {
	return func(s *settings) { s.locale = tag }
}

// WithTimeZone sets the runtime's time zone, which Date and Temporal share with Intl.
func WithTimeZone(zone *time.Location) Option {
	return func(s *settings) { s.timeZone = zone }
}

// Enable adds Intl to a runtime. Call it before running scripts. Without options the default locale is
// "en-US" and the runtime keeps its time zone. It fails only for a locale that is not a well-formed tag.
func Enable(vm *goja.Runtime, options ...Option) error {
	chosen := settings{locale: fallbackLocale}
	for _, option := range options {
		option(&chosen)
	}
	if chosen.locale != fallbackLocale {
		if _, err := langtag.Parse(chosen.locale); err != nil {
			return fmt.Errorf("intl: invalid default locale %q: %w", chosen.locale, err)
		}
	}
	if chosen.timeZone != nil {
		vm.SetTimeZone(chosen.timeZone)
	}
	vm.Install(&extension)
	// The locale travels in an extension, so that realms which inherit the extensions get it too.
	vm.Install(&goja.Extension{Setup: func(vm *goja.Runtime) {
		*stateOf(vm) = realm{requestedLocale: chosen.locale}
		vm.ForwardLocaleArguments()
		temporal.ShareZoneRules(vm)
		for _, setup := range setups {
			setup(vm)
		}
	}})
	return nil
}

// EnvironmentLocale returns the locale that LC_ALL, LC_MESSAGES or LANG names, as a well-formed tag
// for [WithLocale]. It returns "en-US" if they name none.
func EnvironmentLocale() string {
	for _, variable := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		name := os.Getenv(variable)
		if name == "" {
			continue
		}
		name, _, _ = strings.Cut(name, "@")
		name, _, _ = strings.Cut(name, ".")
		if tag, err := langtag.Parse(strings.ReplaceAll(name, "_", "-")); err == nil && name != "POSIX" {
			return tag.String()
		}
		break
	}
	return fallbackLocale
}

// realm is Intl's state in one runtime.
type realm struct {
	requestedLocale string
	locale          string // see defaultLocale
	fallbackSymbol  *goja.Symbol
	cache           cache
}

func stateOf(vm *goja.Runtime) *realm { return goja.StateOf[realm](vm) }

// defaultLocale implements https://tc39.es/ecma402/#sec-defaultlocale.
func defaultLocale(vm *goja.Runtime) string {
	state := stateOf(vm)
	if state.locale == "" {
		state.locale = fallbackLocale
		if tag, err := langtag.Parse(state.requestedLocale); err == nil {
			if match, ok := locale.Match(locale.Canonicalize(tag).BaseName()); ok {
				state.locale = match
			}
		}
	}
	return state.locale
}
