// Command soak runs many tenants in one process, with hogs among them, and fails unless only the
// hogs are stopped, every other answer is right, and the process does not grow.
package main

import (
	"flag"
	"fmt"
	"os"
	"time"
)

func main() {
	var s settings
	flag.IntVar(&s.tenants, "tenants", 1000, "how many run at once; one in fifty is a hog")
	flag.DurationVar(&s.duration, "duration", 10*time.Minute, "how long to go on")
	flag.DurationVar(&s.pause, "pause", time.Second, "the mean time between one tenant's requests")
	flag.DurationVar(&s.cpuTime, "cpu-time", 250*time.Millisecond, "the limit of each tenant")
	flag.Parse()
	if flag.NArg() > 0 || s.tenants < 2*len(hogs) || s.duration <= 0 || s.pause <= 0 || s.cpuTime <= 0 {
		fmt.Fprintf(os.Stderr, "soak: give only options, with at least %d tenants and positive times\n", 2*len(hogs))
		os.Exit(2)
	}
	if err := soak(s, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "soak:", err)
		os.Exit(1)
	}
}
