package fs

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/fsnotify/fsnotify"

	"github.com/plover-js/plover/go/loop"
)

type watcher struct {
	*fsnotify.Watcher
	// root is the machine's path of what is watched.
	root      string
	recursive bool
}

type watchIn struct {
	Path      string `json:"path"`
	Recursive bool   `json:"recursive,omitempty"`
}

func watch(c *loop.Call, in watchIn) (loop.Handle, error) {
	root, err := c.Files().Watchable(in.Path)
	if err != nil {
		return 0, err
	}
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return 0, err
	}
	w := &watcher{system, root, in.Recursive}
	if err := w.Add(root); err != nil {
		return 0, errors.Join(err, w.Close())
	}
	w.addBelow(c, root, nil)
	return c.Keep(w)
}

// A change has Node's kind, "rename" or "change".
type change struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// addBelow watches the folders in a folder, and appends what it finds there, which may be older than the watch.
func (w *watcher) addBelow(c *loop.Call, folder string, found []change) []change {
	if !w.recursive {
		return found
	}
	entries, _ := c.Files().ReadDir(folder) // what is gone, or is a file, has nothing below it
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if found = append(found, change{"rename", w.nameOf(path)}); entry.Type() == fs.ModeDir && w.Add(path) == nil {
			found = w.addBelow(c, path, found)
		}
	}
	return found
}

func (w *watcher) nameOf(path string) string {
	if name, err := filepath.Rel(w.root, path); err == nil && name != "." {
		return name
	}
	return filepath.Base(path)
}

func changes(c *loop.Call, in handleIn) ([]change, error) {
	w, err := loop.Resource[*watcher](c, in.Handle)
	if err != nil {
		return nil, err
	}
	select {
	case <-c.Done():
		return nil, c.Err()
	case err := <-w.Errors:
		return nil, err
	case event, open := <-w.Events:
		if !open {
			return nil, fs.ErrClosed
		}
		if event.Has(fsnotify.Write | fsnotify.Chmod) {
			return []change{{"change", w.nameOf(event.Name)}}, nil
		}
		found := []change{{"rename", w.nameOf(event.Name)}}
		if info, err := c.Files().Stat(event.Name, false); w.recursive && err == nil && info.IsDir() && w.Add(event.Name) == nil {
			found = w.addBelow(c, event.Name, found)
		}
		return found, nil
	}
}
