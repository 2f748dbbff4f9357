//go:build !windows

package message

// enableColor has nothing to do here: only Windows' consoles must be asked to obey colour codes.
func enableColor(uintptr) bool { return true }
