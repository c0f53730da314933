package plover

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/internal/journal"
)

const (
	// maxValueDepth is how deeply the data of an effect may nest.
	maxValueDepth = 1000
	// maxValueSize is the most bytes of JSON in one value.
	maxValueSize = 64 << 20
)

// A value is written as JSON. What JSON lacks is an object with a single key that starts with $,
// so an ordinary key that starts with $ gets another.
type encoder struct {
	vm  *goja.Runtime
	out []byte
}

var marshal = journal.Marshal

// encodeValue throws if v is not data.
func encodeValue(vm *goja.Runtime, v goja.Value) json.RawMessage {
	e := encoder{vm: vm}
	e.value(v, 0)
	return e.out
}

func (e *encoder) needRoom(bytes int) {
	if len(e.out)+bytes > maxValueSize {
		panic(e.vm.NewRangeError("The data of an effect is over the limit of %d bytes", maxValueSize))
	}
}

func (e *encoder) write(data ...byte) {
	e.needRoom(len(data))
	e.out = append(e.out, data...)
}

func (e *encoder) tagged(tag string, content any) { e.write(marshal(map[string]any{tag: content})...) }

func (e *encoder) value(v goja.Value, depth int) {
	e.vm.CheckInterrupt()
	switch v := v.(type) {
	case *goja.Object:
		if depth == maxValueDepth {
			panic(e.vm.NewTypeError("The data of an effect is circular, or nested more than %d deep", maxValueDepth))
		}
		e.object(v, depth+1)
	case *goja.Symbol:
		panic(e.vm.NewTypeError("A symbol cannot pass to or from an effect"))
	case goja.String:
		e.needRoom(v.Length())
		if units := goja.UTF16(v); slices.Equal(units, utf16.Encode([]rune(v.String()))) {
			e.write(marshal(v.String())...)
		} else {
			e.tagged("$utf16", units)
		}
	default:
		e.primitive(v)
	}
}

func (e *encoder) primitive(v goja.Value) {
	switch {
	case v == nil, goja.IsUndefined(v):
		e.tagged("$undefined", true)
	case goja.IsBigInt(v):
		e.tagged("$bigint", v.String())
	case goja.IsNaN(v), goja.IsInfinity(v):
		e.tagged("$number", v.String())
	case goja.IsNumber(v) && v.ToFloat() == 0 && math.Signbit(v.ToFloat()):
		e.tagged("$number", "-0")
	default:
		e.write([]byte(v.String())...)
	}
}

func (e *encoder) object(o *goja.Object, depth int) {
	if milliseconds, ok := goja.TimeValue(o); ok {
		e.tagged("$date", goja.NumberValue(milliseconds).String())
		return
	}
	// A field of a Go struct is exported as a pointer.
	exported := func() any { return reflect.Indirect(reflect.ValueOf(o.Export())).Interface() }
	switch kind := o.ExportType(); {
	case kind == reflect.TypeFor[time.Time](), kind == reflect.TypeFor[*time.Time]():
		e.tagged("$date", strconv.FormatInt(exported().(time.Time).UnixMilli(), 10))
	case kind == reflect.TypeFor[[]byte](), kind == reflect.TypeFor[*[]byte]():
		data := exported().([]byte)
		e.needRoom(len(data))
		e.tagged("$bytes", base64.StdEncoding.EncodeToString(data))
	case o.ClassName() == "Error":
		e.tagged("$error", thrownError{goja.Get(o, "name").String(), goja.Get(o, "message").String()})
	case o.ClassName() == "Array":
		e.write('[')
		for i := range goja.LengthOfArrayLike(o) {
			if i > 0 {
				e.write(',')
			}
			e.value(o.GetIdx(i), depth)
		}
		e.write(']')
	case o.ClassName() == "Object" && (o.Prototype() == nil || o.Prototype() == e.vm.ObjectPrototype()):
		e.properties(o, depth)
	default:
		panic(e.vm.NewTypeError("Only primitives, arrays, plain objects, dates, errors and Uint8Arrays can pass to or from an effect"))
	}
}

