#!/usr/bin/env bash
# shellcheck source=harness.sh
source tools/tests/harness.sh
rust=$runfiles/$(dirname "$1")

set_up() {
  put go.mod "go 1.26.0"
  put .bazelversion 7.7.1
  put native/Cargo.toml '[package]' 'name = "plover_native"' 'edition = "2024"' 'rust-version = "1.88"' \
    '[lib]' 'crate-type = ["staticlib"]' '[dependencies]'
}

# Makes ../bin a PATH with the basic commands and stand-ins for the named programs.
bare_path() {
  local program
  mkdir ../bin
  for program in bash dirname sed; do ln -s "$(command -v "$program")" ../bin; done
  for program in "$@"; do
    put "../bin/$program" '#!/bin/sh' "[ \"\$1\" = --version ] && echo $program 7.7.1 || printf '[%s]' $program \"\$@\""
    chmod +x "../bin/$program"
  done
}

test_one_message_names_all_that_is_missing() {
  bare_path git
  exits 2 env PATH="$PWD/../bin" tools/bazel version
  printed "Go 1.26.0"
  printed "Rust 1.88"
  printed "a C compiler"
  printed "micromamba, which installs the pinned Bazel 7.7.1"
}

test_installed_bazel_is_used_only_at_the_pinned_version() {
  bare_path go cargo cc git bazel
  exits 0 env PATH="$PWD/../bin" tools/bazel test "a b"
  printed "[bazel][test][a b]"
  put .bazelversion 7.7.10
  exits 2 env PATH="$PWD/../bin" tools/bazel test
  printed micromamba
}

test_native_gathers_the_library_and_headers() {
  local crate
  PATH=$rust:$PATH
  put native/src/lib.rs '#[unsafe(no_mangle)] pub extern "C" fn plover_probe() {}'
  for crate in icu_capi temporal_capi; do
    put "../$crate-1/Cargo.toml" '[package]' "name = \"$crate\"" 'edition = "2024"'
    put "../$crate-1/src/lib.rs" ""
    put "../$crate-1/bindings/c/Calendar.h" "$crate"
    echo "$crate = { path = \"../../$crate-1\" }" >>native/Cargo.toml
  done
  cargo generate-lockfile --offline --manifest-path native/Cargo.toml
  put native/out/include/icu_capi/Stale.h ""
  exits 0 tools/native
  grep -q plover_probe native/out/lib/libplover_native.a
  equal "$(cat native/out/include/*/* | xargs)" "icu_capi temporal_capi"
  [[ ! -e native/out/include/icu_capi/Stale.h ]] || die "an old header was left"

  put native/src/lib.rs "not Rust"
  exits 101 tools/native
  grep -q plover_probe native/out/lib/libplover_native.a
}

run_tests
