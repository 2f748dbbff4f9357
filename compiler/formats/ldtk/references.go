package ldtk

import (
	"strings"

	"tilebake/compiler/diag"
)

// checkReferences warns of fields that name an entity that is not there. The project does
// this, since a level is not read again when only the level that it refers to changes.
func (p *project) checkReferences() {
	type place struct{ level, entity string }
	exists := map[place]bool{}
	for _, l := range p.levels {
		l.eachEntity(func(e *entity) { exists[place{l.IID, e.IID}] = true })
	}
	for _, l := range p.levels {
		check := func(fields []field, owner func() string) {
			for _, f := range fields {
				for _, members := range f.references() {
					to := place{textIn(members, "levelIid"), textIn(members, "entityIid")}
					// A level that cannot be read has its own error.
					if target := p.levelByIID[to.level]; !exists[to] && (target == nil || target.level != nil) {
						p.problems.Add(diag.MissingObject, l.position(f.Value.Offset), owner(), "field %q names entity %.40s, which is not in the project", f.Identifier, to.entity)
					}
				}
			}
		}
		if l.level != nil {
			check(l.Fields, l.String)
		}
		l.eachEntity(func(e *entity) { check(e.Fields, func() string { return l.String() + ", " + e.String() }) })
	}
}

func (l *projectLevel) eachEntity(visit func(*entity)) {
	if l.level == nil {
		return
	}
	for _, layer := range l.Layers {
		for i := range layer.Value.Entities {
			visit(&layer.Value.Entities[i].Value)
		}
	}
}

// references lists the entities that a field names: one, or an array of them.
func (f *field) references() (all []map[string]any) {
	if !strings.Contains(f.Type, "EntityRef") {
		return nil
	}
	items, isArray := f.Value.Value.([]any)
	if !isArray {
		items = []any{f.Value.Value}
	}
	for _, item := range items {
		if members, ok := item.(map[string]any); ok {
			all = append(all, members)
		}
	}
	return all
}
