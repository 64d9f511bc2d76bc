# shellcheck shell=bash
# Shared by run, check and .ci/run. Everything here writes to stderr only.

# Each entry is a Debian package and how to tell that it is there: a command, a <header> or a /path.
# A package marked with ? is left out where the distribution does not have it.
build_needs=(
    "g++ g++" "cmake cmake" "ninja-build ninja"
    "libcli11-dev <CLI/CLI.hpp>" "libfmt-dev <fmt/core.h>"
    "nlohmann-json3-dev <nlohmann/json.hpp>" "libutfcpp-dev <utf8.h>"
    "libxxhash-dev <xxhash.h>" "libminizip-dev <minizip/unzip.h>" "zlib1g-dev <zlib.h>"
    "libcmark-gfm-dev <cmark-gfm.h>" "libcmark-gfm-extensions-dev <cmark-gfm-core-extensions.h>"
    "libgumbo-dev <gumbo.h>"
    "libutf8proc-dev <utf8proc.h>" "libyaml-cpp-dev <yaml-cpp/yaml.h>" "?libcadical-dev <cadical.hpp>"
)
# shellcheck disable=SC2034 # read by the scripts that source this file
test_needs=(
    "libgtest-dev <gtest/gtest.h>" "libgmock-dev <gmock/gmock.h>" "librapidcheck-dev <rapidcheck.h>"
    "gcc gcc" "python3 python3" "pypy3 pypy3" "default-jdk-headless javac" "nodejs node"
    "bubblewrap bwrap" "patch patch"
)

is_present() {
    case $1 in
    "<"*) [[ -e /usr/include/${1:1:-1} || -e /usr/local/include/${1:1:-1} ]] ;;
    /*) [[ -e $1 ]] ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

# on_offer PACKAGE...: prints those that apt knows.
on_offer() {
    local package
    for package in "$@"; do
        if apt-cache show "$package" &>/dev/null; then echo "$package"; fi
    done
}

# install_missing ENTRY...
install_missing() {
    local entry missing=() optional=() as_root=()
    for entry in "$@"; do
        is_present "${entry#* }" && continue
        if [[ $entry == "?"* ]]; then optional+=("${entry:1}"); else missing+=("${entry%% *}"); fi
    done
    ((${#missing[@]} > 0)) || [[ -n $(on_offer "${optional[@]%% *}") ]] || return 0
    ((EUID == 0)) || as_root=(sudo)
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-true}" >/dev/null; then
        echo "Please install these packages (Debian's names), then try again: ${missing[*]}" >&2
        exit 2
    fi
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true # one dead source must not stop us
    mapfile -t -O "${#missing[@]}" missing < <(on_offer "${optional[@]%% *}")
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2 || {
        echo "Could not install: ${missing[*]}" >&2
        exit 2
    }
}

# build_release ROOT TARGET [CMAKE_OPTION...]: silent when nothing is stale.
build_release() (
    local target=$2
    cd "$1" || exit 2
    shift 2
    install_missing "${build_needs[@]}"
    mkdir -p build/release
    # Both ends of `./run gen | ./run solve` arrive here at once.
    exec </dev/null >&2 9>build/release/.lock
    flock 9
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" build/release/CMakeCache.txt; then
        rm -f build/release/{CMakeCache.txt,build.ninja} # the checkout has moved, or is new
    fi
    if [[ ! -e build/release/build.ninja ]] || (($# > 0)); then
        cmake --preset release --log-level=WARNING "$@" || exit 2
    fi
    ninja -C build/release -j "$(nproc)" "$target" |
        { grep --line-buffered -vE '^ninja: (Entering|no work)|Re-checking globbed' || true; }
    ((PIPESTATUS[0] == 0)) || exit 2
    touch build/release/.built
)
