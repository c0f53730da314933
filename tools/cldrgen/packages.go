package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// pin is one release of an npm package, with the registry's integrity hash.
type pin struct{ version, integrity string }

var pins = map[string]pin{
	// CLDR 48 as XML, for what the JSON packages lack: other calendars, collations, numerals.
	"cldr": {"8.0.0", "sha512-wRq8XBgmVemoq5jJeSWw8Sq1TdsVx02ZZWvfOAio3OEPjkstGprBHTMC3DxI1tmdd7CjS826lIOsdfgJHMu2lg=="},

	"cldr-core":             {"48.2.0", "sha512-zfmLothncSwfv2jlevoSrgI2VGgH8SDGHXst6jUEotHA8nq9Igeg9jzdJDFtBso9pgJuG89DK16TzrmZDdo2Bg=="},
	"cldr-dates-full":       {"48.2.0", "sha512-zMrKvjMO414HDftLr6vKH1fNQHakFNe+F1h4S0eg+zmL4WRi9pI41fxB3UrTJDY42MEM87jCuAw/qlqCgYKcAQ=="},
	"cldr-numbers-full":     {"48.2.0", "sha512-0EQ+UkVDsyXOlxnWnL1RIENVZFqCnb04D1Yrku0obnOyttbuZz8tHmUd5c5AEvhGS/Gg2zI4fTaCm51LSGITog=="},
	"cldr-units-full":       {"48.2.0", "sha512-BjDC7V46eeXzgalnIumrJ1XQDk8wJaOxNLME4hmkBT9Q0hnzxn3XgtavigPUwnljk7FxlNQW9Wx+hbFrARPrQg=="},
	"cldr-misc-full":        {"48.2.0", "sha512-dSc2Tr53dQcUGwsTinamEeoP2YXOhQrIZ+SyeuUrv4MzJOSjT/Q0qkSmX11ZwfcTbYSkIqbrgALQLhAm1yf5fA=="},
	"cldr-localenames-full": {"48.2.0", "sha512-4o0paYDz0UXhfhChAVFkmVl2CP0YTSEqE6WrC0fNafaSC5u5DAXphxH3SZ1Ujczarikr8DToKZfiok6EqWLdNQ=="},
	"cldr-bcp47":            {"48.2.0", "sha512-ks3zN+Wbg1zMqvJNeDai1zA0JBGHbAnxv2Ko4rjVohvXscDGmTa7VNy1T+QRlQw3QVPzQcCm2EOiEtAfOU4d+g=="},
}

// fetch returns the files of a pinned package by path, downloading it into cache if need be.
func fetch(cache, name string) (map[string][]byte, error) {
	pin, ok := pins[name]
	if !ok {
		return nil, fmt.Errorf("package %s is not pinned", name)
	}
	path := filepath.Join(cache, name+"-"+pin.version+".tgz")
	if _, err := os.Stat(path); err != nil {
		if err := os.MkdirAll(cache, 0o755); err != nil {
			return nil, err
		}
		npm := exec.Command("npm", "pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", cache, name+"@"+pin.version)
		if output, err := npm.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("npm pack %s: %w\n%s", name, err, output)
		}
	}
	archive, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	sum := sha512.Sum512(archive)
	if got := "sha512-" + base64.StdEncoding.EncodeToString(sum[:]); got != pin.integrity {
		return nil, fmt.Errorf("%s has integrity %s, not the pinned %s", path, got, pin.integrity)
	}
	return unpack(archive)
}

func unpack(archive []byte) (map[string][]byte, error) {
	stream, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for entries := tar.NewReader(stream); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, err
		}
		content := make([]byte, header.Size)
		if _, err := io.ReadFull(entries, content); err != nil {
			return nil, err
		}
		files[strings.TrimPrefix(header.Name, "package/")] = content
	}
}
