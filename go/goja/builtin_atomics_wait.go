package goja

import (
	"container/list"
	"math"
	"time"
)

const (
	waitOK       = asciiString("ok")
	waitNotEqual = asciiString("not-equal")
	waitTimedOut = asciiString("timed-out")
)

// waiterList holds the waiters at one place in a shared block, longest waiting first.
type waiterList = list.List

// waiter is a https://tc39.es/ecma262/#sec-waiter-record. The block's lock guards entry.
type waiter struct {
	block     *sharedBlock
	byteIndex int
	entry     *list.Element
	// wake is called once, on the goroutine of the agent that notifies.
	wake func(notifier *agentState)
}

// enlist must be called with the block's lock held.
func (w *waiter) enlist() {
	waiters := w.block.waiters[w.byteIndex]
	if waiters == nil {
		if w.block.waiters == nil {
			w.block.waiters = map[int]*waiterList{}
		}
		waiters = list.New()
		w.block.waiters[w.byteIndex] = waiters
	}
	w.entry = waiters.PushBack(w)
}

// remove must be called with the block's lock held.
func (w *waiter) remove() {
	waiters := w.block.waiters[w.byteIndex]
	waiters.Remove(w.entry)
	w.entry = nil
	if waiters.Len() == 0 {
		delete(w.block.waiters, w.byteIndex)
	}
}

// withdraw stops waiting. It returns false if the waiter has been notified already.
func (w *waiter) withdraw() bool {
	w.block.mu.Lock()
	defer w.block.mu.Unlock()
	if w.entry == nil {
		return false
	}
	w.remove()
	return true
}

// takeWaiters implements https://tc39.es/ecma262/#sec-removewaiters.
func (s *sharedBlock) takeWaiters(byteIndex int, count int64) (taken []*waiter) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for ; count > 0 && s.waiters[byteIndex] != nil; count-- {
		w := s.waiters[byteIndex].Front().Value.(*waiter)
		w.remove()
		taken = append(taken, w)
	}
	return taken
}

func (r *Runtime) validateWaitable(v Value) (*typedArrayObject, int) {
	a, length := r.validateTypedArray(v, accessRead)
	if a.kind != elementInt32 && a.kind != elementBigInt64 {
		panic(r.NewTypeError("Only an Int32Array or a BigInt64Array can be waited on"))
	}
	return a, length
}

// atomicsNotify implements https://tc39.es/ecma262/#sec-atomics.notify.
func (r *Runtime) atomicsNotify(call FunctionCall) Value {
	a, length := r.validateWaitable(call.Argument(0))
	index := r.atomicIndex(call.Argument(1), length)
	count := int64(math.MaxInt64)
	if v := call.Argument(2); v != _undefined {
		count = v.ToInteger()
	}
	if a.buffer.shared == nil {
		return intToValue(0)
	}
	waiters := a.buffer.shared.takeWaiters(a.byteOffset+int(index)<<a.log2Size, count)
	for _, w := range waiters {
		w.wake(r.agent())
	}
	return intToValue(int64(len(waiters)))
}

// waitRequest is the converted arguments of https://tc39.es/ecma262/#sec-dowait.
type waitRequest struct {
	array    *typedArrayObject
	index    int64
	expected uint64
	timeout  time.Duration
}

func (r *Runtime) newWaitRequest(call FunctionCall) waitRequest {
	a, length := r.validateWaitable(call.Argument(0))
	if a.buffer.shared == nil {
		panic(r.NewTypeError("Only a typed array over a SharedArrayBuffer can be waited on"))
	}
	request := waitRequest{a, r.atomicIndex(call.Argument(1), length), a.kind.coerce(call.Argument(2)), waitForever}
	// NaN fails the comparison, and so means for ever.
	if ns := call.Argument(3).ToNumber().ToFloat() * float64(time.Millisecond); ns < float64(waitForever) {
		request.timeout = time.Duration(math.Ceil(max(ns, 0)))
	}
	return request
}

// begin enlists w and calls started inside the critical section, unless the wait has an outcome at once.
func (q waitRequest) begin(r *Runtime, w *waiter, started func()) (outcome Value) {
	a := q.array
	w.block, w.byteIndex = a.buffer.shared, a.byteOffset+int(q.index)<<a.log2Size
	w.block.mu.Lock()
	defer w.block.mu.Unlock()
	switch {
	case a.kind.integer(a.modifyAtomically(r, q.index, nil)) != a.kind.integer(q.expected):
		return waitNotEqual
	case q.timeout == 0:
		return waitTimedOut
	}
	w.enlist()
	started()
	return nil
}

func (r *Runtime) atomicsWait(call FunctionCall) Value {
	request := r.newWaitRequest(call)
	if r.agent().cannotBlock {
		panic(r.NewTypeError("Atomics.wait cannot be called in this context"))
	}
	woken := make(chan struct{})
	w := &waiter{wake: func(*agentState) { close(woken) }}
	var deadline <-chan time.Time
	if outcome := request.begin(r, w, func() { deadline = time.After(request.timeout) }); outcome != nil {
		return outcome
	}
	defer w.withdraw() // An interrupt must not leave the waiter to swallow a notification.
	for poll := time.Tick(interruptPollInterval); ; {
		select {
		case <-woken:
			return waitOK
		case <-deadline:
			if w.withdraw() {
				return waitTimedOut
			}
			return waitOK
		case <-poll:
			r.vm.checkInterrupt()
		}
	}
}

func (r *Runtime) atomicsWaitAsync(call FunctionCall) Value {
	request, agent := r.newWaitRequest(call), r.agent()
	promise := r.newPromise(r.getPromisePrototype())
	var cancelTimeout, forget func()
	settle := func(outcome Value) {
		cancelTimeout()
		forget()
		agent.expected--
		promise.fulfill(outcome)
	}
	w := &waiter{}
	outcome := request.begin(r, w, func() {
		var remote remoteJob
		remote, forget = agent.expect(func() { settle(waitOK) })
		w.wake = remote.wake
		agent.expected++
		// The timeout is a job of the waiting agent, so it cannot take effect while that agent runs.
		cancelTimeout = agent.after(request.timeout, func() {
			if w.withdraw() {
				settle(waitTimedOut)
			}
		})
	})
	result := r.NewObject()
	createDataPropertyOrThrow(result, asciiString("async"), valueBool(outcome == nil))
	if outcome == nil {
		outcome = promise.val
	}
	createDataPropertyOrThrow(result, asciiString("value"), outcome)
	return result
}

// wake runs the job at once if it is the notifier's own.
func (j remoteJob) wake(notifier *agentState) {
	if j.inbox.Value() == notifier.inbox {
		(*j.job.Value())()
	} else {
		j.post()
	}
}
