package journal

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// longestArgument is the most JSON that an argument of an operation takes in a journal.
const longestArgument = 2 << 10

// Secrets says what stays out of a journal. The zero value keeps nothing out.
type Secrets struct {
	// header matches a name and its value in a list of headers.
	header        *regexp.Regexp
	hider, shower *strings.Replacer
}

// jsonString matches one string of JSON.
var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// NewSecrets hides the values of the named headers, and any string's share in the value of a variable.
// A variable that the journal hides is shown with the value that it has here.
func NewSecrets(headers []string, variables map[string]string) (s Secrets) {
	if len(headers) > 0 {
		names := make([]string, len(headers))
		for i, name := range headers {
			names[i] = regexp.QuoteMeta(name)
		}
		s.header = regexp.MustCompile(`(\["(?i:` + strings.Join(names, "|") + `)",)` + jsonString.String())
	}
	var hidden, shown []string
	// The longest first, in case one value holds another.
	for _, name := range slices.SortedFunc(maps.Keys(variables), func(a, b string) int {
		return cmp.Or(len(variables[b])-len(variables[a]), strings.Compare(a, b))
	}) {
		if value, mark := variables[name], "${secret:"+name+"}"; value != "" {
			hidden, shown = append(hidden, value, mark), append(shown, mark, value)
		}
	}
	if len(hidden) > 0 {
		s.hider, s.shower = strings.NewReplacer(hidden...), strings.NewReplacer(shown...)
	}
	return s
}

func replaceInStrings(data json.RawMessage, replacer *strings.Replacer) json.RawMessage {
	if replacer == nil || data == nil {
		return data
	}
	return jsonString.ReplaceAllFunc(data, func(quoted []byte) []byte {
		var text string
		if json.Unmarshal(quoted, &text) != nil {
			return quoted
		}
		if replaced := replacer.Replace(text); replaced != text {
			return Marshal(replaced)
		}
		return quoted
	})
}

func (s Secrets) hide(data json.RawMessage) json.RawMessage {
	if s.header != nil && data != nil {
		data = s.header.ReplaceAll(data, []byte(`$1"$${secret}"`))
	}
	return replaceInStrings(data, s.hider)
}

// hideCall also shortens a call that asks for that.
func (s Secrets) hideCall(call Call) Call {
	arguments := make([]json.RawMessage, len(call.Arguments))
	for i, argument := range call.Arguments {
		if arguments[i] = s.hide(argument); call.Abridge && len(arguments[i]) > longestArgument {
			beginning := bytes.ToValidUTF8(arguments[i][:longestArgument/8], nil)
			arguments[i] = Marshal(fmt.Sprintf("%s… sha256:%x", beginning, sha256.Sum256(arguments[i])))
		}
	}
	return Call{Function: call.Function, Arguments: arguments}
}

func (s Secrets) hideOutcome(o Outcome) Outcome { return Outcome{s.hide(o.Result), s.hide(o.Thrown)} }

func (s Secrets) reveal(o Outcome) Outcome {
	return Outcome{replaceInStrings(o.Result, s.shower), replaceInStrings(o.Thrown, s.shower)}
}

// Marshal is for Go values that always can be encoded.
func Marshal(v any) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
