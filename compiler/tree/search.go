package tree

// filesMatching lists the files that a glob matches, in a bundle or not, apart from tilebake's own output.
func (w *walker) filesMatching(glob string) (names []string) {
	w.search(glob, func(name string) bool {
		info, err := w.files.Stat(name)
		if err == nil && info.Mode().IsRegular() && !w.inOutput(name) && !w.records.Wrote(name) {
			names = append(names, name)
		}
		return false
	})
	return names
}
