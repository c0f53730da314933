name: Set up
description: Installs Go and micromamba, and lets Bazel read the shared cache. The runner image has Rust, Node, conda and Bazelisk.
inputs:
  cache-url:
    description: The remote cache's URL. Without it, nothing is shared.
runs:
  using: composite
  steps:
    - uses: actions/setup-go@d35c59abb061a4a6fb18e82ac0862c26744d6ab5 # v5.5.0
      with:
        go-version-file: go.mod
    - shell: bash
      run: |
        "$CONDA/bin/conda" create --quiet --yes --prefix "$RUNNER_TEMP/micromamba" --override-channels --channel conda-forge micromamba=2
        sudo ln -s "$RUNNER_TEMP/micromamba/bin/micromamba" /usr/local/bin/micromamba
    # Ubuntu 24.04 forbids the user namespaces that Bazel's and Chromium's sandboxes use.
    - shell: bash
      run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
    - if: inputs.cache-url != ''
      shell: bash
      env:
        URL: ${{ inputs.cache-url }}
      run: echo "build --config=cache-readonly --remote_cache=$URL" >user.bazelrc
