package goja

import (
	"slices"
	"strings"

	"github.com/dop251/goja/internal/optimize"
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
		r.regexps.matcher.Unoptimized = !optimize.RegExp.Enabled()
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
		// A literal may be a part of a long script, which the cache must not keep.
		key = patternKey{unistring.String(strings.Clone(string(key.source))), strings.Clone(key.flags)}
		source = stringValueFromRaw(key.source)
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
	pattern *regexpPattern

	legacyFeatures bool // [[LegacyFeaturesEnabled]]: it is not of a subclass
}

func (*regexpObject) isOrdinaryFor(propertyKey) bool { return true }

var regexpLayout = frozenLayout(namedKeys("lastIndex"), nonEnumerable|permanent)

// regexpAlloc implements https://tc39.es/ecma262/#sec-regexpalloc. The caller sets the pattern.
func (r *Runtime) regexpAlloc(proto *Object, legacyFeatures bool) *regexpObject {
	rx := &struct {
		handle Object
		regexpObject
		slot [1]unboxed
	}{}
	r.adopt(&rx.handle, &rx.regexpObject, &rx.baseObject, classRegExp, proto)
	rx.slot[0], rx.legacyFeatures = unboxedInt(0), legacyFeatures
	rx.useSlots(regexpLayout, rx.slot[:])
	return &rx.regexpObject
}

// newRegExpLiteral evaluates a literal.
func (r *Runtime) newRegExpLiteral(p *regexpPattern) *Object {
	rx := r.regexpAlloc(r.getRegExpPrototype(), true)
	rx.pattern = p
	return rx.val
}

// lastIndexSlot never changes, since the property is the first and cannot be deleted.
const lastIndexSlot = 0

func (rx *regexpObject) setLastIndex(index int) {
	if rx.isWritable(lastIndexSlot) {
		*rx.slotAt(lastIndexSlot) = unboxedInteger(int64(index))
	} else {
		rx.setOwnStr("lastIndex", valueInt(index), true)
	}
}

// regexpGuardedNames are the properties that the methods of RegExp.prototype read from their
// receiver. They fill its first slots, and the flags are in the order of regexp.Flags.
var regexpGuardedNames = [...]unistring.String{
	"exec", "flags", "hasIndices", "global", "ignoreCase", "multiline", "dotAll", "unicode", "unicodeSets", "sticky",
}

const guardedExec, guardedFirstFlag = 0, 2

// regexpPrototypeIsOriginal reports whether RegExp.prototype has the exec method and flag getters that it began with.
func (r *Runtime) regexpPrototypeIsOriginal() bool {
	proto, state := r.getRegExpPrototype().self.storage(), r.regexpState()
	if original := regexpPrototypeTemplate.layout; proto.shape.layout != original && proto.shape.base != original {
		return false
	}
	for i, original := range &state.originals {
		switch p := proto.slotAt(int32(i)).property(); {
		case p != nil && p.lazy != nil:
		case original == nil, i == guardedExec && proto.slotAt(guardedExec).object() != original, i != guardedExec && (p == nil || p.getterFunc != original):
			return false
		}
	}
	return true
}

// plainRegExp returns o's slots if reading its flags and calling its exec
// method would run no code of a script's, so that both can be left out.
func (r *Runtime) plainRegExp(o *Object) *regexpObject {
	rx, ok := o.self.(*regexpObject)
	if !ok || rx.shape.prototype != r.getRegExpPrototype() || !r.regexpPrototypeIsOriginal() || !optimize.RegExp.Enabled() {
		return nil
	}
	if rx.shape.layout != regexpLayout && slices.ContainsFunc(regexpGuardedNames[:], rx.hasOwnPropertyStr) {
		return nil
	}
	return rx
}
