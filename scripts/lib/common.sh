# shellcheck shell=bash
# What every script needs: where things are, and the steps of a build.

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
build=$(realpath -m -- "${GRIDLENS_BUILD_DIR:-$root/build}")
preset=default

say() {
    printf '%s\n' "$*" >&2
}

# fail STATUS MESSAGE. As in gridlens, 2 is bad usage and 3 something that the machine lacks.
fail() {
    say "${*:2}"
    exit "$1"
}

# cannot_build REASON
cannot_build() {
    fail 3 "$* GridLens cannot be built here. Use the portable archive," \
        "gridlens-*-linux-x86_64.tar.gz, or the wheel: see docs/installing.md."
}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"
# shellcheck source=scripts/lib/toolkit.sh
source "$root/scripts/lib/toolkit.sh"

cached() {
    sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt" 2>/dev/null || true
}

# False too when the checkout or its toolkit has moved since.
is_configured() {
    [[ -f $build/build.ninja && $(cached CMAKE_CACHEFILE_DIR) == "$build" &&
        -x $(cached CUDAToolkit_NVCC_EXECUTABLE) ]]
}

# configure [CMAKE_OPTIONS]
configure() {
    local first_time=() toolkit
    if ! is_configured; then
        find_toolkit >/dev/null || install_toolkit
        toolkit=$(find_toolkit)
        first_time=(--fresh "-DCUDAToolkit_ROOT=$toolkit")
    fi
    cmake -S "$root" -B "$build" --preset "$preset" --log-level=WARNING "${first_time[@]}" "$@"
}

# compile TARGETS. Ninja's default, two more jobs than cores, only costs memory.
compile() {
    cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@"
}
