#!/usr/bin/env bash
# Usage: bundle.sh TREE
# Turns an installed tree into one that needs nothing from the machine but the libraries below.
set -euo pipefail
shopt -s inherit_errexit
# shellcheck source=scripts/lib/common.sh
source "$(dirname -- "$(realpath -- "$0")")/common.sh"

# glibc belongs with the machine's loader, and the machine's own drivers may need a newer C++
# runtime than ours. NVIDIA's driver libraries must match its kernel module.
system_libraries='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|util|mvec|stdc\+\+|gcc_s|cuda|nvidia-.*))\.so'

# Their code or files are in the tree, though no library names them.
embedded_packages=(fonts-dejavu-core fonts-wqy-microhei libc6 libcli11-dev libtomlplusplus-dev
    libxxhash-dev nlohmann-json3-dev qt6-qpa-plugins qt6-translations-l10n)

# libraries_to_bundle FILES. Prints the path of each library they load, a line each.
libraries_to_bundle() {
    local listing name path
    listing=$(env -u LD_LIBRARY_PATH ldd "$@" | sed -n 's/ (0x[0-9a-f]*)$//; s/ => / /p' | sort -u)
    while read -r name path; do
        [[ $path != "not found" ]] || fail 1 "Cannot find the library $name."
        [[ -z $name || $name =~ $system_libraries ]] || printf '%s\n' "$path"
    done <<<"$listing"
}

# Debian 12's database lists some libraries under /lib and others under /usr/lib.
package_of() {
    local path
    path=$(realpath -- "$1")
    { dpkg-query --search "$path" || dpkg-query --search "${path#/usr}"; } 2>/dev/null | cut -d: -f1
}

# copy_licences TREE LIBRARIES
copy_licences() {
    local folder=$1/share/doc/gridlens/licences library package owners=("${embedded_packages[@]}")
    mkdir -p -- "$folder"
    for library in "${@:2}"; do
        package=$(package_of "$library") || fail 3 "No Debian package holds $library's licence."
        owners+=("$package")
    done
    for package in "${owners[@]}"; do
        cp -- "/usr/share/doc/$package/copyright" "$folder/$package"
    done
    cp -RL /usr/share/common-licenses "$folder"
    dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "${owners[@]}" |
        sort -u >"$folder/debian-sources.txt"
}

# Debian's libexpat takes one function from glibc 2.36. This links it again, with a stand-in.
relink_expat() {
    g++ -shared -fPIC -O2 -s -o "$1/libexpat.so.1" -Wl,-soname,libexpat.so.1,-Bsymbolic \
        -Wl,--whole-archive "$(g++ -print-file-name=libexpat.a)" -Wl,--no-whole-archive -x c - <<'END'
#include <sys/random.h>
__attribute__((visibility("hidden"))) void arc4random_buf(void* to, size_t bytes) {
    getrandom(to, bytes, 0);
}
END
}

# require_old_glibc FILES
require_old_glibc() {
    local newest
    newest=$(objdump --private-headers "$@" | grep -o 'GLIBC_2[0-9.]*' | sort -V | tail -1)
    dpkg --compare-versions "${newest#GLIBC_}" le 2.35 ||
        fail 1 "The archive would need $newest, which Ubuntu 22.04 lacks. Make it on Debian 12."
}

# bundle_libraries TREE
bundle_libraries() {
    local tree=$1 listing libraries file
    local loaders=("$tree"/bin/* "$tree"/lib/gridlens/*.so "$tree"/lib/plugins/*/*.so)
    listing=$(libraries_to_bundle "${loaders[@]}")
    mapfile -t libraries <<<"$listing"
    cp -L -- "${libraries[@]}" "$tree/lib"
    copy_licences "$tree" "${libraries[@]}"
    relink_expat "$tree/lib"
    require_old_glibc "${loaders[@]}" "$tree"/lib/*.so*

    for file in "${loaders[@]}" "$tree"/lib/*.so*; do
        patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="${file%/*}" "$tree/lib")" "$file"
    done
    printf '[Paths]\nPrefix = ..\nPlugins = lib/plugins\n' >"$tree/bin/qt.conf"

    listing=$(libraries_to_bundle "${loaders[@]}")
    if grep -vF -- "$tree/" <<<"$listing" >&2; then
        fail 1 "The archive would still load those libraries from this machine."
    fi
}

bundle_libraries "$(realpath -- "$1")"
