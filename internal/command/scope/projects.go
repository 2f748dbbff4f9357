package scope

import (
	"path"
	"slices"

	"tilebake/brs"
	"tilebake/compiler/config"
	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/formats/readers"
	"tilebake/compiler/tree"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/disk"
)

// AddAll is Add, but a folder stands for each project that it holds too.
func (f *Finder) AddAll(name string) {
	s := search{Finder: f, budget: tree.MaxFiles}
	if own := f.projectOf(name); own != "" {
		s.enter(own)
	}
	inProject := len(s.met) > 0 && (s.met[0].IsProject || s.met[0].Problems.HasErrors())
	s.look(name)
	if inProject || s.projects == nil {
		f.Add(name)
	} else {
		s.addLooseMaps(name)
	}
	for _, project := range s.projects {
		f.add(project, project)
	}
}

// A search looks for the projects below a folder.
type search struct {
	*Finder
	budget   int          // of files and folders left to look at
	met      []*tree.Tree // the projects so far, which own or exclude some folders
	projects []string
}

func (s *search) enter(project string) { s.met = append(s.met, tree.Locate(s.files, project)) }

func (s *search) look(dir string) {
	for _, entry := range s.files.Peek(dir).Entries {
		name := path.Join(dir, entry.Name())
		s.budget--
		if s.budget < 0 || !entry.IsDir() || s.passesOver(name) {
			continue
		}
		if s.isMarked(name) {
			s.projects = append(s.projects, name)
			s.enter(name)
		}
		s.look(name)
	}
}

// passesOver is true of folders that are part of a project, or that some tool wrote.
func (s *search) passesOver(dir string) bool {
	has := func(name string) bool { return s.files.Has(path.Join(dir, name)) }
	return tree.ByName(dir).Role == tree.Ignored || (has(brs.Dir) || has(tree.OutputRecord)) && !has(config.FileName) ||
		slices.ContainsFunc(s.met, func(t *tree.Tree) bool {
			parts := []string{t.Deploy.RootDir, t.Deploy.StagingDir, path.Join(t.Root, tree.BuildDir), path.Join(t.Root, t.Config.Channel)}
			return slices.Contains(parts, dir) || disk.Within(t.Root, dir) && t.Excludes(dir) != "" || isInBundle(t, dir)
		})
}

func isInBundle(t *tree.Tree, name string) bool {
	return t.IsProject && slices.ContainsFunc(t.Bundles, func(b *tree.Bundle) bool { return disk.Within(b.Dir, name) })
}

// addLooseMaps adds the maps that lie among projects, and that none of them claims.
func (s *search) addLooseMaps(dir string) {
	for _, entry := range s.files.Peek(dir).Entries {
		switch name := path.Join(dir, entry.Name()); {
		case slices.Contains(s.projects, name) || s.passesOver(name):
		case !entry.IsDir():
			if readers.IsMap(s.files, name) {
				s.add(name, name)
			}
		case s.holdsPartOfAProject(name):
			s.addLooseMaps(name)
		case len(s.scan(name).Uses) > 0:
			s.add(name, name)
		}
	}
}

func (s *search) holdsPartOfAProject(dir string) bool {
	return slices.ContainsFunc(s.met, func(t *tree.Tree) bool {
		return disk.Within(dir, t.Root) || slices.ContainsFunc(t.Bundles, func(b *tree.Bundle) bool { return disk.Within(dir, b.Dir) })
	})
}

// isMarked reports whether a folder is a project's.
func (f *Finder) isMarked(dir string) bool {
	holdsGame := func(dir string) bool {
		manifest := path.Join(dir, "manifest") // other tools have files of that name too
		return f.files.Has(path.Join(dir, tree.BundlesDir)) ||
			f.files.Has(manifest) && (f.files.Has(path.Join(dir, "source")) || channel.IsManifest(f.files.Glance(manifest)))
	}
	return f.files.Has(path.Join(dir, config.FileName)) || holdsGame(dir) || holdsGame(f.rootDir(dir))
}

func (f *Finder) rootDir(dir string) string {
	if !f.files.Has(path.Join(dir, deployconfig.RokuDeploy)) && !f.files.Has(path.Join(dir, deployconfig.BSConfig)) {
		return dir
	}
	deploy, _ := deployconfig.Load(f.files, dir) // packaging reports what is wrong with it
	return deploy.RootDir
}

// projectOf gives the nearest project at or above a path, within its repository.
// A channel's folder is part of the project whose config names it as rootDir.
func (f *Finder) projectOf(name string) (project string) {
	for dir := name; dir != "."; dir = path.Dir(dir) {
		if project == "" && f.isMarked(dir) || project != "" && f.rootDir(dir) == project {
			project = dir
		}
		if project == dir && f.files.Has(path.Join(dir, config.FileName)) || f.files.Has(path.Join(dir, ".git")) {
			break
		}
	}
	return project
}
