# Publishes a release when its tag is pushed. The tag is "v" and the number in
# internal/command/cli/version.txt. It needs the secret NPM_TOKEN.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: scripts/release dist
      - name: Check that the tag names this version
        run: test -f "dist/tilebake-${GITHUB_REF_NAME#v}.tgz"
      # The platforms' packages go first, so that nobody installs the small package without them.
      - name: Publish the npm packages
        run: |
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          for package in ./dist/tilebake-{linux,darwin,win32}-*.tgz "./dist/tilebake-${GITHUB_REF_NAME#v}.tgz"; do
            npm publish "$package"
          done
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - name: Publish the archives
        run: gh release create "$GITHUB_REF_NAME" dist/* --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
