package loop

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Any grants everything of a kind.
const Any = "*"

// Grants are what scripts may reach. Nothing else is allowed.
type Grants struct {
	// Read and Write are files and folders of the machine. No path or link leads out of them.
	Read, Write []string
	// Net are hosts to connect to or listen on, each with or without a port: "example.com",
	// "*.example.com:443", "127.0.0.1", "[::1]:8080".
	Net []string
	// Env are names of variables. One that ends in * stands for all that start so.
	Env []string
}

// AllowAll returns grants for everything that the process may do.
func AllowAll() Grants {
	return Grants{Read: []string{Any}, Write: []string{Any}, Net: []string{Any}, Env: []string{Any}}
}

// grants is Grants, parsed.
type grants struct {
	read, write pathGrants
	hosts       []hostGrant
}

func (l *Loop) grant() (err error) {
	allow := &l.config.Allow
	l.cwd = "/"
	if l.config.Dir != "" || l.config.MachineModules || len(allow.Read)+len(allow.Write) > 0 && l.mode.Files == nil {
		if l.cwd, err = filepath.Abs(l.config.Dir); err != nil {
			return err
		}
	}
	if l.grants.read, err = parsePaths(allow.Read); err != nil {
		return err
	}
	if l.grants.write, err = parsePaths(allow.Write); err != nil {
		return err
	}
	for _, text := range allow.Net {
		host, ok := parseHost(text)
		if !ok {
			return fmt.Errorf("cannot grant %q: expected HOST or HOST:PORT, with an IPv6 address in brackets", text)
		}
		l.grants.hosts = append(l.grants.hosts, host)
	}
	return nil
}

// anyPort is that of a grant without one.
const anyPort = -1

type hostGrant struct {
	host string
	port int
}

func parseHost(text string) (g hostGrant, ok bool) {
	host, port, err := net.SplitHostPort(text)
	if g.port = anyPort; err == nil {
		number, err := strconv.ParseUint(port, 10, 16)
		if g.port = int(number); err != nil {
			return g, false
		}
	} else if host, _, err = net.SplitHostPort(text + ":0"); err != nil {
		return g, false
	}
	g.host = canonicalHost(host)
	return g, g.host == Any || g.host != "" && !strings.ContainsAny(strings.TrimPrefix(g.host, "*."), "*/@?#\\ ")
}

// canonicalHost gives every spelling of a host the same text.
func canonicalHost(host string) string {
	host = strings.TrimSuffix(strings.TrimPrefix(host, "["), "]")
	if address, err := netip.ParseAddr(host); err == nil {
		return address.Unmap().String()
	}
	return strings.ToLower(strings.TrimSuffix(host, "."))
}

// allowsHost takes anyPort to ask about some port.
func (g *grants) allowsHost(host string, port int) bool {
	host = canonicalHost(host)
	for _, granted := range g.hosts {
		suffix, isPattern := strings.CutPrefix(granted.host, Any)
		if (granted.port == anyPort || port == anyPort || granted.port == port) &&
			(granted.host == host || isPattern && strings.HasSuffix(host, suffix)) {
			return true
		}
	}
	return false
}

// pathGrants are the places of one kind of access.
type pathGrants struct {
	all   bool
	paths []pathGrant
}

// A pathGrant is a place as the host named it, and as it was found then.
type pathGrant struct{ named, real string }

func parsePaths(paths []string) (g pathGrants, err error) {
	for _, path := range paths {
		if path == Any {
			return pathGrants{all: true}, nil
		}
		if path == "" {
			return g, fmt.Errorf("cannot grant an empty path: %w", os.ErrInvalid)
		}
		named, err := filepath.Abs(path)
		if err != nil {
			return g, err
		}
		real, err := resolve(named, true)
		if err != nil {
			return g, fmt.Errorf("cannot grant %s: %w", path, err)
		}
		g.paths = append(g.paths, pathGrant{named, real})
	}
	return g, nil
}

func isWithin(path, folder string) bool {
	rest, ok := strings.CutPrefix(path, folder)
	return ok && (rest == "" || os.IsPathSeparator(rest[0]) || os.IsPathSeparator(folder[len(folder)-1]))
}

// names reports whether a clean path is written as if it were granted.
func (g *pathGrants) names(path string) bool {
	for _, granted := range g.paths {
		if isWithin(path, granted.named) || isWithin(path, granted.real) {
			return true
		}
	}
	return g.all
}

// holder returns the granted place that holds a path without links.
func (g *pathGrants) holder(real string) (string, bool) {
	for _, granted := range g.paths {
		if isWithin(real, granted.real) {
			return granted.real, true
		}
	}
	return "", g.all
}

func (g *pathGrants) holds(real string) bool {
	_, ok := g.holder(real)
	return ok
}

// reaches reports whether a path, or something below it, is granted.
func (g *pathGrants) reaches(path string) bool {
	path = filepath.Clean(path)
	return g.names(path) || slices.ContainsFunc(g.paths, func(granted pathGrant) bool { return isWithin(granted.real, path) })
}
