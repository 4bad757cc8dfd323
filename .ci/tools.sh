# shellcheck shell=bash
# Installing what `run` needs. It sets `cache`.

WASM=wasm32-unknown-unknown
WINDOWS=x86_64-pc-windows-msvc
MACOS=aarch64-apple-darwin
ARM=aarch64-unknown-linux-gnu

need_debian() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed) -ne $# ]] || return 0
    local as_root=()
    [[ $EUID -eq 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# Puts packages into the folder of this name under the cache, unless they are what it holds.
need_conda() {
    local name=$1
    shift
    local list=$cache/$name/packages.txt
    [[ ! -f $list || $(<"$list") != "$*" ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Install micromamba, or else: $*" >&2
        return 1
    fi
    micromamba create --yes --quiet --prefix "$cache/$name" --channel conda-forge "$@" || {
        echo "micromamba could not install $*" >&2
        return 1
    }
    echo "$*" >"$list"
}

# A program that conda-forge has under its own name.
need_program() {
    command -v "$1" >/dev/null && return
    need_conda "$1" "$1"
    PATH="$PATH:$cache/$1/bin"
}

# Runs a command with a Rust that has these targets: the usual one if it does, or conda-forge's.
with_targets() {
    local name=$1 version=$2 targets=$3 target is_complete=true packages=()
    shift 3
    for target in $targets; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] || is_complete=false
        packages+=("rust-std-$target=$version")
    done
    if $is_complete; then
        "$@"
    else
        need_conda "$name" "rust=$version" "${packages[@]}"
        # Two compilers in one folder would each undo the other's work.
        PATH="$cache/$name/bin:$PATH" CARGO_TARGET_DIR="$CARGO_TARGET_DIR/$name" "$@"
    fi
}

for_other_targets() {
    with_targets cross 1.96.0 "$WASM $WINDOWS $MACOS" "$@"
}

# Runs tests under emulation. The Rust that can be had for this target is older than the project's.
test_on_arm() {
    need_debian gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    with_targets arm 1.94.0 "$ARM" cargo test --target "$ARM" --locked --ignore-rust-version \
        --config "target.$ARM.linker='aarch64-linux-gnu-gcc'" \
        --config "target.$ARM.runner='qemu-aarch64 -L /usr/aarch64-linux-gnu'" "$@"
}
