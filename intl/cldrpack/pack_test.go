package cldrpack

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"
)

func TestRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		locales := map[string]Locale{}
		for _, names := range [][2]string{{"a", ""}, {"b", "a"}, {"c", "b"}, {"d", "a"}} {
			values := map[string]string{}
			for range random.IntN(20) {
				values[fmt.Sprint("key", random.IntN(20))] = []string{"", "x", "é\t語"}[random.IntN(3)]
			}
			locales[names[0]] = Locale{names[1], values}
		}
		file, err := Encode(locales)
		if err != nil {
			t.Fatal(err)
		}
		reader, err := NewReader(bytes.NewReader(file))
		if err != nil || len(reader.Locales) != len(locales) {
			t.Fatal(reader, err)
		}
		for _, entry := range reader.Locales {
			ids, values, err := reader.Read(entry)
			if err != nil {
				t.Fatal(err)
			}
			got := map[string]string{}
			maps.Copy(got, locales[entry.Parent].Values)
			for i, id := range ids {
				if inherited, ok := got[reader.Keys[id]]; ok && inherited == values[i] {
					t.Errorf("%s repeats its parent's %s", entry.Name, reader.Keys[id])
				}
				got[reader.Keys[id]] = values[i]
			}
			maps.DeleteFunc(got, func(_, value string) bool { return value == Absent })
			if want := locales[entry.Name].Values; !maps.Equal(got, want) {
				t.Errorf("%s: got %v, want %v", entry.Name, got, want)
			}
		}
	}
}

func TestBadInput(t *testing.T) {
	for name, locale := range map[string]Locale{
		"missing parent": {Parent: "b"},
		"NUL":            {Values: map[string]string{"key": "\x00"}},
		"Absent":         {Values: map[string]string{"key": Absent}},
	} {
		if _, err := Encode(map[string]Locale{"a": locale}); err == nil {
			t.Errorf("Encode accepts a %s", name)
		}
	}
	for _, file := range []string{"", "\x00\x00\x00\x00", "\x03\x00\x00\x00bad"} {
		if _, err := NewReader(bytes.NewReader([]byte(file))); err == nil {
			t.Errorf("NewReader accepts %q", file)
		}
	}
}