func (e *encoder) properties(o *goja.Object, depth int) {
	keys := o.Keys()
	if o.IsGoValue() {
		// Methods are not data, and Go gives the keys of a map in a random order.
		keys = slices.DeleteFunc(keys, func(key string) bool {
			_, isMethod := goja.AssertFunction(o.Get(key))
			return isMethod
		})
		slices.Sort(keys)
	}
	e.write('{')
	for i, key := range keys {
		if i > 0 {
			e.write(',')
		}
		v := o.Get(key)
		if strings.ContainsRune(key, utf8.RuneError) && (v == nil || slices.Contains(keys[:i], key)) {
			panic(e.vm.NewTypeError("A key with a lone surrogate cannot pass to or from an effect"))
		}
		if key != "" && key[0] == '$' {
			key = "$" + key
		}
		e.write(append(marshal(key), ':')...)
		e.value(v, depth)
	}
	e.write('}')
}

type thrownError struct {
	Name    string `json:"name"`
	Message string `json:"message"`
}

// decoder reads tokens, because the order of an object's keys matters.
type decoder struct {
	vm *goja.Runtime
	*json.Decoder
}

func decodeValue(vm *goja.Runtime, data json.RawMessage) (goja.Value, error) {
	return decoder{vm, json.NewDecoder(bytes.NewReader(data))}.value()
}

func (d decoder) value() (v goja.Value, err error) {
	token, err := d.Token()
	switch {
	case err != nil:
		return nil, err
	case token == json.Delim('['):
		v, err = d.array()
	case token == json.Delim('{'):
		v, err = d.object()
	default:
		return d.vm.ToValue(token), nil
	}
	if err != nil {
		return nil, err
	}
	if token, err = d.Token(); token != json.Delim(']') && token != json.Delim('}') {
		return nil, errors.Join(errors.New("a key that starts with one $ must be alone"), err)
	}
	return v, nil
}

func (d decoder) array() (goja.Value, error) {
	var elements []goja.Value
	for d.More() {
		v, err := d.value()
		if err != nil {
			return nil, err
		}
		elements = append(elements, v)
	}
	return d.vm.NewArrayFromList(elements), nil
}

func (d decoder) object() (goja.Value, error) {
	o := d.vm.NewObject()
	for d.More() {
		token, err := d.Token()
		if err != nil {
			return nil, err
		}
		key, _ := token.(string)
		if key != "" && key[0] == '$' {
			if key = key[1:]; key == "" || key[0] != '$' {
				return d.tagged(key)
			}
		}
		v, err := d.value()
		if err != nil {
			return nil, err
		}
		goja.CreateDataProperty(o, key, v)
	}
	return o, nil
}

func (d decoder) tagged(tag string) (goja.Value, error) {
	switch tag {
	case "undefined":
		return goja.Undefined(), d.Decode(new(bool))
	case "utf16":
		var units []uint16
		err := d.Decode(&units)
		return goja.StringFromUTF16(units), err
	case "bytes":
		var data []byte
		err := d.Decode(&data)
		return d.vm.NewUint8Array(data), err
	case "error":
		var thrown thrownError
		err := d.Decode(&thrown)
		return d.vm.NewNamedError(thrown.Name, thrown.Message), err
	}
	var text string
	if err := d.Decode(&text); err != nil {
		return nil, fmt.Errorf("$%s: %w", tag, err)
	}
	number, err := strconv.ParseFloat(text, 64)
	switch {
	case tag == "number" && err == nil:
		return goja.NumberValue(number), nil
	case tag == "date" && err == nil:
		return d.vm.NewDate(number), nil
	case tag == "bigint":
		if integer, ok := new(big.Int).SetString(text, 10); ok {
			return goja.BigIntValue(integer), nil
		}
	}
	return nil, fmt.Errorf("$%s %q is not a value", tag, text)
}
