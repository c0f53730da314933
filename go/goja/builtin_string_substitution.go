package goja

import "github.com/dop251/goja/unistring"

// A substitution builds the result of replacing matches in a string, which it is given from left to right.
type substitution struct {
	r        *Runtime
	input    String
	text     codeUnits
	replacer func(FunctionCall) Value
	template codeUnits // if there is no replacer
	plain    bool      // the template has no $

	result  stringJoiner
	changed bool
	next    int // the end of the last match
}

// A replacedMatch gives the parts of a match that a template can refer to.
type replacedMatch struct {
	position int
	matched  codeUnits

	// A match found by the engine has these. Strings are made only of the parts that are needed.
	bounds  []int32
	pattern *regexpPattern

	// A match that a script's exec method returned has these.
	captures []Value // from group 1
	groups   *Object
}

func (r *Runtime) newSubstitution(input String, replacement Value) substitution {
	sub := substitution{r: r, input: input, text: unitsOf(input), result: r.newStringJoiner()}
	toStringLen(sub.text.length())
	if o, ok := replacement.(*Object); ok {
		sub.replacer, _ = o.self.assertCallable()
	}
	if sub.replacer == nil {
		sub.template = unitsOf(replacement.toString())
		sub.plain = r.stringIndexOf(sub.template, codeUnits{ascii: "$"}, 0) < 0
	}
	return sub
}

// skip copies the input up to position, and leaves out the length code units that follow.
func (sub *substitution) skip(position, length int) {
	sub.r.vm.checkInterrupt()
	if !sub.changed {
		sub.changed = true
		sub.result.short.Grow(min(sub.text.length()-min(length, sub.text.length())+sub.template.length(), 1<<9))
	}
	sub.result.write(sub.text.slice(sub.next, position))
	sub.next = position + length
}

// replaceBounds replaces a match of pattern, which is nil for a match of a string.
func (sub *substitution) replaceBounds(bounds []int32, pattern *regexpPattern) {
	start, end := int(bounds[0]), int(bounds[1])
	sub.skip(start, end-start)
	switch {
	case sub.replacer != nil:
		args := appendCaptures(make([]Value, 0, len(bounds)/2+3), sub.text, bounds)
		groups := sub.r.groupsObject(pattern, args)
		sub.result.write(unitsOf(sub.callReplacer(args, start, groups)))
	case sub.plain:
		sub.result.write(sub.template)
	default:
		sub.expand(&sub.result, &replacedMatch{position: start, matched: sub.text.slice(start, end), bounds: bounds, pattern: pattern})
	}
}

// replaceResult replaces the match that an exec method returned. It is
// step 15 of https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.replace%.
func (sub *substitution) replaceResult(result *Object) {
	count := toLength(result.self.getStr("length", nil))
	matched := nilSafe(result.self.getIdx(0, nil)).toString()
	position := clampedPosition(Get(result, "index"), sub.text.length(), 0)
	args := []Value{matched}
	for i := int64(1); i < count; i++ {
		capture := nilSafe(result.self.getIdx(valueInt(i), nil))
		if capture != _undefined {
			capture = capture.toString()
		}
		args = sub.r.appendPiece(args, capture)
	}
	groups := Get(result, "groups")
	replacement := sub.r.newStringJoiner()
	if sub.replacer != nil {
		replacement.write(unitsOf(sub.callReplacer(args, position, groups)))
	} else {
		match := replacedMatch{position: position, matched: unitsOf(matched), captures: args[1:]}
		if groups != _undefined {
			match.groups = groups.ToObject(sub.r)
		}
		sub.expand(&replacement, &match)
	}
	if position >= sub.next {
		sub.skip(position, matched.Length())
		sub.result.write(unitsOf(replacement.String()))
	}
}

func (sub *substitution) callReplacer(captures []Value, position int, groups Value) String {
	args := append(captures, valueInt(position), sub.input)
	if groups != _undefined {
		args = append(args, groups)
	}
	return sub.replacer(FunctionCall{This: _undefined, Arguments: args}).toString()
}

func (sub *substitution) finish() String {
	if !sub.changed {
		return sub.input
	}
	sub.result.write(sub.text.slice(min(sub.next, sub.text.length()), sub.text.length()))
	return sub.result.String()
}

// expand implements https://tc39.es/ecma262/#sec-getsubstitution.
func (sub *substitution) expand(out *stringJoiner, match *replacedMatch) {
	template, copied := sub.template, 0
	for i := 0; i+1 < template.length(); i++ {
		sub.r.vm.checkInterrupt()
		if template.at(i) != '$' {
			continue
		}
		if value, length := sub.reference(template.slice(i, template.length()), match); length > 0 {
			out.write(template.slice(copied, i))
			out.write(value)
			copied = i + length
			i = copied - 1
		}
	}
	out.write(template.slice(copied, template.length()))
}

// reference returns the value and the length of the reference that rest starts with, or 0 if its $ is just text.
func (sub *substitution) reference(rest codeUnits, match *replacedMatch) (value codeUnits, length int) {
	text := sub.text
	switch c := rest.at(1); {
	case c == '$':
		return codeUnits{ascii: "$"}, 2
	case c == '&':
		return match.matched, 2
	case c == '`':
		return text.slice(0, match.position), 2
	case c == '\'':
		return text.slice(min(match.position+match.matched.length(), text.length()), text.length()), 2
	case c-'0' < 10:
		count := len(match.captures) + max(len(match.bounds)/2-1, 0)
		group, length := int(c-'0'), 2
		if rest.length() > 2 && rest.at(2)-'0' < 10 {
			if twoDigits := 10*group + int(rest.at(2)-'0'); twoDigits <= count {
				group, length = twoDigits, 3
			}
		}
		if 1 <= group && group <= count {
			return match.capture(text, group), length
		}
	case c == '<' && (match.groups != nil || match.pattern != nil && match.pattern.names != nil):
		if end := sub.r.stringIndexOf(rest, codeUnits{ascii: ">"}, 2); end >= 0 {
			return match.namedCapture(text, rest.substring(2, end).string()), end + 1
		}
	}
	return value, 0
}

func (m *replacedMatch) capture(text codeUnits, group int) codeUnits {
	switch {
	case m.bounds == nil:
		return unitsOrEmpty(m.captures[group-1])
	case m.bounds[2*group] < 0:
		return codeUnits{}
	}
	return text.slice(int(m.bounds[2*group]), int(m.bounds[2*group+1]))
}

func (m *replacedMatch) namedCapture(text codeUnits, name unistring.String) codeUnits {
	if m.groups != nil {
		return unitsOrEmpty(nilSafe(m.groups.self.getStr(name, nil)))
	}
	for _, named := range m.pattern.names {
		if named.name == name && m.bounds[2*named.group] >= 0 {
			return m.capture(text, named.group)
		}
	}
	return codeUnits{}
}

func unitsOrEmpty(v Value) codeUnits { return unitsOf(stringOrEmpty(v)) }

// stringOrEmpty converts v to a string, and undefined to the empty one.
func stringOrEmpty(v Value) String {
	if v == _undefined {
		return stringEmpty
	}
	return v.toString()
}
