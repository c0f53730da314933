#!/usr/bin/env bash
# shellcheck source=harness.sh
source tools/tests/harness.sh

# A remote whose branch has moved past the pin, and a mirror of the pin.
set_up() {
  make_suite ../remote remote
  printf 'a\r\nb\n' >../remote/test/language/line-ends.js
  commit_all ../remote pinned
  pinned=$(git -C ../remote rev-parse HEAD)
  make_suite ../remote later
  commit_all ../remote later
  export TEST262_REMOTE=../remote
  make_suite ../unpacked/test262 mirror
  mkdir ../shared
  archive=../shared/test262-${pinned:0:7}.tar.gz
  tar -czf "$archive" -C ../unpacked test262
  put tools/test262.pin "commit $pinned" "sha256 $(sha256sum <"$archive" | cut -d' ' -f1)"
}

# Checks which suite both of the script's users get.
finds() {
  tools/suite pack ../packed.tar.gz
  equal "$(tar -xzOf ../packed.tar.gz test262/test/language/a.js | sed -n 's/description: //p')" "$1"
  equal "$(sed -n 's/description: //p' "$(tools/suite)/test/language/a.js")" "$1"
}

test_look_up_order() {
  make_suite ../named named
  make_suite vendor/test262 vendored
  TEST262_DIR=../named finds named
  finds vendored
  rm -r vendor
  finds mirror
  rm -r vendor
  TEST262_MIRROR=../elsewhere finds remote
}

test_another_ref_replaces_only_a_copy_made_here() {
  finds mirror
  TEST262_REF=main finds later
  finds mirror
  rm vendor/test262/.plover-ref
  TEST262_REF=main finds mirror
}

test_fetch_keeps_line_ends() {
  put ../gitconfig "[core]" "autocrlf = true"
  GIT_CONFIG_GLOBAL=$PWD/../gitconfig TEST262_MIRROR=../elsewhere finds remote
  cmp vendor/test262/test/language/line-ends.js ../remote/test/language/line-ends.js
}

test_pack_is_the_same_from_every_source() {
  tools/suite pack ../from-mirror
  [[ ! -e vendor ]] || die "pack wrote to the checkout"
  TEST262_DIR=../unpacked/test262 tools/suite pack ../from-folder
  cmp ../from-mirror ../from-folder
}

test_no_suite_says_how_to_supply_one() {
  TEST262_MIRROR=../elsewhere TEST262_REMOTE=../nothing exits 2 tools/suite
  printed "set TEST262_DIR"
  equal "$(ls -A vendor)" ""
  TEST262_DIR=../shared exits 2 tools/suite
  printed "has no test/ and harness/"
}

test_damaged_archive_is_refused() {
  truncate -s -1 "$archive"
  exits 2 tools/suite
  printed "is damaged"
  equal "$(ls -A vendor)" ""
}

test_interrupted_download_leaves_no_suite() {
  put ../bin/tar '#!/bin/sh' "$(command -v tar) \"\$@\"" "kill -KILL \$PPID"
  chmod +x ../bin/tar
  PATH=$PWD/../bin:$PATH exits 137 tools/suite
  [[ ! -e vendor/test262 ]] || die "a suite was left"
  finds mirror
  equal "$(ls -A vendor)" test262
}

test_pin_moves() {
  TEST262_REF=main exits 0 tools/suite pin
  equal "$(<tools/test262.pin)" "commit $(git -C ../remote rev-parse HEAD)"
  TEST262_REMOTE=../nothing finds later
}

run_tests
