package codec_test

import (
	"fmt"
	"log"

	"github.com/plover-js/plover/go/web/compression/codec"
)

// A decoder takes its input in any pieces, and says where the compressed data ends.
func Example() {
	decoder, err := codec.NewDecoder(codec.Raw, codec.Options{})
	if err != nil {
		log.Fatal(err)
	}
	output := make([]byte, 64)
	for _, input := range []string{"\x01\x06\x00\xf9\xffplo", "ver and more"} {
		progress, err := decoder.Step(output, []byte(input), codec.NoFlush)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s %v %q\n", output[:progress.Written], progress.Ended, input[progress.Read:])
	}
	// Output:
	// plo false ""
	// ver true " and more"
}
