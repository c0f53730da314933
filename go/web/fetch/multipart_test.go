package fetch

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"mime/multipart"
	"testing"
)

func TestMultipartReadsWhatTheStandardLibraryWrites(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"\r", "\n", "\r\n", "-", "--", "bound", "x", "\r\n\r\n"}
	for range 500 {
		var body bytes.Buffer
		w := multipart.NewWriter(&body)
		contents := make([]string, 1+random.IntN(4))
		err := w.SetBoundary("boundary")
		for i := 0; i < len(contents) && err == nil; i++ {
			for range random.IntN(8) {
				contents[i] += pieces[random.IntN(len(pieces))]
			}
			err = w.WriteField(fmt.Sprint("a;b=", i), contents[i])
		}
		if err != nil || w.Close() != nil {
			t.Fatal(err)
		}

		data := body.Bytes()
		fields, err := parseMultipart(data, "boundary")
		if err != nil || len(fields) != len(contents) {
			t.Fatalf("%q: %d fields, %v", data, len(fields), err)
		}
		for i, f := range fields {
			if f.Name != fmt.Sprint("a;b=", i) || f.Filename != nil || string(data[f.Offset:][:f.Length]) != contents[i] {
				t.Fatalf("%q: field %d is %+v", data, i, f)
			}
		}
		cut := 1 + random.IntN(len(data)-len("-\r\n"))
		if _, err := parseMultipart(data[:cut], "boundary"); err == nil {
			t.Fatalf("%q passes for a whole form", data[:cut])
		}
	}
}

func TestMultipartFileNames(t *testing.T) {
	for parameters, want := range map[string]string{
		`filename="C:\a%22.txt"`:              `C:\a".txt`,
		`FILENAME=plain`:                      "plain",
		`filename=""`:                         "",
		`filename*=UTF-8''%C3%A9; filename=e`: "é",
	} {
		fields, err := parseMultipart([]byte("preamble\r\n--b \r\ncontent-disposition:Form-Data;name=f;"+parameters+"\r\n\r\n\r\n--b--"), "b")
		if err != nil || len(fields) != 1 || fields[0].Filename == nil || *fields[0].Filename != want {
			t.Errorf("%s: got %+v and %v", parameters, fields, err)
		}
	}
}
