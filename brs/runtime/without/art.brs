' Only sprites and fonts use this part, so it needs no stand-ins.
