# shellcheck shell=bash
# Makes the wheel for pip out of the portable archive's tree.

# make_wheel TREE VERSION FOLDER
make_wheel() {
    local unpacked=$3/wheel
    local about=$unpacked/gridlens-$2.dist-info
    mkdir -p -- "$about" "$unpacked/gridlens"
    cp -- "${root:?}"/python/gridlens/*.py "$unpacked/gridlens"
    cp -R -- "$1" "$unpacked/gridlens/program"
    printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: py3-none-manylinux_2_35_%s\n' \
        "$(uname -m)" >"$about/WHEEL"
    printf '[console_scripts]\ngridlens = gridlens:main\n' >"$about/entry_points.txt"
    {
        printf 'Metadata-Version: 2.1\nName: gridlens\nVersion: %s\n' "$2"
        printf 'Summary: See which CUDA thread touches which matrix cell\n'
        printf 'License: GPL-3.0-or-later\nRequires-Python: >=3.9\n'
        wheels_of 13.2 | sed 's/^/Requires-Dist: /'
    } >"$about/METADATA"
    /usr/bin/python3 -m wheel pack --dest-dir "$3" "$unpacked"
}
