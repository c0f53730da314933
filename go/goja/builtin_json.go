package goja

//goja:drop builtin_json.go -- it goes through encoding/json, which loses lone surrogates and source text, and has no limits

// rawJSONObject is an object with an [[IsRawJSON]] slot.
type rawJSONObject struct {
	baseObject
	text String
}

func (r *Runtime) getJSON() *Object {
	return r.intrinsic("JSON", func(r *Runtime, o *Object) {
		m := newMembers(o, r.global.ObjectPrototype)
		m.method("parse", 2, r.builtinJSON_parse)
		m.method("stringify", 3, r.jsonStringify)
		m.method("rawJSON", 1, r.jsonRawJSON)
		m.method("isRawJSON", 1, func(call FunctionCall) Value {
			_, ok := slotsOf[*rawJSONObject](call.Argument(0))
			return valueBool(ok)
		})
		m.toStringTag(classJSON)
	})
}

// builtinJSON_parse implements https://tc39.es/ecma262/#sec-json.parse.
func (r *Runtime) builtinJSON_parse(call FunctionCall) Value {
	text := r.ToString(call.Argument(0))
	reviver, ok := assertCallable(call.Argument(1))
	if !ok {
		return r.parseJSONText(text, nil)
	}
	var record jsonParseRecord
	root := r.NewObject()
	createDataPropertyOrThrow(root, stringEmpty, r.parseJSONText(text, &record))
	v := jsonReviver{r, text, reviver}
	return v.internalize(root, stringEmpty, &record)
}

type jsonReviver struct {
	runtime *Runtime
	text    String
	revive  func(FunctionCall) Value
}

// internalize implements https://tc39.es/ecma262/#sec-internalizejsonproperty. The record is nil for a value that was not parsed.
func (j *jsonReviver) internalize(holder *Object, key Value, record *jsonParseRecord) Value {
	r := j.runtime
	r.vm.checkInterrupt()
	v, context := GetKey(holder, key), r.NewObject()
	var children map[jsonKey]*jsonParseRecord
	unchanged := record != nil && record.value.SameAs(v)
	if unchanged {
		children = record.children
	}
	if o, ok := v.(*Object); ok {
		j.runtime.vm.descend()
		if isArray(o) {
			for i := range LengthOfArrayLike(o) {
				j.replace(o, intToValue(i), children[jsonKey{index: i}])
			}
		} else {
			for _, name := range o.self.stringKeys(false, nil) {
				j.replace(o, name, children[jsonKey{name: name.string()}])
			}
		}
		j.runtime.vm.ascend()
	} else if unchanged {
		CreateDataProperty(context, "source", j.text.Substring(record.start, record.end))
	}
	return nilSafe(j.revive(FunctionCall{This: holder, Arguments: []Value{key.toString(), v, context}}))
}

func (j *jsonReviver) replace(o *Object, key Value, record *jsonParseRecord) {
	if v := j.internalize(o, key, record); v == _undefined {
		o.delete(key, false)
	} else {
		createDataProperty(o, key, v)
	}
}

// jsonRawJSON implements https://tc39.es/ecma262/#sec-json.rawjson.
func (r *Runtime) jsonRawJSON(call FunctionCall) Value {
	text := r.ToString(call.Argument(0))
	if n := text.Length(); n == 0 || isJSONSpace(text.CharAt(0)) || isJSONSpace(text.CharAt(n-1)) || text.CharAt(0) == '[' || text.CharAt(0) == '{' {
		panic(r.newSyntaxError("Raw JSON must be one primitive value with no space around it"))
	}
	r.parseJSONText(text, nil)
	raw := &rawJSONObject{text: text}
	r.initOrdinary(raw, &raw.baseObject, nil)
	raw.class = classRawJSON
	raw._putProp("rawJSON", text, false, true, false)
	raw.preventExtensions(true)
	return raw.val
}
