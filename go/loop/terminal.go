package loop

import (
	"os"

	"golang.org/x/term"
)

// TerminalSize returns the columns and rows of a standard stream, or zeros if it is no terminal.
func (c *Call) TerminalSize(fd int) (columns, rows int) {
	if file, ok := c.loop.stream(fd).(*os.File); ok {
		if columns, rows, err := term.GetSize(int(file.Fd())); err == nil {
			return columns, rows
		}
	}
	return 0, 0
}

// rawMode puts a terminal back as it was.
type rawMode struct {
	fd     int
	before *term.State
}

func (m rawMode) Close() error { return term.Restore(m.fd, m.before) }

// EnterRawMode has the terminal that the host gave as input pass on each key, until the handle is released.
func (c *Call) EnterRawMode() (Handle, error) {
	file, ok := c.loop.stream(0).(*os.File)
	if !ok {
		return 0, &Error{Code: "ENOTTY", Message: "the input is not a terminal"}
	}
	fd := int(file.Fd())
	before, err := term.MakeRaw(fd)
	if err != nil {
		return 0, err
	}
	keepNewlines(fd)
	return c.Keep(rawMode{fd, before})
}
