name: ci

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: mandat
          path: |
            workbench/target/mandat.jar
            workbench/target/mandat-*.tar.gz
            workbench/target/mandat-*.zip
      - uses: actions/upload-artifact@v4
        with:
          name: replay-page
          path: workbench/target/pages/demos.html
          if-no-files-found: error
