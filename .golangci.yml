version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
    - whitespace
  settings:
    depguard:
      rules:
        only-a-reader-knows-its-format:
          files: ["**/*.go", "!**/compiler/formats/**", "!**/internal/testkit/**", "!$test"]
          allow: [tilebake/compiler/formats$, tilebake/compiler/formats/readers$]
          deny:
            - { pkg: tilebake/compiler/formats/, desc: "use the scene, sheet or font that the reader yields" }
          list-mode: lax
        a-reader-knows-no-other-format:
          files: ["**/compiler/formats/**", "!**/compiler/formats/readers/**", "!**/compiler/formats/tiled/**", "!$test"]
          allow:
            - tilebake/compiler/formats$
            - tilebake/compiler/formats/aseprite # sheets and fonts may be Aseprite's files or exports
            - tilebake/compiler/formats/atlas$ # what all packed sheets share; it knows no format
          deny:
            - { pkg: tilebake/compiler/formats/, desc: "put what two readers share in package formats" }
          list-mode: lax
        the-tiled-reader-knows-no-other-format:
          files: ["**/compiler/formats/tiled/**", "!$test"]
          allow: [tilebake/compiler/formats$, tilebake/compiler/formats/tiled/]
          deny:
            - { pkg: tilebake/compiler/formats/, desc: "put what two readers share in package formats" }
          list-mode: lax
        the-compiler-lies-below-the-commands:
          files: ["**/compiler/**", "**/bundle/**", "**/brs/**", "**/internal/base/**", "!$test"]
          deny:
            - { pkg: tilebake/internal/command, desc: imports point down }
        the-model-lies-below-the-compiler:
          files: ["**/bundle/**", "**/brs/**", "**/internal/base/**", "!$test"]
          deny:
            - { pkg: tilebake/compiler, desc: imports point down }
        the-base-knows-nothing-of-games:
          files: ["**/internal/base/**", "!$test"]
          deny:
            - { pkg: tilebake/bundle, desc: imports point down }
            - { pkg: tilebake/brs, desc: imports point down }
        the-test-kit-is-for-tests:
          files: ["**/*.go", "!**/internal/testkit/**", "!$test"]
          deny:
            - { pkg: tilebake/internal/testkit, desc: the product does not use it }
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
        - name: error-naming
        - name: error-return
        - name: exported
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: unused-parameter
        - name: var-declaration
        - name: var-naming
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
  build-tags: [bench]
