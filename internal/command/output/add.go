package output

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/command/disk"
)

// Add writes the hosted files that dir lacks, and returns them. It never replaces or removes
// one, since an installed channel may need it. If there are obstacles it writes nothing.
func Add(dir string, files []*bundle.HostedFile) (added []*bundle.HostedFile, obstacles diag.List, err error) {
	var missing []bundle.File
	for _, file := range files {
		name := path.Join(dir, file.Name)
		old, err := os.ReadFile(disk.OSPath(name))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			added = append(added, file)
			missing = append(missing, bundle.File{Path: name, Data: file.Data})
		case err != nil:
			return nil, nil, err
		case !bytes.Equal(old, file.Data):
			d := diag.New(diag.FileInTheWay, diag.File(name), "", "this file's content is not what its name says, so a device would refuse it")
			d.Fix = "Delete it and run the command again. If it has been uploaded, upload it again."
			obstacles = append(obstacles, d)
		}
	}
	if obstacles != nil {
		return nil, obstacles, nil
	}
	return added, nil, WriteFiles(missing, nil)
}
