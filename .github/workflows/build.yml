name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Run every check
        # As root, so that it can install the system packages it needs.
        run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" bash .ci/run

  newest-python:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" python packaging/dev.py test

  linux:
    runs-on: ubuntu-24.04
    container: ubuntu:22.04  # the oldest Ubuntu that PySide6 supports
    timeout-minutes: 20
    env:
      AGENT_TOOLSDIRECTORY: /opt/tools  # The runner's own Pythons are built for a newer glibc.
    steps:
      - name: Install what Python and the checkout need
        run: >
          apt-get update && apt-get install -y --no-install-recommends
          ca-certificates git libexpat1 libsqlite3-0
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/dev.py build --for-release
      - name: Check that it starts, and is still running after ten seconds
        run: |
          QT_QPA_PLATFORM=offscreen GALLOWS_PROFILE=profile timeout 10 dist/gallows/gallows || code=$?
          [ "${code:-0}" = 124 ] && [ -s profile/games.sqlite3 ]
      - uses: actions/upload-artifact@v6
        with:
          name: download-linux
          path: dist/gallows-*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/dev.py test
      - run: python packaging/dev.py build
      - uses: actions/upload-artifact@v6
        with:
          name: windows-archive
          path: dist/gallows-*
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/dev.py test
      - run: python packaging/dev.py build
      - uses: actions/upload-artifact@v6
        with:
          name: download-macos
          path: dist/gallows-*
          if-no-files-found: error

  # On Linux, whose NSIS makes the same 64-bit installer that `dev.py wine` tries.
  installer:
    needs: windows
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: windows-archive
          path: dist
      - name: Install NSIS
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends nsis
      - name: Build the installer
        run: python3 packaging/windows/build_installer.py dist/gallows-*.zip
      - uses: actions/upload-artifact@v6
        with:
          name: download-windows
          path: dist/gallows-*-setup.exe
          if-no-files-found: error

  # It waits for Windows and macOS, but goes on without the download of one that fails.
  release:
    needs: [checks, newest-python, linux, installer, macos]
    if: >-
      !cancelled() && startsWith(github.ref, 'refs/tags/v') && needs.checks.result == 'success'
      && needs.linux.result == 'success' && needs.newest-python.result == 'success'
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
      - name: Check that the tag is the program's version
        run: |
          ls gallows-"${GITHUB_REF_NAME#v}"-linux-* ||
            { echo "::error::The tag is not __version__ in gallows_gui/__init__.py."; exit 1; }
      - name: Leave a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum gallows-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
            --title "Gallows ${GITHUB_REF_NAME#v}" gallows-* SHA256SUMS
