package temporal_test

import (
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"testing"
)

var (
	operations = flag.Int("operations", 8000, "how many random operations TestExtremeValues runs")
	objects    = flag.Int("objects", 500_000, "how many objects TestMemoryStaysFlat creates")
)

// Whatever the operands, an operation gives an ordinary error or a value whose string reads back as itself.
func TestExtremeValues(t *testing.T) {
	r := newRuntime()
	run(t, r, readFile(t, "testdata/operations.js")+`
		const next = operations(20240229, true);
		let succeeded = 0;
		function fault(source) {
			let result;
			try {
				result = eval(source);
			} catch (e) {
				return (e instanceof RangeError || e instanceof TypeError) && !e.message.includes("internal") ? "" : String(e);
			}
			succeeded++;
			if (typeof result === "number") return Number.isFinite(result) ? "" : "not finite";
			if (typeof result !== "object") return "";
			// Not every zoned string reads back: its offset is rounded, and its wall clock may be out of range.
			const value = result instanceof Temporal.ZonedDateTime ? result.toInstant() : result;
			const text = value.toString();
			try {
				const again = value.constructor.from(text).toString();
				return again === text ? "" : text + " reads back as " + again;
			} catch (e) {
				return text + " does not read back: " + e;
			}
		}`)
	expect(t, r, fmt.Sprintf(`
		const faults = [];
		for (let i = 0; i < %d && faults.length < 10; i++) {
			const source = next(), found = fault(source);
			if (found) faults.push(source + "\n\t" + found);
		}
		faults.join("\n")`, *operations), "")
	if succeeded := int(run(t, r, "succeeded").ToInteger()); succeeded < *operations/4 {
		t.Errorf("only %d operations succeeded, so little was checked", succeeded)
	}
}

// Resident memory counts the native heap as well as Go's.
func TestMemoryStaysFlat(t *testing.T) {
	resident := func() (bytes int) {
		debug.FreeOSMemory()
		statm, err := os.ReadFile("/proc/self/statm")
		if err != nil {
			t.Skip("resident memory is not available:", err)
		}
		var size, pages int
		if _, err := fmt.Sscan(string(statm), &size, &pages); err != nil {
			t.Fatal(err)
		}
		return pages * os.Getpagesize()
	}
	r := newRuntime()
	run(t, r, `function churn(objects) {
		for (let i = 0; i < objects; i += 5) {
			const zoned = Temporal.Instant.fromEpochMilliseconds(i * 1e5).toZonedDateTimeISO("Europe/Paris");
			const date = Temporal.ZonedDateTime.from(zoned.toString()).toPlainDate();
			date.until("2000-01-01").toString();
		}
	}
	churn(100000)`)
	before := resident()
	run(t, r, fmt.Sprintf("churn(%d)", *objects))
	after := resident()
	t.Logf("resident: %d KiB before %d objects, %d KiB after", before>>10, *objects, after>>10)
	// The smallest leak, one 32-byte block an object, would be 15 MiB at the default count.
	if after-before > 4<<20 {
		t.Errorf("resident memory grew by %d KiB", (after-before)>>10)
	}
}
