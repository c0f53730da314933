# shellcheck shell=bash
# Runs each test_* function of a script in a checkout of its own, which holds only tools/.
set -euo pipefail

runfiles=$PWD
export HOME=$TEST_TMPDIR GIT_CONFIG_NOSYSTEM=1
export GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@localhost
# No test may reach the real remote.
export TEST262_REMOTE=$TEST_TMPDIR/no-remote

die() {
  echo "line ${BASH_LINENO[1]}: $*" >&2
  exit 1
}

# usage: exits STATUS COMMAND...; keeps what the command printed for `printed`.
exits() {
  local status=0
  output=$("${@:2}" 2>&1) || status=$?
  [[ $status == "$1" ]] || die "${*:2} exited $status, not $1: $output"
}

printed() { [[ $output == *"$1"* ]] || die "'$1' is not in: $output"; }

not_printed() { [[ $output != *"$1"* ]] || die "'$1' is in: $output"; }

equal() { [[ $1 == "$2" ]] || die "got '$1', want '$2'"; }

# usage: put FILE LINE...
put() {
  mkdir -p "$(dirname "$1")"
  printf '%s\n' "${@:2}" >"$1"
}

# Commits everything in a folder, making it a repository first if need be.
commit_all() {
  git -C "$1" init --quiet --initial-branch main 2>/dev/null
  git -C "$1" add --all
  git -C "$1" commit --quiet --message "$2"
}

# Makes a suite whose only test holds the given text.
make_suite() {
  put "$1/harness/assert.js" ""
  put "$1/harness/sta.js" ""
  put "$1/test/language/a.js" "/*---" "description: $2" "---*/"
}

run_tests() {
  local name status=0
  for name in $(compgen -A function test_); do
    mkdir -p "$TEST_TMPDIR/$name/checkout/tools"
    find "$runfiles/tools" -maxdepth 1 -xtype f -exec cp -t "$TEST_TMPDIR/$name/checkout/tools" {} +
    # Waited for, not tested directly, since testing a command turns `set -e` off inside it.
    (cd "$TEST_TMPDIR/$name/checkout"; set_up; "$name") &
    if wait $!; then echo "ok   $name"; else echo "FAIL $name" && status=1; fi
  done
  return "$status"
}
