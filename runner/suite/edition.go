package suite

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// Edition is an edition of ECMAScript, by its year. Later editions compare greater.
type Edition int

// The editions that have no year in their name.
const (
	ES5 Edition = 2009
	// Next is whatever no published edition has: the draft, and proposals.
	Next Edition = 9999
)

// latest is the last edition in featuresByEdition.
const latest Edition = 2026

// featuresByEdition has the names from the suite's features.txt. Those of ECMA-402 stand under its edition of the same year.
var featuresByEdition = map[Edition]string{
	ES5: `caller host-gc-required`,
	2015: `ArrayBuffer Array.prototype.values arrow-function class computed-property-names const cross-realm DataView
		DataView.prototype.getFloat32 DataView.prototype.getFloat64 DataView.prototype.getInt16 DataView.prototype.getInt32
		DataView.prototype.getInt8 DataView.prototype.getUint16 DataView.prototype.getUint32 DataView.prototype.setUint8
		default-parameters destructuring-assignment destructuring-binding for-of Float32Array Float64Array generators
		Int8Array Int16Array Int32Array let Map new.target Object.is Promise Proxy proxy-missing-checks Reflect
		Reflect.construct Reflect.set Reflect.setPrototypeOf rest-parameters Set String.fromCodePoint
		String.prototype.endsWith String.prototype.includes super Symbol Symbol.hasInstance Symbol.isConcatSpreadable
		Symbol.iterator Symbol.match Symbol.replace Symbol.search Symbol.species Symbol.split Symbol.toPrimitive
		Symbol.toStringTag Symbol.unscopables tail-call-optimization template TypedArray Uint8Array Uint16Array
		Uint32Array Uint8ClampedArray WeakMap WeakSet __proto__`,
	2016: `Array.prototype.includes exponentiation u180e`,
	2017: `async-functions Atomics SharedArrayBuffer __getter__ __setter__ intl-normative-optional`,
	2018: `async-iteration Symbol.asyncIterator object-rest object-spread Promise.prototype.finally regexp-dotall
		regexp-lookbehind regexp-named-groups regexp-unicode-property-escapes IsHTMLDDA`,
	2019: `Array.prototype.flat Array.prototype.flatMap json-superset Object.fromEntries optional-catch-binding
		stable-array-sort stable-typedarray-sort string-trimming String.prototype.trimEnd String.prototype.trimStart
		Symbol.prototype.description well-formed-json-stringify`,
	2020: `BigInt coalesce-expression dynamic-import export-star-as-namespace-from-module for-in-order globalThis
		import.meta optional-chaining Promise.allSettled String.prototype.matchAll Symbol.matchAll
		Intl.Locale Intl.NumberFormat-unified Intl.RelativeTimeFormat`,
	2021: `AggregateError align-detached-buffer-semantics-with-web-reality FinalizationRegistry logical-assignment-operators
		numeric-separator-literal Promise.any String.prototype.replaceAll WeakRef Intl.DateTimeFormat-datetimestyle
		Intl.DateTimeFormat-dayPeriod Intl.DateTimeFormat-formatRange Intl.DateTimeFormat-fractionalSecondDigits
		Intl.DisplayNames Intl.ListFormat`,
	2022: `arbitrary-module-namespace-names Array.prototype.at class-fields-private class-fields-private-in
		class-fields-public class-methods-private class-static-block class-static-fields-private
		class-static-fields-public class-static-methods-private error-cause Object.hasOwn regexp-match-indices
		String.prototype.at top-level-await TypedArray.prototype.at Intl.DateTimeFormat-extend-timezonename
		Intl.DisplayNames-v2 Intl.Segmenter`,
	2023: `array-find-from-last change-array-by-copy hashbang symbols-as-weakmap-keys Intl-enumeration Intl.NumberFormat-v3`,
	2024: `array-grouping arraybuffer-transfer Atomics.waitAsync promise-with-resolvers regexp-v-flag resizable-arraybuffer
		String.prototype.isWellFormed String.prototype.toWellFormed`,
	2025: `Float16Array import-attributes iterator-helpers json-modules promise-try regexp-duplicate-named-groups
		RegExp.escape regexp-modifiers set-methods Intl.DurationFormat`,
	2026: `Array.fromAsync Error.isError iterator-sequencing json-parse-with-source Math.sumPrecise uint8array-base64
		upsert Intl.Locale-info`,
}

var editionOfFeature = sync.OnceValue(func() map[string]Edition {
	editions := map[string]Edition{}
	for edition, features := range featuresByEdition {
		for feature := range strings.FieldsSeq(features) {
			editions[feature] = edition
		}
	}
	return editions
})

// Edition returns the oldest edition that has everything the frontmatter asks for.
func (m *Metadata) Edition() Edition {
	edition := ES5
	if m.ES6ID != "" || m.HasFlag("module") || m.HasFlag("async") {
		edition = 2015
	}
	for _, feature := range m.Features {
		since, published := editionOfFeature()[feature]
		if !published {
			return Next
		}
		edition = max(edition, since)
	}
	return edition
}

// ParseEdition reads a year or an edition's number, with or without "ES", or "next".
func ParseEdition(text string) (Edition, error) {
	name := strings.TrimPrefix(strings.ToLower(text), "es")
	number, _ := strconv.Atoi(name)
	switch edition := Edition(number); {
	case name == "next":
		return Next, nil
	case name == "5" || name == "5.1":
		return ES5, nil
	case edition >= 6 && ES5+edition <= latest:
		return ES5 + edition, nil
	case edition >= 2015 && edition <= latest:
		return edition, nil
	}
	return 0, fmt.Errorf("%q is not an edition: use ES5, ES2015 to %s, or next", text, latest)
}

func (e Edition) String() string {
	switch e {
	case ES5:
		return "ES5"
	case Next:
		return "ESNext"
	}
	return "ES" + strconv.Itoa(int(e))
}
