# goreleaser release --snapshot --clean builds the archives into dist/.
version: 2
project_name: tilebake

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w] # Go stamps the version, from the tag
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README*, CHANGELOG*, docs]

checksum:
  name_template: checksums.txt

changelog:
  disable: true # CHANGELOG.md is the changelog
