package loop

import (
	"cmp"
	"math"
	"net"
	"os"
	"os/user"
	"runtime"
	"runtime/metrics"
	"slices"
	"strconv"
)

// Machine answers questions about the computer and the host's process. It tells the truth only to a
// script that has been granted the process's whole environment, which says as much. Any other is told
// of a neutral machine, so that packages which merely look keep working.
type Machine struct{ revealed, deterministic bool }

// Machine returns what the script may know of the machine.
func (c *Call) Machine() Machine {
	config := c.loop.config
	return Machine{config.Env == nil && slices.Contains(config.Allow.Env, Any), c.loop.mode.Deterministic}
}

// nobody is the user and the group of the neutral machine.
const nobody = 65534

// Identity is the numbers of the process.
type Identity struct {
	PID    int   `json:"pid"`
	PPID   int   `json:"ppid"`
	UID    int   `json:"uid"`
	EUID   int   `json:"euid"`
	GID    int   `json:"gid"`
	EGID   int   `json:"egid"`
	Groups []int `json:"groups"`
}

// Identity gives the true PID to all but a deterministic run, as programs name temporary files with it.
func (m Machine) Identity() Identity {
	if m.revealed {
		groups, _ := os.Getgroups() // Windows has none
		return Identity{os.Getpid(), os.Getppid(), os.Getuid(), os.Geteuid(), os.Getgid(), os.Getegid(), groups}
	}
	neutral := Identity{PID: 1, UID: nobody, EUID: nobody, GID: nobody, EGID: nobody}
	if !m.deterministic {
		neutral.PID = os.Getpid()
	}
	return neutral
}

// Account is the user that the process runs as.
type Account struct {
	UID      int    `json:"uid"`
	GID      int    `json:"gid"`
	Username string `json:"username"`
	Homedir  string `json:"homedir"`
	Shell    string `json:"shell"`
}

// Account returns the process's user.
func (m Machine) Account() Account {
	identity := m.Identity()
	account := Account{UID: identity.EUID, GID: identity.EGID, Username: "nobody", Homedir: "/"}
	if m.revealed {
		if current, err := user.Current(); err == nil {
			account.Username, account.Homedir = current.Username, cmp.Or(current.HomeDir, "/")
		}
		account.Shell = os.Getenv("SHELL")
	}
	return account
}

// LacksAccount reports whether the script may know that there is no user, or group, of a name.
func (m Machine) LacksAccount(name string, isGroup bool) bool {
	var err error
	if m.revealed && isGroup {
		_, err = user.LookupGroup(name)
	} else if m.revealed {
		_, err = user.Lookup(name)
	}
	return err != nil
}

// System names the computer and its operating system.
type System struct {
	Hostname    string `json:"hostname"`
	Type        string `json:"type"`
	Release     string `json:"release"`
	Version     string `json:"version"`
	Machine     string `json:"machine"`
	Parallelism int    `json:"parallelism"`
}

// System tells everyone the kinds of system and processor.
func (m Machine) System() System {
	s := uname()
	if !m.revealed {
		return System{Hostname: "localhost", Type: s.Type, Release: "0.0.0", Version: "unknown", Machine: s.Machine, Parallelism: 1}
	}
	s.Hostname, _ = os.Hostname()
	s.Parallelism = runtime.GOMAXPROCS(0)
	return s
}

// Load is how long the machine has run, in seconds, and how busy it has been.
type Load struct {
	Uptime   float64   `json:"uptime"`
	Averages []float64 `json:"averages"`
}

// Load is zero where the system does not say.
func (m Machine) Load() Load {
	load := Load{Averages: make([]float64, 3)}
	if m.revealed {
		readLoad(&load)
	}
	return load
}

// A Processor has a speed in MHz, and the milliseconds that it has spent in each mode.
type Processor struct {
	Model string `json:"model"`
	Speed int    `json:"speed"`
	Times struct {
		User int64 `json:"user"`
		Nice int64 `json:"nice"`
		Sys  int64 `json:"sys"`
		Idle int64 `json:"idle"`
		IRQ  int64 `json:"irq"`
	} `json:"times"`
}

// Processors lists the logical ones.
func (m Machine) Processors() []Processor {
	unknown := []Processor{{Model: "unknown"}}
	if !m.revealed {
		return unknown
	}
	if known := readProcessors(); len(known) > 0 {
		return known
	}
	return slices.Repeat(unknown, runtime.NumCPU())
}

