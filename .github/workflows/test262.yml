name: Checks

# No path filter: a required check that is skipped by one stays pending.
on:
  pull_request:
  push:
    branches: [main]
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  list:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      checks: ${{ steps.list.outputs.checks }}
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - id: list
        run: echo "checks=$(bash .ci/run --list)" >>"$GITHUB_OUTPUT"

  check:
    name: ${{ matrix.check }}
    needs: list
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # The cache's token is a secret of the environment `cache`, which must admit only the branch main.
    # That rule, and not this file, is what keeps it from a pull request that edits the workflow.
    environment: ${{ github.ref == 'refs/heads/main' && 'cache' || '' }}
    strategy:
      fail-fast: false
      matrix:
        check: ${{ fromJSON(needs.list.outputs.checks) }}
    env:
      CHECK: ${{ matrix.check }}
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          # The release check compares with the released commit.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          cache-url: ${{ vars.BAZEL_CACHE_URL }}
      - name: Let the checks that are Bazel's alone write to the cache
        if: github.ref == 'refs/heads/main' && vars.BAZEL_CACHE_URL != ''
        env:
          TOKEN: ${{ secrets.BAZEL_CACHE_TOKEN }}
        run: |
          if [[ -n $TOKEN ]] && grep -qE "^$CHECK +[a-z]+ +bazel_test " .ci/checks; then
            echo "build --remote_upload_local_results '--remote_header=Authorization=Bearer $TOKEN'" >>user.bazelrc
          fi
      - run: bash .ci/run "$CHECK"
      - if: always()
        run: rm -f user.bazelrc
      - if: matrix.check == 'default'
        run: tools/test262.sh --report >>"$GITHUB_STEP_SUMMARY"
      - if: failure()
        uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: junit-${{ matrix.check }}
          path: bazel-testlogs/**/test.xml
          if-no-files-found: ignore

  # The one check to require, whatever the list holds.
  all:
    if: always()
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - env:
          RESULT: ${{ needs.check.result }}
        run: test "$RESULT" = success
