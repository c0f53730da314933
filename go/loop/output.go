package loop

import (
	"io"
	"log/slog"
	"os"

	"golang.org/x/term"
)

// Output is no operation: a replay prints what its run printed, and nothing comes back.

func (l *Loop) stream(fd int) any {
	switch fd {
	case 0:
		return l.config.Stdin
	case 1:
		return l.config.Stdout
	case 2:
		return l.config.Stderr
	}
	return nil
}

// Write gives data to the host's Stdout (1) or Stderr (2). A failure stops the runtime.
func (l *Loop) Write(fd int, data []byte) {
	if w, ok := l.stream(fd).(io.Writer); ok && fd != 0 {
		if _, err := w.Write(data); err != nil {
			l.abort(err)
		}
	}
}

// Log gives a line of the console to the host's Logger or, by its level, to Stdout or Stderr.
func (l *Loop) Log(level slog.Level, line string) {
	switch {
	case l.config.Logger != nil:
		l.config.Logger.Log(l.context, level, line)
	case level >= slog.LevelWarn:
		l.Write(2, []byte(line+"\n"))
	default:
		l.Write(1, []byte(line+"\n"))
	}
}

// IsTerminal reports whether a standard stream is one. In a run that must be repeatable, none is.
func (l *Loop) IsTerminal(fd int) bool {
	file, ok := l.stream(fd).(*os.File)
	return ok && l.mode.Journal == nil && !l.mode.Deterministic && term.IsTerminal(int(file.Fd()))
}
