name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        rust: [oldest, stable]
    runs-on: ubuntu-latest
    # `.ci/run` asks for Debian's browsers.
    container: rust:bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Choose the Rust
        env:
          RUST: ${{ matrix.rust }}
        run: |
          [ "$RUST" != oldest ] || RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$RUST" --profile minimal --component clippy,rustfmt
          rustup default "$RUST"
      # Firefox refuses to run as root in a home that is another user's.
      - run: HOME=/root .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup update stable && make dist
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --notes-file CHANGELOG.md
      - run: unzip dist/campcraft-web.zip -d target/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site
      - id: pages
        uses: actions/deploy-pages@v4
