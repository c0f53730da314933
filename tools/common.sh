# shellcheck shell=bash
# What the scripts in tools/ and .ci/ share. Source it; do not run it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/plover

# Prints a message under the script's name and exits with the status of wrong usage or input.
fail() {
  echo "${0##*/}: $*" >&2
  exit 2
}

has() { command -v "$1" >/dev/null; }

# Fails with one message that names every missing program and where to get it.
require() {
  local program missing=""
  for program in "$@"; do
    has "$program" && continue
    case $program in
    go) missing+=$'\n'"  Go $(sed -n 's/^go //p' "$root/go.mod") or later: https://go.dev/dl" ;;
    cargo) missing+=$'\n'"  Rust $(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/native/Cargo.toml") or later: https://rustup.rs" ;;
    cc) missing+=$'\n'"  a C compiler: apt-get install build-essential" ;;
    aarch64-linux-gnu-*) missing+=$'\n'"  $program: apt-get install gcc-aarch64-linux-gnu libc6-dev-arm64-cross" ;;
    qemu-aarch64) missing+=$'\n'"  $program: apt-get install qemu-user" ;;
    micromamba) missing+=$'\n'"  micromamba, which installs the pinned ${wanted:-tools}: https://mamba.readthedocs.io" ;;
    *) missing+=$'\n'"  $program: apt-get install $program" ;;
    esac
  done
  [[ -z $missing ]] || fail "please install:$missing"
}

# Prints the folder that holds a conda-forge package (NAME=VERSION), installing it on first use.
conda_prefix() {
  local wanted=$1 prefix=$cache/${1/=/-}
  # A conda prefix cannot be renamed into place, so a stamp tells a whole one from a torn one.
  if [[ ! -e $prefix/.complete ]]; then
    require micromamba
    mkdir -p "$cache"
    (
      flock 9
      [[ ! -e $prefix/.complete ]] || exit 0
      echo "Installing $wanted in $prefix" >&2
      rm -rf "$prefix"
      micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$wanted" >&2 &&
        touch "$prefix/.complete"
    ) 9>"$cache/install.lock" || fail "could not install $wanted"
  fi
  echo "$prefix"
}

# Prints the folder of programs of an engine that Plover is compared with.
peer_bin() {
  local -A peers=([node]=nodejs=26 [deno]=deno=2.8.0 [bun]=bun=1.3.11 [quickjs]=quickjs=2025.09.13)
  local prefix
  prefix=$(conda_prefix "${peers[$1]}") || exit
  echo "$prefix/bin"
}

# Runs go on the root module alone. Outside the workspace, go would take the folder
# of vendor/test262 for one of vendored modules.
module_go() { GOWORK=off GOFLAGS="$(go env GOFLAGS) -mod=readonly" go -C "$root" "$@"; }

# Builds targets, showing Bazel's output only on a terminal or when the build fails.
bazel_build() {
  local log
  if [[ -t 2 ]]; then
    (cd "$root" && tools/bazel build --show_result=0 "$@") || fail "the build failed"
  elif ! log=$(cd "$root" && tools/bazel build "$@" 2>&1); then
    echo "$log" >&2
    fail "the build failed"
  fi
}

# Prints the path of a program that bazel_build has built, given its package.
built_program() { echo "$root/bazel-bin/$1/${1##*/}_/${1##*/}"; }

# Builds the release archive, and prints its path.
release_archive() {
  bazel_build //tools/release
  echo "$root/$(cd "$root" && tools/bazel cquery --output=files //tools/release 2>/dev/null)"
}

# usage: strip_library OBJCOPY LIBRARY FOLDER; copies the native library without what no linker of ours reads.
strip_library() {
  mkdir -p "$3"
  "$1" --enable-deterministic-archives --strip-debug -R .llvmbc -R .llvmcmd "$2" "$3/libplover_native.a"
}

# Writes a tar file to standard output that depends on names and contents alone.
reproducible_tar() {
  LC_ALL=C tar --create --format=gnu --sort=name --mtime=2000-01-01T00:00Z --owner=0 --group=0 --numeric-owner \
    --mode=u=rwX,go=rX --hard-dereference "$@"
}

# Removes temporary clones, with the Bazel servers and output folders that they have started.
remove_clones() {
  local clone
  for clone in "$@"; do
    [[ ! -L $clone/bazel-out ]] || (cd "$clone" && tools/bazel clean --expunge &>/dev/null) || true
    rm -rf "$clone"
  done
}
