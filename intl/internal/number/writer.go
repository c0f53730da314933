package number

import "github.com/plover-js/plover/intl/internal/parts"

// writer collects formatted text, and the bounds of its parts if they are wanted.
type writer struct {
	text      []byte
	keepParts bool
	source    string // of the parts being added
	spans     []span
}

type span struct {
	kind, source string
	end          int
}

// add extends the last part if it is of the same kind, and otherwise starts one.
func (w *writer) add(kind, text string) {
	if len(text) == 1 {
		w.text = append(w.text, text[0]) // most digits; cheaper than a copy
	} else {
		w.text = append(w.text, text...)
	}
	if w.keepParts && text != "" {
		w.endSpan(kind)
	}
}

func (w *writer) endSpan(kind string) {
	if last := len(w.spans) - 1; last >= 0 && w.spans[last].kind == kind && w.spans[last].source == w.source {
		w.spans = w.spans[:last]
	}
	w.spans = append(w.spans, span{kind, w.source, len(w.text)})
}

func (w *writer) addAll(list []parts.Part) {
	for i := range list {
		w.add(list[i].Type, list[i].Value)
	}
}

func (w *writer) parts() []parts.Part {
	text, start := string(w.text), 0
	list := make([]parts.Part, len(w.spans))
	for i, s := range w.spans {
		list[i] = parts.Part{Type: s.kind, Value: text[start:s.end], Source: s.source}
		start = s.end
	}
	return list
}
