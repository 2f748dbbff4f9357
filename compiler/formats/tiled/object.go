package tiled

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
)

// object merges the template and tile into an object of m, or a tile's shape when m is nil.
func (r *resolver) object(instance *tmx.Object, m *mapLinker, owner func() string) (bundle.Object, scene.Origin) {
	where := func() string {
		return owner() + ", " + scene.DescribeObject(strconv.Itoa(instance.Own.ID), instance.Own.Name)
	}
	o, sets := instance, append(make([][]tmx.Property, 0, 4), instance.Properties)
	var tilesets []tmx.TilesetRef // a template's own, if the object's GID comes from that template
	var chain []*tmx.Template
	for ref := o.Template; ref.Path != ""; {
		template := r.template(ref, m != nil, where)
		if slices.Contains(chain, template) || len(chain) > scene.MaxNesting {
			r.problems.Add(diag.TemplateCycle, ref.At, "", "the template %q leads back to itself", ref.Path)
			break
		} else if template == nil {
			break
		}
		if o.GID == 0 && template.Object.GID != 0 {
			tilesets = append([]tmx.TilesetRef{}, template.Tilesets...)
		}
		o = inherit(*o, &template.Object)
		sets = slices.Insert(sets, 0, template.Object.Properties)
		chain = append(chain, template)
		ref = template.Object.Template
	}

	out := o.Own
	out.Shape = cmp.Or(out.Shape, bundle.ShapeRectangle)
	var tileset *tileset
	origin := scene.Origin{At: instance.At}
	uses := []string{"object"}
	if m != nil && o.GID&tmx.GIDMask != 0 {
		ranges := m.ranges
		if tilesets != nil {
			ranges = m.linkRanges(tilesets)
		}
		tileset, origin.Placed = m.place(ranges, o.GID, instance.At, where)
	}
	if tile := origin.Tile; tile != nil {
		out.Shape, out.Points, out.Text = bundle.ShapeTile, nil, nil
		out.Width, out.Height = cmp.Or(out.Width, float64(tile.Rect.Dx())), cmp.Or(out.Height, float64(tile.Rect.Dy()))
		if !r.verbatim {
			out.Type = cmp.Or(out.Type, tile.Class)
			uses = append(uses, "tile")
			for _, p := range slices.Concat(sets...) {
				name, _, _ := strings.Cut(p.Name, "[") // name[0] becomes the list name
				origin.OwnProperties = append(origin.OwnProperties, name)
			}
			if listed := tileset.from.Tile(tile.ID); listed != nil {
				sets = slices.Insert(sets, 0, listed.Properties)
			}
		}
	}
	out.Properties = r.resolve(where, slices.Insert(sets, 0, r.classes.defaults(out.Type, uses...))...)
	return out, origin
}

// inherit fills in what an instance does not set itself.
func inherit(o tmx.Object, template *tmx.Object) *tmx.Object {
	o.GID = cmp.Or(o.GID, template.GID)
	own, base := &o.Own, &template.Own
	own.Name = cmp.Or(own.Name, base.Name)
	own.Type = cmp.Or(own.Type, base.Type)
	own.Width, own.Height = cmp.Or(own.Width, base.Width), cmp.Or(own.Height, base.Height)
	if own.Shape == "" {
		own.Shape, own.Points, own.Text = base.Shape, base.Points, base.Text
	}
	if !o.Sets.Rotation {
		own.Rotation = base.Rotation
	}
	if !o.Sets.Opacity {
		own.Opacity = base.Opacity
	}
	if !o.Sets.Visible {
		own.Visible = base.Visible
	}
	return &o
}

// template returns nil for one that is missing or broken. That is an error only
// where it may have something to draw.
func (r *resolver) template(ref tmx.Ref, mayDraw bool, where func() string) *tmx.Template {
	key := [2]string{ref.At.Text.Path, ref.Path}
	template, known := r.templates[key]
	if known {
		return template
	}
	if match := ref.Follow(r.Files); match.Found {
		template = r.document(match.Path, "template", r.problems).Template
	} else if mayDraw {
		r.problems.Add(diag.MissingFile, ref.At, where(), "the template %q is not there", ref.Path)
	}
	if r.templates == nil {
		r.templates = map[[2]string]*tmx.Template{}
	}
	r.templates[key] = template
	return template
}
