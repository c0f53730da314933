package messaging

import (
	"context"
	"sync"

	"github.com/plover-js/plover/go/loop"
)

// maxBacklog is how many bytes of messages may wait for one channel. A message that does not fit is
// replaced by a messageerror event.
const maxBacklog = 16 << 20

// messageOverhead is added to each message's size, so that small ones are bounded too.
const messageOverhead = 64

// A Hub carries the messages of BroadcastChannels between runtimes. Its zero value is ready, and it
// may be used from any goroutine.
type Hub struct {
	mu       sync.Mutex
	channels map[string]map[*subscription]bool
}

type hubKey struct{}

// Join returns a context for plover.New. Runtimes that are made with such contexts hear each other's
// channels, and a channel that has a listener keeps its runtime's loop running until it is closed.
func (h *Hub) Join(ctx context.Context) context.Context { return context.WithValue(ctx, hubKey{}, h) }

// A subscription is one BroadcastChannel.
type subscription struct {
	hub  *Hub
	name string
	// runtime tells the channels of one runtime, which reach each other without the hub, from others.
	runtime context.Context
	arrived chan struct{}

	// The hub's mutex guards these. "" stands for messages that were lost.
	backlog []string
	size    int
}

func (s *subscription) Close() error {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	if delete(s.hub.channels[s.name], s); len(s.hub.channels[s.name]) == 0 {
		delete(s.hub.channels, s.name)
	}
	return nil
}

func (s *subscription) put(message string) {
	if s.size+len(message)+messageOverhead > maxBacklog {
		if len(s.backlog) > 0 && s.backlog[len(s.backlog)-1] == "" {
			return
		}
		message = ""
	}
	s.backlog = append(s.backlog, message)
	s.size += len(message) + messageOverhead
	select {
	case s.arrived <- struct{}{}:
	default:
	}
}

type subscribeIn struct {
	Name string `json:"name"`
}

// subscribeOp gives no handle to a runtime that has no hub.
var subscribeOp = loop.Query("broadcast.subscribe", func(c *loop.Call, in subscribeIn) (loop.Handle, error) {
	hub, joined := c.Value(hubKey{}).(*Hub)
	if !joined {
		return 0, nil
	}
	s := &subscription{hub: hub, name: in.Name, runtime: c.Lifetime(), arrived: make(chan struct{}, 1)}
	hub.mu.Lock()
	if hub.channels == nil {
		hub.channels = map[string]map[*subscription]bool{}
	}
	if hub.channels[in.Name] == nil {
		hub.channels[in.Name] = map[*subscription]bool{}
	}
	hub.channels[in.Name][s] = true
	hub.mu.Unlock()
	return c.Keep(s)
})

type publishIn struct {
	Channel loop.Handle `json:"channel"`
	Message string      `json:"message"`
}

var publishOp = loop.Action("broadcast.publish", func(c *loop.Call, in publishIn) (struct{}, error) {
	source, err := loop.Resource[*subscription](c, in.Channel)
	if err != nil {
		return struct{}{}, err
	}
	source.hub.mu.Lock()
	defer source.hub.mu.Unlock()
	for s := range source.hub.channels[source.name] {
		if s.runtime != source.runtime {
			s.put(in.Message)
		}
	}
	return struct{}{}, nil
})

type receiveIn struct {
	Channel loop.Handle `json:"channel"`
}

var receiveOp = loop.Query("broadcast.receive", func(c *loop.Call, in receiveIn) ([]string, error) {
	s, err := loop.Resource[*subscription](c, in.Channel)
	if err != nil {
		return nil, err
	}
	select {
	case <-s.arrived:
	case <-c.Done():
		return nil, context.Cause(c)
	}
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	messages := s.backlog
	s.backlog, s.size = nil, 0
	return messages, nil
})
