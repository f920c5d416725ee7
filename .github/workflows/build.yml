name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Run every check
        if: runner.os == 'Linux'
        # As root, so that it can install the system packages it needs.
        run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python packaging/dev.py test
      - name: Build
        if: runner.os != 'Linux'
        run: python packaging/dev.py build
      - uses: actions/upload-artifact@v4
        with:
          name: gallows-${{ runner.os }}
          path: dist/gallows-*
          if-no-files-found: error

  # On Linux, whose NSIS makes the same 64-bit installer that `dev.py wine` tries.
  installer:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: gallows-Windows
          path: dist
      - name: Install NSIS
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends nsis
      - name: Build the installer
        run: python3 packaging/windows/build_installer.py dist/gallows-*.zip
      - uses: actions/upload-artifact@v4
        with:
          name: gallows-Windows-installer
          path: dist/gallows-*-setup.exe
          if-no-files-found: error
