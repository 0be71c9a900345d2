name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Later Ubuntu releases keep Electron's sandbox from starting outside an installed package.
          - os: ubuntu-22.04
            display: xvfb-run --auto-servernum
            # A deb must name a home page and a maintainer, which only the repository knows.
            installers: >-
              --linux AppImage deb
              --config.extraMetadata.homepage=${{ github.server_url }}/${{ github.repository }}
              --config.deb.maintainer=${{ github.repository_owner }}
          - os: macos-14
          - os: windows-2022
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
          cache-dependency-path: "**/package-lock.json"
      - run: npm ci
      - run: npm run check

      # This downloads Electron, so the tests below include the smoke test in the real thing.
      - name: Build the installers
        run: npm run dist -- ${{ matrix.installers }}
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: "false"

      - name: Test
        run: ${{ matrix.display }} npm test
        env:
          TENBOU_TEST_INSTALLS: "1"

      - uses: actions/upload-artifact@v4
        with:
          name: tenbou-${{ runner.os }}
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe
          if-no-files-found: error
