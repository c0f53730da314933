package main

import (
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"
)

// crash starts the text of a panic that is not an exception.
const crash = "CRASH: "

// outcome shows what f returns or panics with.
func outcome(f func() any) (text string) {
	defer func() {
		switch x := recover().(type) {
		case nil:
		case *goja.Exception, *goja.InterruptedError, *goja.StackOverflowError:
			text = "panic: " + show(x)
		case *goja.Object:
			text = "panic: throws " + showThrown(x)
		default:
			// The engine's own errors are panics with strings, until something catches them.
			if kind := reflect.TypeOf(x); kind.Kind() == reflect.String && strings.HasSuffix(kind.PkgPath(), "goja") {
				text = "panic: throws " + strings.ToUpper(kind.Name()[:1]) + kind.Name()[1:]
			} else {
				text = crash + fmt.Sprint(x)
			}
		}
	}()
	return show(f())
}

// show gives a Go value's type and contents, with nothing that varies from run to run.
func show(v any) string { return showValue(reflect.ValueOf(v), 0) }

func showValue(v reflect.Value, depth int) string {
	const deepest = 12
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	switch {
	case !v.IsValid():
		return "nil"
	case depth > deepest:
		return "…"
	case v.Kind() == reflect.Pointer && v.IsNil():
		return "nil " + v.Type().String()
	case v.CanInterface():
		if text := showKnown(v.Interface(), depth); text != "" {
			return text
		}
	}
	var parts []string
	switch v.Kind() {
	case reflect.Pointer:
		return "&" + showValue(v.Elem(), depth+1)
	case reflect.Func, reflect.Chan:
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			parts = append(parts, showValue(v.Index(i), depth+1))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, showValue(key, depth+1)+": "+showValue(value, depth+1))
		}
		slices.Sort(parts)
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				parts = append(parts, showValue(value, depth+1))
			}
		}
	default:
		return fmt.Sprintf("%s(%#v)", v.Type(), v)
	}
	return strings.ReplaceAll(v.Type().String(), "interface {}", "any") + "{" + strings.Join(parts, ", ") + "}"
}

// showKnown returns "" for a value that has no form of its own.
func showKnown(v any, depth int) string {
	switch v := v.(type) {
	case *goja.Object:
		return fmt.Sprintf("%s object %s", v.ClassName(), showValue(reflect.ValueOf(v.Export()), depth+4))
	case goja.Value:
		return fmt.Sprintf("js %s", showValue(reflect.ValueOf(v.Export()), depth+1))
	case *goja.Promise:
		return fmt.Sprint("promise ", v.State(), " ", showValue(reflect.ValueOf(v.Result()), depth+4))
	case goja.ArrayBuffer:
		return fmt.Sprintf("buffer %x", v.Bytes())
	case *big.Int:
		return v.String() + "n"
	case time.Time:
		return v.Format(time.RFC3339Nano)
	case *goja.InterruptedError:
		return fmt.Sprint("interrupted by ", v.Value())
	case *goja.StackOverflowError:
		return "stack overflow"
	case *goja.Exception:
		return fmt.Sprint("throws ", showThrown(v.Value()), map[bool]string{true: " from the host"}[errors.Is(v, errHost)])
	case error:
		return fmt.Sprint("error", map[bool]string{true: " from the host"}[errors.Is(v, errHost)])
	}
	return ""
}

// showThrown leaves out an error's message, which the engines word differently.
func showThrown(v goja.Value) string {
	if o, ok := v.(*goja.Object); ok && o.ClassName() == "Error" {
		return o.Get("name").String()
	}
	return show(v)
}
