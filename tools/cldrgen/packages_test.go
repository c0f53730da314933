package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFetchRefusesAlteredPackage(t *testing.T) {
	cache := t.TempDir()
	if err := os.WriteFile(filepath.Join(cache, "cldr-core-"+pins["cldr-core"].version+".tgz"), []byte("altered"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := fetch(cache, "cldr-core"); err == nil || !strings.Contains(err.Error(), "not the pinned") {
		t.Errorf("got %v, want an integrity error", err)
	}
}
