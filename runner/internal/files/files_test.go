package files

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteIsAllOrNothingAndFollowsLinks(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(file, []byte("old"), 0o666), os.Symlink("file", link)); err != nil {
		t.Fatal(err)
	}
	long := strings.Repeat("new", 1e4)
	for _, c := range []struct {
		failure error
		want    string
	}{{errors.New("disk full"), "old"}, {nil, long}} {
		err := Write(link, func(w io.Writer) error {
			_, err := io.WriteString(w, long)
			return errors.Join(err, c.failure)
		})
		got, _ := os.ReadFile(file)
		entries, _ := os.ReadDir(dir)
		if !errors.Is(err, c.failure) || string(got) != c.want || len(entries) != 2 {
			t.Errorf("with failure %v: got %v, %d bytes and the files %v", c.failure, err, len(got), entries)
		}
	}
}
