name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Run the checkers and the tests
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        run: python packaging/launch.py test

  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            program: dist/marchland/marchland
          - os: windows-latest
            program: dist/marchland/marchland-console.exe
          - os: macos-latest
            program: dist/Marchland.app/Contents/MacOS/marchland
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install the libraries that Qt loads, which go into the bundle
        if: runner.os == 'Linux'
        run: >
          sudo apt-get update && sudo apt-get install -y
          libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libwayland-cursor0
          libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-randr0
          libxcb-shape0 libxcb-sync1 libxcb-xfixes0
      - name: Build the bundle
        run: python packaging/launch.py bundle
      - name: Check the bundle
        run: python packaging/check_install.py ${{ matrix.program }}
      - uses: actions/upload-artifact@v5
        with:
          name: marchland-${{ runner.os }}
          path: dist/marchland-*
          if-no-files-found: error
