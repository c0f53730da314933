package files

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Fields says whether a document may have fields that its struct lacks.
type Fields bool

// The values of Fields.
const (
	AnyFields   Fields = true
	KnownFields Fields = false
)

// DecodeYAML reads a document into a struct of strings, slices, maps and structs.
// Its errors name the line, the field and what belongs there, and no Go type.
func DecodeYAML(data []byte, into any, fields Fields) error {
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		return err
	}
	if len(document.Content) == 0 {
		return nil
	}
	if err := fields.check(document.Content[0], reflect.TypeOf(into), ""); err != nil {
		return err
	}
	err := document.Decode(into)
	if mistakes, ok := errors.AsType[*yaml.TypeError](err); ok {
		return errors.New(mistakes.Errors[0])
	}
	return err
}

// check compares a node with the type that it is to fill. name is the path of fields to it.
func (f Fields) check(node *yaml.Node, t reflect.Type, name string) error {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch {
	case node.ShortTag() == "!!null":
	case t.Kind() == reflect.String && node.Kind != yaml.ScalarNode:
		return mismatch(node, name, "text (in quotes, if it starts with { or [)")
	case t.Kind() == reflect.Slice && node.Kind != yaml.SequenceNode:
		return mismatch(node, name, "a list, such as [a, b]")
	case t.Kind() == reflect.Slice:
		for i, item := range node.Content {
			if err := f.check(item, t.Elem(), fmt.Sprintf("item %d of %s", i+1, name)); err != nil {
				return err
			}
		}
	case t.Kind() != reflect.String && node.Kind != yaml.MappingNode:
		return mismatch(node, name, `a mapping, such as "name: value"`)
	case t.Kind() != reflect.String:
		for pair := range slices.Chunk(node.Content, 2) {
			if err := f.checkEntry(pair[0], pair[1], t, name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f Fields) checkEntry(key, value *yaml.Node, t reflect.Type, parent string) error {
	if key.Kind != yaml.ScalarNode {
		return mismatch(key, "a field's name", "text")
	}
	if key.ShortTag() == "!!merge" {
		return nil
	}
	name := strings.TrimPrefix(parent+"."+key.Value, ".")
	if t.Kind() == reflect.Map {
		return f.check(value, t.Elem(), name)
	}
	var known []string
	for field := range t.Fields() {
		if tag := field.Tag.Get("yaml"); tag != "" {
			if tag == key.Value {
				return f.check(value, field.Type, name)
			}
			known = append(known, tag)
		}
	}
	if f == AnyFields {
		return nil
	}
	return fmt.Errorf("line %d: there is no field %q; the fields are %s", key.Line, name, strings.Join(known, ", "))
}

func mismatch(node *yaml.Node, name, want string) error {
	got := map[yaml.Kind]string{yaml.ScalarNode: fmt.Sprintf("%.40q", node.Value), yaml.SequenceNode: "a list", yaml.MappingNode: "a mapping"}
	if name == "" {
		name = "the document"
	}
	return fmt.Errorf("line %d: %s must be %s, not %s", node.Line, name, want, got[node.Kind])
}
