package loop

import (
	"fmt"
	"os"
)

// Steps runs a function that can only block, such as a TLS handshake, a step at a time: it works only
// while an operation waits in Resume. It belongs in a resource, whose Close must call Stop.
//
// It is no iter.Pull because that ends the process if its callers differ in being locked to a thread.
type Steps struct {
	resume  chan bool
	paused  chan struct{}
	done    bool
	failure error
}

// NewSteps prepares a function. Its pause gives control back, and returns false once it must give up.
func NewSteps(run func(pause func() bool) error) *Steps {
	s := &Steps{resume: make(chan bool), paused: make(chan struct{})}
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				s.failure = fmt.Errorf("panic: %v", fault)
			}
			s.done = true
			close(s.paused)
		}()
		wanted := <-s.resume
		s.failure = run(func() bool {
			if wanted {
				s.paused <- struct{}{}
				wanted = <-s.resume
			}
			return wanted
		})
	}()
	return s
}

// Resume runs the function until it pauses or returns.
func (s *Steps) Resume() (done bool, err error) { return s.signal(true) }

// Stop has the function give up, and waits for that.
func (s *Steps) Stop() { _, _ = s.signal(false) }

func (s *Steps) signal(wanted bool) (bool, error) {
	if !s.done {
		s.resume <- wanted
		<-s.paused
	}
	return s.done, s.failure
}

// RootCertificates returns the machine's bundle of trusted roots in PEM, where it keeps one in a file.
// These are public, so they need no grant. A host that has chosen its own roots shows none.
func (c *Call) RootCertificates() []byte {
	if base := c.loop.config.TLS; base != nil && base.RootCAs != nil {
		return nil
	}
	for _, path := range []string{"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"} {
		if bundle, err := os.ReadFile(path); err == nil {
			return bundle
		}
	}
	return nil
}
