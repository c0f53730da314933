package loop

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// procText returns a file of /proc, or nothing if that is hidden.
func procText(name string) string {
	data, _ := os.ReadFile("/proc/" + name)
	return string(data)
}

// procValues returns what follows the colon in each line of a text that has a key.
func procValues(text, key string) (values []string) {
	for line := range strings.Lines(text) {
		if name, value, ok := strings.Cut(line, ":"); ok && strings.TrimSpace(name) == key {
			values = append(values, strings.TrimSpace(value))
		}
	}
	return values
}

func readLoad(load *Load) {
	_, _ = fmt.Sscan(procText("uptime"), &load.Uptime)
	_, _ = fmt.Sscan(procText("loadavg"), &load.Averages[0], &load.Averages[1], &load.Averages[2])
}

func readMemory(memory *Memory) {
	text := procText("meminfo")
	for key, bytes := range map[string]*uint64{"MemTotal": &memory.MachineTotal, "MemAvailable": &memory.MachineFree} {
		for _, value := range procValues(text, key) {
			kibibytes, _ := strconv.ParseUint(strings.TrimSuffix(value, " kB"), 10, 64)
			*bytes = kibibytes << 10
		}
	}
}

func readProcessors() (processors []Processor) {
	const millisecondsPerTick = 10
	info := procText("cpuinfo")
	models, speeds := procValues(info, "model name"), procValues(info, "cpu MHz")
	for line := range strings.Lines(procText("stat")) {
		p := Processor{Model: "unknown"}
		var name string
		var ioWait int64
		t := &p.Times
		if _, err := fmt.Sscan(line, &name, &t.User, &t.Nice, &t.Sys, &t.Idle, &ioWait, &t.IRQ); err != nil || name == "cpu" || !strings.HasPrefix(name, "cpu") {
			continue
		}
		for _, ticks := range []*int64{&t.User, &t.Nice, &t.Sys, &t.Idle, &t.IRQ} {
			*ticks *= millisecondsPerTick
		}
		if i := len(processors); i < len(models) {
			p.Model = models[i]
		}
		if i := len(processors); i < len(speeds) {
			speed, _ := strconv.ParseFloat(speeds[i], 64)
			p.Speed = int(speed)
		}
		processors = append(processors, p)
	}
	return processors
}

// keepNewlines has a raw terminal still start a line at "\n", as it does under Node.
func keepNewlines(fd int) {
	if modes, err := unix.IoctlGetTermios(fd, unix.TCGETS); err == nil {
		modes.Oflag |= unix.OPOST
		_ = unix.IoctlSetTermios(fd, unix.TCSETS, modes) // without it, output is only ragged
	}
}
