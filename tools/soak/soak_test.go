package main

import (
	"testing"
	"time"
)

func TestShortSoak(t *testing.T) {
	// The race detector makes honest work many times dearer.
	if err := soak(settings{tenants: 40, duration: 10 * time.Second, pause: 200 * time.Millisecond, cpuTime: 1500 * time.Millisecond}, t.Output()); err != nil {
		t.Error(err)
	}
}
