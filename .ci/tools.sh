# shellcheck shell=bash
# Installing what `run` needs. It sets `cache`.

WASM=wasm32-unknown-unknown
WINDOWS=x86_64-pc-windows-msvc
MACOS=aarch64-apple-darwin

need_debian() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed) -ne $# ]] || return 0
    local as_root=()
    [[ $EUID -eq 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# Puts packages into the folder of this name under the cache, unless the program of that name is there.
need_conda() {
    local program=$1
    shift
    [[ ! -x $cache/$program/bin/$program ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Install micromamba, or else: $*" >&2
        return 1
    fi
    micromamba create --yes --quiet --prefix "$cache/$program" --channel conda-forge "$@"
}

need_actionlint() {
    command -v actionlint >/dev/null && return
    need_conda actionlint actionlint
    PATH="$PATH:$cache/actionlint/bin"
}

# Runs a command with a Rust that has the other targets: the usual one if it does, or conda-forge's.
for_other_targets() {
    local target version=1.96.0 is_complete=true packages=()
    for target in "$WASM" "$WINDOWS" "$MACOS"; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] || is_complete=false
        packages+=("rust-std-$target=$version")
    done
    if $is_complete; then
        "$@"
    else
        need_conda rustc "rust=$version" "${packages[@]}"
        # Two compilers in one folder would each undo the other's work.
        PATH="$cache/rustc/bin:$PATH" CARGO_TARGET_DIR="$CARGO_TARGET_DIR/cross" "$@"
    fi
}
