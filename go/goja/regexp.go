package goja

import (
	"slices"

	"github.com/dop251/goja/internal/regexp"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/unistring"
)

//goja:drop regexp.go builtin_regexp.go -- RegExp is written from the specification, over internal/regexp

// A regexpPattern is a valid pattern with its flags. It is immutable, and shared between goroutines.
type regexpPattern struct {
	*regexp.Regexp
	source      String
	flagLetters String
	names       []groupName
}

type groupName struct {
	name  unistring.String
	group int
}

// compileRegexp checks the pattern and flags of a literal.
func compileRegexp(pattern, flags string) (*regexpPattern, error) {
	return newRegexpPattern(stringValueFromRaw(wtf8.Decode(pattern)), flags)
}

func newRegexpPattern(source String, letters string) (*regexpPattern, error) {
	flags, err := regexp.ParseFlags(letters)
	if err != nil {
		return nil, err
	}
	// One code unit past the limit is enough to be refused.
	units := unitsOf(source).slice(0, min(source.Length(), regexp.MaxPatternLength+1))
	re, err := regexp.Compile(units.widened(nil), flags)
	if err != nil {
		return nil, err
	}
	p := &regexpPattern{Regexp: re, source: source, flagLetters: asciiString(flags.String())}
	for group, name := range re.GroupNames() {
		if name != "" {
			p.names = append(p.names, groupName{unistring.NewFromString(name), group})
		}
	}
	return p, nil
}

// regexpState is what a realm keeps for RegExp, from its first use.
type regexpState struct {
	matcher regexp.Matcher
	// Scripts often build the same pattern over and over.
	recent map[patternKey]*regexpPattern
	// The original function of each of regexpGuardedNames, once it has been made.
	originals [len(regexpGuardedNames)]*Object
	legacy    legacyMatch
}

type patternKey struct {
	source unistring.String
	flags  string
}

func (r *Runtime) regexpState() *regexpState {
	if r.regexps == nil {
		r.regexps = &regexpState{legacy: legacyMatch{input: stringEmpty, subject: stringEmpty}}
		r.regexps.matcher.Poll = func() { r.vm.checkInterrupt() }
	}
	return r.regexps
}

// patternOf is the conversions and checks of https://tc39.es/ecma262/#sec-regexpinitialize.
func (r *Runtime) patternOf(pattern, flags Value) *regexpPattern {
	const longestKept, mostKept = 1024, 64
	source := stringOrEmpty(pattern)
	key := patternKey{flags: stringOrEmpty(flags).String()}
	state := r.regexpState()
	keep := source.Length() <= longestKept
	if keep {
		key.source = source.string()
		if p := state.recent[key]; p != nil {
			return p
		}
	}
	p, err := newRegexpPattern(source, key.flags)
	if err != nil {
		panic(r.newSyntaxError(err.Error()))
	}
	if keep {
		if state.recent == nil || len(state.recent) >= mostKept {
			state.recent = map[patternKey]*regexpPattern{}
		}
		state.recent[key] = p
	}
	return p
}

type regexpObject struct {
	baseObject
	pattern   *regexpPattern
	lastIndex valueProperty

	legacyFeatures bool // [[LegacyFeaturesEnabled]]: it is not of a subclass
	redefined      bool // it might have one of regexpGuardedNames as an own property
}

// regexpAlloc implements https://tc39.es/ecma262/#sec-regexpalloc. The caller sets the pattern.
func (r *Runtime) regexpAlloc(proto *Object, legacyFeatures bool) *regexpObject {
	rx := &regexpObject{legacyFeatures: legacyFeatures, lastIndex: valueProperty{value: valueInt(0), writable: true}}
	r.initOrdinary(rx, &rx.baseObject, proto)
	rx.class = classRegExp
	rx._put("lastIndex", &rx.lastIndex)
	return rx
}

// newRegExpLiteral evaluates a literal.
func (r *Runtime) newRegExpLiteral(p *regexpPattern) *Object {
	rx := r.regexpAlloc(r.getRegExpPrototype(), true)
	rx.pattern = p
	return rx.val
}

func (rx *regexpObject) defineOwnPropertyStr(name unistring.String, descriptor PropertyDescriptor, throw bool) bool {
	rx.noteProperty(name)
	return rx.baseObject.defineOwnPropertyStr(name, descriptor, throw)
}

func (rx *regexpObject) setOwnStr(name unistring.String, value Value, throw bool) bool {
	if name == "lastIndex" && rx.lastIndex.writable {
		rx.lastIndex.value = value
		return true
	}
	rx.noteProperty(name)
	return rx.baseObject.setOwnStr(name, value, throw)
}

func (rx *regexpObject) noteProperty(name unistring.String) {
	rx.redefined = rx.redefined || slices.Contains(regexpGuardedNames[:], name)
}

func (rx *regexpObject) setLastIndex(index int) {
	rx.setOwnStr("lastIndex", valueInt(index), true)
}

// regexpGuardedNames are the properties that the methods of RegExp.prototype read from their
// receiver. The flags are in the order of regexp.Flags.
var regexpGuardedNames = [...]unistring.String{
	"exec", "flags", "hasIndices", "global", "ignoreCase", "multiline", "dotAll", "unicode", "unicodeSets", "sticky",
}

const guardedExec, guardedFlags, guardedFirstFlag = 0, 1, 2

// regexpPrototypeIsOriginal reports whether RegExp.prototype has the exec method and flag getters that it began with.
func (r *Runtime) regexpPrototypeIsOriginal() bool {
	proto, state := r.getRegExpPrototype().self, r.regexpState()
	for i, name := range regexpGuardedNames {
		p, ok := proto.getOwnPropStr(name).(*valueProperty)
		if !ok || state.originals[i] == nil {
			return false
		}
		if i == guardedExec && p.value != Value(state.originals[i]) || i != guardedExec && p.getterFunc != state.originals[i] {
			return false
		}
	}
	return true
}

// plainRegExp returns o's slots if reading its flags and calling its exec
// method would run no code of a script's, so that both can be left out.
func (r *Runtime) plainRegExp(o *Object) *regexpObject {
	rx, ok := o.self.(*regexpObject)
	if ok && !rx.redefined && rx.prototype == r.getRegExpPrototype() && r.regexpPrototypeIsOriginal() {
		return rx
	}
	return nil
}
