"""Prints what FreeType and HarfBuzz, through Pillow, make of some characters: FONT SIZE CHARACTERS."""
import base64
import json
import sys

from PIL import Image, ImageDraw, ImageFont

path, size, characters = sys.argv[1], int(sys.argv[2]), sys.argv[3]
ENLARGED = 16  # glyphs are drawn this much larger and then reduced, so that hinting plays no part
hinted = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
large = ImageFont.truetype(path, size * ENLARGED, layout_engine=ImageFont.Layout.BASIC)
shaped = ImageFont.truetype(path, size * ENLARGED, layout_engine=ImageFont.Layout.RAQM)


def picture(character):
    """The glyph in a square of four ems, with the pen one em from the left and two from the top."""
    em = size * ENLARGED
    image = Image.new("L", (4 * em, 4 * em))
    ImageDraw.Draw(image).text((em, 2 * em), character, fill=255, font=large, anchor="ls")
    return base64.b64encode(image.reduce(ENLARGED).tobytes()).decode()


def kerning(pair):
    plain = ["-liga", "-clig", "-calt"]
    return (shaped.getlength(pair, features=plain) - shaped.getlength(pair, features=plain + ["-kern"])) / ENLARGED


json.dump({
    "Ascent": hinted.getmetrics()[0],
    "Advances": {c: hinted.getlength(c) for c in characters},
    "Pictures": {c: picture(c) for c in characters},
    "Kernings": {a + b: kerning(a + b) for a in characters for b in characters},
}, sys.stdout)
