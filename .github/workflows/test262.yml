name: Test262

on:
  pull_request:
    paths-ignore: ["**.md", "docs/**"]
  push:
    paths-ignore: ["**.md", "docs/**"]
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # Pull requests get no token, so they cannot write to the cache whatever their code says.
  CACHE_TOKEN: ${{ github.event_name != 'pull_request' && secrets.BAZEL_CACHE_TOKEN || '' }}

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: default, targets: "//runner:gate" }
          - { name: intl, targets: "//intl:conformance" }
          - { name: temporal, targets: "//temporal:conformance" }
          - { name: stability, targets: "//runner:stability" }
          - { name: unit, targets: "--test_tag_filters=-test262 //..." }
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
        with:
          cache-url: ${{ vars.BAZEL_CACHE_URL }}
          cache-token: ${{ env.CACHE_TOKEN }}
      # Ubuntu 24.04 forbids the user namespaces that Bazel's and Chromium's sandboxes use.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: tools/bazel test ${{ matrix.targets }}
      - if: matrix.name == 'default'
        run: tools/test262.sh --report >>"$GITHUB_STEP_SUMMARY"
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: junit-${{ matrix.name }}
          path: bazel-testlogs/**/test.xml

  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      - run: tools/generate --check
      - run: tools/lint
