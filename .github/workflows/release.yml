# For a tag such as v1.0.0: builds the Debian package and the portable archive, tries both, and
# attaches them to a release. Checked with actionlint; it has never been run on GitHub.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # The program runs wherever the C library is as new as the one that it was built with.
    container:
      image: debian:12
      options: --privileged # for the sandbox
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build, and check that the tag is the program's version
        run: test "$(./run --version)" = "unstuck ${GITHUB_REF_NAME#v}"
      - name: Make the packages, and use them as an outsider would
        run: |
          git config --global --add safe.directory '*'
          .ci/installation dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            dist/*
            CHANGELOG.md

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --notes-file CHANGELOG.md
