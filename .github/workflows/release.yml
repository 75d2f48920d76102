# A tag such as v0.1.0 makes a draft release with every platform's packages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
      - run: installers/build
      - name: See that the tag is the version
        if: github.ref_type == 'tag'
        run: ls installers/target/jurybox-"${GITHUB_REF_NAME#v}"-*
      - name: Install the .deb in a clean Debian, and judge there
        if: runner.os == 'Linux'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          sudo installers/check-deb installers/target/*.deb
      - name: Install the .msi, and run its command
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $msi = (Get-Item installers/target/*.msi).FullName
          Start-Process msiexec -Wait -ArgumentList '/i', $msi, '/qn'
          $env:PATH = [Environment]::GetEnvironmentVariable('PATH', 'Machine')
          jurybox similarity examples/exam/source
        env:
          JURYBOX_JAVA_OPTIONS: -Xshare:on # Fails where the start-up cache does not fit.
      - name: Open the .dmg, and run its command
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -mountpoint "$RUNNER_TEMP/image" installers/target/*.dmg
          test -x "$RUNNER_TEMP/image/Install the jurybox command.command"
          "$RUNNER_TEMP/image/Jurybox.app/Contents/app/bin/jurybox" similarity examples/exam/source
        env:
          JURYBOX_JAVA_OPTIONS: -Xshare:on
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: installers/target/jurybox*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum jurybox* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Jurybox ${GITHUB_REF_NAME#v}" --generate-notes jurybox* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
