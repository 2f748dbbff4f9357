- id: tilebake-check
  name: tilebake check
  description: Check the staged maps, assets and channel against Roku's limits and the project's contracts.
  entry: tilebake check --staged
  language: golang
  # A change to one tileset or to tilebake.json can break any level.
  always_run: true
  pass_filenames: false