// Memory is in bytes. The heap is Go's, which all runtimes of the process share.
type Memory struct {
	Mapped       uint64 `json:"mapped"`
	HeapTotal    uint64 `json:"heapTotal"`
	HeapUsed     uint64 `json:"heapUsed"`
	Limit        uint64 `json:"limit"`
	MachineTotal uint64 `json:"machineTotal"`
	MachineFree  uint64 `json:"machineFree"`
}

// Memory of the neutral machine is a gibibyte, all free.
func (m Machine) Memory() Memory {
	memory := Memory{MachineTotal: 1 << 30, MachineFree: 1 << 30}
	if !m.revealed {
		return memory
	}
	read := func(name string) uint64 {
		sample := []metrics.Sample{{Name: name}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	memory.Mapped = read("/memory/classes/total:bytes") - read("/memory/classes/heap/released:bytes")
	memory.HeapUsed = read("/memory/classes/heap/objects:bytes")
	memory.HeapTotal = memory.HeapUsed + read("/memory/classes/heap/unused:bytes") + read("/memory/classes/heap/free:bytes")
	if limit := read("/gc/gomemlimit:bytes"); limit != math.MaxInt64 {
		memory.Limit = limit
	}
	readMemory(&memory)
	return memory
}

// ResourceUsage is getrusage under Node's names, with times in microseconds.
type ResourceUsage struct {
	UserCPUTime                int64 `json:"userCPUTime"`
	SystemCPUTime              int64 `json:"systemCPUTime"`
	MaxRSS                     int64 `json:"maxRSS"`
	SharedMemorySize           int64 `json:"sharedMemorySize"`
	UnsharedDataSize           int64 `json:"unsharedDataSize"`
	UnsharedStackSize          int64 `json:"unsharedStackSize"`
	MinorPageFault             int64 `json:"minorPageFault"`
	MajorPageFault             int64 `json:"majorPageFault"`
	SwappedOut                 int64 `json:"swappedOut"`
	FSRead                     int64 `json:"fsRead"`
	FSWrite                    int64 `json:"fsWrite"`
	IPCSent                    int64 `json:"ipcSent"`
	IPCReceived                int64 `json:"ipcReceived"`
	SignalsCount               int64 `json:"signalsCount"`
	VoluntaryContextSwitches   int64 `json:"voluntaryContextSwitches"`
	InvoluntaryContextSwitches int64 `json:"involuntaryContextSwitches"`
}

// ResourceUsage is that of the whole process.
func (m Machine) ResourceUsage() ResourceUsage {
	if !m.revealed {
		return ResourceUsage{}
	}
	return readResourceUsage()
}

// Interfaces returns the addresses of each network interface that is up, as node:os describes them.
func (m Machine) Interfaces() map[string][]InterfaceAddress {
	found := map[string][]InterfaceAddress{}
	if !m.revealed {
		return found
	}
	all, _ := net.Interfaces() // a machine that will not say has none
	for _, device := range all {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && device.Flags&net.FlagUp != 0 {
				found[device.Name] = append(found[device.Name], describeAddress(device, network))
			}
		}
	}
	return found
}

// An InterfaceAddress is one address of a network interface.
type InterfaceAddress struct {
	Address  string `json:"address"`
	Netmask  string `json:"netmask"`
	Family   string `json:"family"`
	MAC      string `json:"mac"`
	Internal bool   `json:"internal"`
	CIDR     string `json:"cidr"`
	ScopeID  *int   `json:"scopeid"`
}

func describeAddress(device net.Interface, network *net.IPNet) InterfaceAddress {
	prefix, _ := network.Mask.Size()
	a := InterfaceAddress{
		Address:  network.IP.String(),
		Netmask:  net.IP(network.Mask).String(),
		Family:   "IPv4",
		MAC:      cmp.Or(device.HardwareAddr.String(), "00:00:00:00:00:00"),
		Internal: device.Flags&net.FlagLoopback != 0,
		CIDR:     network.IP.String() + "/" + strconv.Itoa(prefix),
	}
	if network.IP.To4() == nil {
		a.Family, a.ScopeID = "IPv6", new(0)
		if network.IP.IsLinkLocalUnicast() {
			a.ScopeID = &device.Index
		}
	}
	return a
}
