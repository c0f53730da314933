#!/usr/bin/env bash
# The action behind //tools/release.
# usage: pack.sh MANIFEST ASSEMBLE GOJA ARCHIVE, where a manifest line is a file, a tab and its place.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

manifest=$1 assemble=$2 goja=$3 archive=$4
name=$(basename "$archive" .tar.gz)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
top=$work/$name

while IFS=$'\t' read -r file place; do
  if [[ $place == bin/* ]]; then mode=755; else mode=644; fi
  install -D -m "$mode" "$file" "$top/$place"
done <"$manifest"

"$assemble" -upstream "$goja" -engine "$top/goja"
find "$top/goja" -name '*_test.go' -delete
(cd "$top/goja" && find . -name 'upstream_LICENSE*') | while read -r notice; do
  install -D -m 644 "$top/goja/$notice" "$top/licenses/go/github.com/dop251/goja/${notice/upstream_/}"
done

reproducible_tar -C "$work" "$name" | gzip -n >"$archive"
