# shellcheck shell=bash
# What the checks install and build. Sourced from the project's folder.

ROOT=$PWD
TOOLS=$ROOT/target/ci
BAREME=$ROOT/target/release/bareme
CROSS_RUST=1.96.0
LINTED_TARGETS=(x86_64-pc-windows-msvc aarch64-apple-darwin)
export WINDOWS_BAREME=$TOOLS/cross/x86_64-pc-windows-gnu/debug/bareme.exe
export BAREME_LANG=en BAREME_CACHE=$TOOLS/cache CARGO_INCREMENTAL=0
mkdir -p "$TOOLS"

debian() {
    dpkg --status "$@" > /dev/null 2>&1 && return
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" > /dev/null
}

conda_forge() {
    local name=$1
    shift
    [ -d "$TOOLS/$name/bin" ] || micromamba create --yes --quiet --prefix "$TOOLS/$name" --channel conda-forge "$@"
}

release() {
    cargo build --quiet --release --locked
}

corpus_marks() {
    for set in tests/corpus/*/submissions; do
        "$BAREME" grade "$set" --format json "$@" | jq -c '.students[] | [.id, [.questions[].points], .diagnoses]'
    done
}

cross_tools() {
    debian gcc-mingw-w64-x86-64-win32
    conda_forge rust rust=$CROSS_RUST rust-src=$CROSS_RUST "${LINTED_TARGETS[@]/#/rust-std-}"
}

cross_cargo() {
    PATH=$TOOLS/rust/bin:$PATH CARGO_TARGET_DIR=$TOOLS/cross CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc cargo "$@"
}

# No standard library is packaged for this target, so it is built from source, unoptimised to save time.
windows_cargo() {
    RUSTC_BOOTSTRAP=1 cross_cargo "$1" --quiet --locked -Zbuild-std=std,panic_unwind --target x86_64-pc-windows-gnu \
        --config 'profile.dev.package."*".opt-level=0' "${@:2}"
}
