# On a tag such as v0.2.0: builds everything, attaches it to a draft release, and deploys the site to Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest Linux on offer, since a binary needs at least the C library that it was built with.
          - { system: ubuntu-22.04, parts: wheel archive }
          - { system: ubuntu-latest, parts: site npm }
          - { system: macos-latest, parts: wheel archive }
          - { system: windows-latest, parts: wheel archive }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: scripts/build-release dist ${{ matrix.parts }}
      - name: Try the wheel
        if: contains(matrix.parts, 'wheel')
        run: python -m pip install --no-index dist/*.whl && sortes roll shop
      - uses: actions/upload-pages-artifact@v3
        if: contains(matrix.parts, 'site')
        with:
          path: dist/site
      - name: Pack the site, for other hosts
        if: contains(matrix.parts, 'site')
        run: cd dist && python -m zipfile -c sortes-site.zip site
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: dist/sortes-*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --title "Sortes $GITHUB_REF_NAME" sortes-*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
