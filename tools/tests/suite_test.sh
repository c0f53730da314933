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

test_a_new_archive_of_the_same_commit_replaces_the_copy() {
  finds mirror
  make_suite ../unpacked/test262 fuller
  mkdir ../shared/suites
  tar -czf "../shared/suites/${archive##*/}" -C ../unpacked test262
  put tools/test262.pin "commit $pinned" "sha256 $(sha256sum <"../shared/suites/${archive##*/}" | cut -d' ' -f1)"
  finds fuller
}

test_a_suite_made_of_parts() {
  put ../first/fixtures/resources/testharness.js harness
  put ../first/fixtures/fetch/replaced.js ""
  put ../second/fetch/a.any.js fetched
  commit_all ../first one
  commit_all ../second two
  put ../unpacked/wpt/resources/testharness.js mirrored
  tar -czf ../shared/wpt-1.tar.gz -C ../unpacked wpt
  put tools/wpt.pin "archive wpt-1.tar.gz" "sha256 $(sha256sum <../shared/wpt-1.tar.gz | cut -d' ' -f1)" \
    "part ../first $(git -C ../first rev-parse HEAD) fixtures ." "part ../second $(git -C ../second rev-parse HEAD) fetch fetch"
  equal "$(<"$(tools/suite --of wpt)/resources/testharness.js")" mirrored
  rm -r vendor
  equal "$(cd "$(TEST262_MIRROR=../elsewhere tools/suite --of wpt)" && echo */*)" "fetch/a.any.js resources/testharness.js"
  rm -r vendor
  truncate -s -1 ../shared/wpt-1.tar.gz
  exits 2 tools/suite --of wpt
  printed "is damaged"
  printed "set WPT_DIR"
}

run_tests
