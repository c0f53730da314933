name: Set up
description: Installs Go and micromamba, and points Bazel at the shared cache. The runner image has Rust and Bazelisk.
inputs:
  cache-url:
    description: The remote cache's URL. Without it, nothing is shared.
  cache-token:
    description: A bearer token that may write to the cache.
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version-file: go.mod
    - uses: mamba-org/setup-micromamba@v2
    - if: inputs.cache-url != ''
      shell: bash
      env:
        URL: ${{ inputs.cache-url }}
        TOKEN: ${{ inputs.cache-token }}
      run: |
        if [[ $GITHUB_EVENT_NAME == pull_request ]]; then config=cache-readonly; else config=cache; fi
        echo "build --config=$config --remote_cache=$URL" >user.bazelrc
        [[ -z $TOKEN ]] || echo "build '--remote_header=Authorization=Bearer $TOKEN'" >>user.bazelrc
