// Package memo computes each result once, and keeps it for as long as
// successive builds go on asking for it.
package memo

import "sync"

// A Table is safe for concurrent use. Its zero value is empty.
type Table struct {
	mu            sync.Mutex
	current, last map[any]*entry
}

type entry struct {
	once  sync.Once
	value any
}

// Get returns the result for key, calling compute if there is none. The key
// must cover all that compute depends on, and have a type of its own. Results
// are shared, so nobody may change them.
func Get[K comparable, V any](t *Table, key K, compute func() V) V {
	t.mu.Lock()
	e := t.current[key]
	if e == nil {
		e = t.last[key]
		if e == nil {
			e = new(entry)
		}
		if t.current == nil {
			t.current = map[any]*entry{}
		}
		t.current[key] = e
	}
	t.mu.Unlock()
	e.once.Do(func() { e.value = compute() })
	return e.value.(V)
}

// Try is Get for work that can fail. It keeps an error too.
func Try[K comparable, V any](t *Table, key K, compute func() (V, error)) (V, error) {
	return Get(t, key, func() func() (V, error) { return sync.OnceValues(compute) })()
}

// Forget drops a result.
func (t *Table) Forget(key any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.current, key)
	delete(t.last, key)
}

// Sweep forgets what nobody has asked for since the previous Sweep.
func (t *Table) Sweep() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.current, t.last = nil, t.current
}
