package output

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/base/parallel"
	"tilebake/internal/command/disk"
)

// Add writes the hosted files that dir lacks, and returns them. It never replaces or removes
// one, since an installed channel may need it. If there are obstacles it writes nothing.
func Add(dir string, files []*bundle.HostedFile) (added []*bundle.HostedFile, obstacles diag.List, err error) {
	var missing []bundle.File
	for i, err := range parallel.Map(files, func(file *bundle.HostedFile) error { return compare(path.Join(dir, file.Name), file.Data) }) {
		name := path.Join(dir, files[i].Name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			added = append(added, files[i])
			missing = append(missing, bundle.File{Path: name, Data: files[i].Data})
		case errors.Is(err, errDiffers):
			d := diag.New(diag.FileInTheWay, diag.File(name), "", "this file's content is not what its name says, so a device would refuse it")
			d.Fix = "Delete it and run the command again. If it has been uploaded, upload it again."
			obstacles = append(obstacles, d)
		case err != nil:
			return nil, nil, err
		}
	}
	if obstacles != nil {
		return nil, obstacles, nil
	}
	return added, nil, WriteFiles(missing, nil)
}

var errDiffers = errors.New("the content differs")

func compare(name string, data []byte) error {
	old, err := os.ReadFile(disk.OSPath(name))
	if err == nil && !bytes.Equal(old, data) {
		return errDiffers
	}
	return err
}
