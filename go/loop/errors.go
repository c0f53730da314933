package loop

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"syscall"
)

// ErrNotGranted is found by errors.Is in the refusal of something that the host has not granted.
var ErrNotGranted = errors.New("not granted")

// An Error is how an operation fails. It is plain data, so a replay has the same.
type Error struct {
	// Code is the name of a system error, such as "ENOENT", or another of Node's codes.
	Code    string `json:"code"`
	Message string `json:"message"`
	// Errno is the negated number of a system error, or zero.
	Errno int `json:"errno,omitempty"`

	cause error
}

func (e *Error) Error() string { return e.Message }

// Unwrap returns the Go error behind e. A replay has none.
func (e *Error) Unwrap() error { return e.cause }

// Is lets errors.Is find ErrNotGranted, in a replay too.
func (e *Error) Is(target error) bool { return target == ErrNotGranted && e.Code == codeNotGranted }

func (e *Error) orNil() error {
	if e == nil {
		return nil
	}
	return e
}

// CodeUnknown is the code of an error that is no system's.
const CodeUnknown = "UNKNOWN"

const codeNotGranted = "ERR_ACCESS_DENIED"

// refusal names what was asked for, and the flag and the option that would grant it.
func refusal(what, flag, field, value string) *Error {
	return &Error{Code: codeNotGranted, Message: fmt.Sprintf("%s is not allowed: grant it with --allow-%s=%s, or Allow.%s", what, flag, value, field)}
}

func limitError(format string, arguments ...any) *Error {
	return &Error{Code: "ENOBUFS", Errno: -int(syscall.ENOBUFS), Message: fmt.Sprintf(format, arguments...)}
}

// portableErrors are the system errors that stand for Go's own.
var portableErrors = []struct {
	err   error
	errno syscall.Errno
}{
	{fs.ErrNotExist, syscall.ENOENT},
	{fs.ErrExist, syscall.EEXIST},
	{fs.ErrPermission, syscall.EACCES},
	{fs.ErrInvalid, syscall.EINVAL},
	{fs.ErrClosed, syscall.EBADF},
	{net.ErrClosed, syscall.ECANCELED},
	{context.Canceled, syscall.ECANCELED},
	{context.DeadlineExceeded, syscall.ETIMEDOUT},
	{os.ErrDeadlineExceeded, syscall.ETIMEDOUT},
	{io.ErrUnexpectedEOF, syscall.ECONNRESET},
	{errors.ErrUnsupported, syscall.ENOTSUP},
}

// AsError gives a Go error the code that scripts would see.
func AsError(err error) *Error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	e := &Error{Code: CodeUnknown, Message: err.Error(), cause: err}
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		// The message would name the machine's name server.
		if e.Code, e.Errno, e.Message = "EAI_AGAIN", -3001, "cannot look up "+dns.Name; dns.IsNotFound {
			e.Code, e.Errno = "ENOTFOUND", -3008
		}
		return e
	}
	errno, _ := errors.AsType[syscall.Errno](err)
	for i := 0; errnoName(errno) == "" && i < len(portableErrors); i++ {
		if errors.Is(err, portableErrors[i].err) {
			errno = portableErrors[i].errno
		}
	}
	if name := errnoName(errno); name != "" {
		e.Code, e.Errno = name, -int(errno)
	}
	return e
}
