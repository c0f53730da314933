#!/usr/bin/env bash
# shellcheck source=harness.sh
source tools/tests/harness.sh
assemble=$runfiles/$1

# A stand-in for the go command names a small upstream and runs the real tools/assemble.
set_up() {
  put ../upstream/a.go "package goja" "" "var a = 1" "" "" "" "" "" "var z = 1"
  put ../bin/go '#!/bin/bash' "case \$3 in list) echo '$PWD/../upstream' ;; run) cd \"\$2\" && exec '$assemble' \"\${@:5}\" ;; esac"
  chmod +x ../bin/go
  PATH=$PWD/../bin:$PATH
  mkdir -p go/goja/patches
  touch go/goja/patches/series
}

change() {
  sed -i "$1" .engine-work/a.go
  git -C .engine-work commit --quiet --all --message "$2"
}

two_patches() {
  exits 0 tools/engine checkout
  change 's/a = 1/a = 2/' $'Double a\n\nOne was too few.'
  change 's/z = 1/z = 3/' "Triple z"
  exits 0 tools/engine export
}

test_commits_become_patches() {
  two_patches
  equal "$(xargs <go/goja/patches/series)" "double-a.patch triple-z.patch"
  grep -q "One was too few." go/goja/patches/double-a.patch
  equal "$(grep ^var go/goja/upstream_a.go | xargs)" "var a = 2 var z = 3"
  [[ ! -e .engine-work ]] || die "the work tree was left"
}

test_round_trip_changes_nothing() {
  two_patches
  cp -R go/goja/patches ../before
  exits 0 tools/engine checkout
  equal "$(git -C .engine-work log -1 --format=%B HEAD^)" $'Double a\n\nOne was too few.'
  exits 0 tools/engine export
  diff -r ../before go/goja/patches
}

test_dropped_commit_removes_its_patch() {
  two_patches
  exits 0 tools/engine checkout
  git -C .engine-work rebase --quiet --onto upstream HEAD^
  exits 0 tools/engine export
  equal "$(echo go/goja/patches/*.patch)" go/goja/patches/triple-z.patch
  equal "$(grep ^var go/goja/upstream_a.go | xargs)" "var a = 1 var z = 3"
}

test_export_loses_no_work() {
  exits 2 tools/engine export
  printed "checkout first"
  two_patches
  exits 0 tools/engine checkout
  exits 2 tools/engine checkout
  printed "export it or remove it"
  echo "// more" >>.engine-work/a.go
  exits 2 tools/engine export
  printed "uncommitted changes"
  change "" "Triple z"
  exits 2 tools/engine export
  printed "two commits would both become triple-z.patch"
  echo >>go/goja/patches/double-a.patch
  exits 2 tools/engine export
  printed "the patches changed after the checkout"
  grep -q "// more" .engine-work/a.go
}

test_patch_that_no_longer_applies_is_named() {
  two_patches
  sed -i 's/z = 1/z = 9/' ../upstream/a.go
  exits 1 tools/engine
  printed "triple-z.patch does not apply"
  exits 2 tools/engine checkout
  printed "triple-z.patch does not apply"
}

run_tests
