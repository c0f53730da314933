package codec

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

var formats = []Format{Raw, Zlib, Gzip, Brotli, Zstd}

// sample has runs, noise and repeats, near and far.
func sample(random *rand.Rand, size int) []byte {
	var data []byte
	for len(data) < size {
		n := 1 + random.IntN(400)
		switch kind := random.IntN(4); {
		case kind == 0:
			data = append(data, bytes.Repeat([]byte{byte(n)}, n)...)
		case kind == 1 || len(data) == 0:
			for range n {
				data = append(data, byte(random.ExpFloat64()*12))
			}
		default:
			from := random.IntN(len(data))
			data = append(data, data[from:min(from+n, len(data))]...)
		}
	}
	return data[:size]
}

// feed gives the codec the input in pieces of at most the given size, and as little room for output.
func feed(c Codec, input []byte, piece int, flush Flush) (output []byte, left int, err error) {
	dst := make([]byte, piece)
	for {
		src, f := input[:min(piece, len(input))], NoFlush
		if input = input[len(src):]; len(input) == 0 {
			f = flush
		}
		for more := true; more; {
			p, err := c.Step(dst, src, f)
			output, src, more = append(output, dst[:p.Written]...), src[p.Read:], p.More
			if err != nil || p.Ended && len(src) > 0 {
				return output, len(src) + len(input), err
			}
		}
		if len(input) == 0 {
			return output, 0, nil
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encode(t testing.TB, format Format, options Options, data []byte) []byte {
	t.Helper()
	output, _, err := feed(must(NewEncoder(format, options)), data, 1<<16, Finish)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func decode(format Format, options Options, data []byte, piece int) ([]byte, int, error) {
	return feed(must(NewDecoder(format, options)), data, piece, Finish)
}

func TestRoundTripInAnyPiecesFindsTheExactEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, format := range formats {
		for _, size := range []int{0, 1, 300, 5000, 300_000} {
			data := sample(random, size)
			for _, level := range []int{0, 1, 5, 9} {
				packed := append(encode(t, format, Options{Level: &level, Checksum: level == 5}, data), "after"...)
				for _, piece := range []int{1, 7, 4096, 1 << 20} {
					if piece == 1 && size > 5000 {
						continue
					}
					got, left, err := decode(format, Options{}, packed, piece)
					if err != nil || left != len("after") || !bytes.Equal(got, data) {
						t.Fatalf("%s, %d bytes, level %d, pieces of %d: %d bytes, %d left, %v", format, size, level, piece, len(got), left, err)
					}
				}
			}
		}
	}
}

func TestTheStandardLibraryAgrees(t *testing.T) {
	data := sample(rand.New(rand.NewPCG(3, 4)), 100_000)
	for _, options := range []Options{{}, {WindowBits: 9}, {HuffmanOnly: true}} {
		for format, reader := range map[Format]io.Reader{
			Gzip: must(gzip.NewReader(bytes.NewReader(encode(t, Gzip, options, data)))),
			Zlib: must(zlib.NewReader(bytes.NewReader(encode(t, Zlib, options, data)))),
		} {
			if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, data) {
				t.Errorf("%s with %+v: %d bytes, %v", format, options, len(got), err)
			}
		}
	}

	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Name, w.Comment, w.Extra = "name", "comment", []byte{0, 1, 0}
	must(w.Write(data))
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	if got, _, err := decode(Auto, Options{}, packed.Bytes(), 3); err != nil || !bytes.Equal(got, data) {
		t.Errorf("a header with every field: %d bytes, %v", len(got), err)
	}
}

func TestDamagedDeflateIsJudgedAsTheStandardLibraryDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 3000 {
		packed := encode(t, Raw, Options{}, sample(random, random.IntN(2000)))
		packed[random.IntN(len(packed))] ^= 1 << random.IntN(8)
		want, wantErr := io.ReadAll(flate.NewReader(bytes.NewReader(packed)))
		got, _, err := decode(Raw, Options{}, packed, 1+random.IntN(300))
		if (err == nil) != (wantErr == nil) || err == nil && !bytes.Equal(got, want) {
			t.Fatalf("%x: got %d bytes and %v, want %d and %v", packed, len(got), err, len(want), wantErr)
		}
	}
}

func TestDamageToCheckedFormatsIsNeverSilent(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	data := sample(random, 3000)
	for _, format := range []Format{Zlib, Gzip, Zstd} {
		whole := encode(t, format, Options{Checksum: true}, data)
		for range 500 {
			packed := slices.Clone(whole)
			packed[random.IntN(len(packed))] ^= 1 << random.IntN(8)
			if got, left, err := decode(format, Options{WindowBits: 22}, packed, 512); err == nil && left == 0 && !bytes.Equal(got, data) {
				t.Fatalf("%s: %x decodes to something else", format, packed)
			}
		}
	}
}

func TestEveryPrefixIsTruncated(t *testing.T) {
	data := sample(rand.New(rand.NewPCG(9, 10)), 1000)
	for _, format := range formats {
		packed := encode(t, format, Options{}, data)
		for n := range packed {
			if got, _, err := decode(format, Options{}, packed[:n], 64); !errors.Is(err, ErrTruncated) || !bytes.HasPrefix(data, got) {
				t.Fatalf("%s cut at %d of %d: %v", format, n, len(packed), err)
			}
		}
	}
}

func TestAFlushMakesAllInputDecodable(t *testing.T) {
	for _, format := range formats {
		encoder, decoder := must(NewEncoder(format, Options{})), must(NewDecoder(format, Options{}))
		for i, flush := range []Flush{SyncFlush, SyncFlush, FullFlush, SyncFlush, Finish} {
			line := strings.Repeat(fmt.Sprint("line ", i), i%4*50)
			packed, _, err := feed(encoder, []byte(line), 100, flush)
			if err != nil {
				t.Fatal(err)
			}
			if got, _, err := feed(decoder, packed, 100, NoFlush); err != nil || string(got) != line {
				t.Errorf("%s, line %d: got %q, %v", format, i, got, err)
			}
		}
	}
}

func TestTheLevelChangesInMidStream(t *testing.T) {
	text := bytes.Repeat([]byte("plover "), 100)
	encoder := must(NewEncoder(Gzip, Options{}))
	first, _, _ := feed(encoder, text, 100, NoFlush)
	if err := encoder.Tune(0, false); err != nil {
		t.Fatal(err)
	}
	second, _, _ := feed(encoder, text, 100, Finish)
	packed := append(first, second...)
	if got, _, err := decode(Gzip, Options{}, packed, 100); err != nil || !bytes.Equal(got, bytes.Repeat(text, 2)) || !bytes.Contains(packed, text) {
		t.Errorf("got %d bytes and %v from %q", len(got), err, packed)
	}
}

func TestMembers(t *testing.T) {
	for _, format := range []Format{Gzip, Zstd} {
		second := encode(t, format, Options{}, []byte("two"))
		packed := slices.Concat(encode(t, format, Options{}, []byte("one")), second, []byte{0, 0})
		for _, piece := range []int{1, 1000} {
			if got, left, err := decode(format, Options{Members: true}, packed, piece); string(got) != "onetwo" || left != 2 || err != nil {
				t.Errorf("%s: got %q, %d left, %v", format, got, left, err)
			}
			if got, left, err := decode(format, Options{}, packed, piece); string(got) != "one" || left != len(second)+2 || err != nil {
				t.Errorf("%s, one member: got %q, %d left, %v", format, got, left, err)
			}
		}
	}
}

func TestZstdSkipsWhatHasNoOutput(t *testing.T) {
	packed := "\x53\x2a\x4d\x18\x02\x00\x00\x00hi" + zstdMagic + "\x00\x00" + "\x00\x00\x00" + "\x10\x00\x00ok" + "\x01\x00\x00"
	if got, left, err := decode(Zstd, Options{Members: true}, []byte(packed), 1); string(got) != "ok" || left != 0 || err != nil {
		t.Errorf("got %q, %d left, %v", got, left, err)
	}
}

func TestDictionaries(t *testing.T) {
	data := sample(rand.New(rand.NewPCG(11, 12)), 4000)
	for _, format := range []Format{Raw, Zlib, Zstd} {
		options := Options{Dictionary: data}
		packed := encode(t, format, options, data)
		if got, _, err := decode(format, options, packed, 100); err != nil || !bytes.Equal(got, data) || len(packed) > 400 {
			t.Errorf("%s: %d bytes from %d, %v", format, len(got), len(packed), err)
		}
		if _, _, err := decode(format, Options{}, packed, 100); err == nil {
			t.Errorf("%s decodes without its dictionary", format)
		}
	}
}

// A replay compresses again, with compressors that have been used for other things.
func TestOutputDoesNotDependOnEarlierStreams(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	data := sample(random, 80_000)
	for level := range 10 {
		want := encode(t, Gzip, Options{Level: &level}, data)
		encode(t, Zlib, Options{Level: &level, Dictionary: data[:100]}, sample(random, 70_000))
		if !bytes.Equal(encode(t, Gzip, Options{Level: &level}, data), want) {
			t.Errorf("level %d differs the second time", level)
		}
	}
}

func TestAbandonedCodecsLeaveNoGoroutine(t *testing.T) {
	data := sample(rand.New(rand.NewPCG(15, 16)), 400_000)
	before := runtime.NumGoroutine()
	for _, format := range formats {
		packed, _, _ := feed(must(NewEncoder(format, Options{Level: new(1)})), data, 1<<16, SyncFlush)
		if _, _, err := feed(must(NewDecoder(format, Options{})), packed[:len(packed)/2], 1<<16, NoFlush); err != nil {
			t.Fatal(err)
		}
	}
	if after := runtime.NumGoroutine(); after > before {
		t.Errorf("%d goroutines became %d", before, after)
	}
}

func TestReader(t *testing.T) {
	data := sample(rand.New(rand.NewPCG(17, 18)), 50_000)
	for _, format := range formats {
		source := iotest.DataErrReader(bytes.NewReader(encode(t, format, Options{Level: new(4)}, data)))
		if err := iotest.TestReader(NewReader(must(NewDecoder(format, Options{})), source), data); err != nil {
			t.Errorf("%s: %.200v", format, err)
		}
	}
}
