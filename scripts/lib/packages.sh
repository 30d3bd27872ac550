# shellcheck shell=bash
# The Debian packages that the project uses, by purpose.

declare -A packages=(
    [program]="ccache cmake g++ ninja-build
        qt6-base-dev qt6-qpa-plugins qt6-svg-dev libgl-dev libqcustomplot-dev libqscintilla2-qt6-dev
        libcli11-dev libfmt-dev libgif-dev libtomlplusplus-dev libxxhash-dev nlohmann-json3-dev
        libopenblas0-pthread xz-utils fonts-dejavu-core fonts-wqy-microhei qt6-l10n-tools qt6-translations-l10n"
    [toolkit]="ca-certificates python3-pip"
    [tests]="libbenchmark-dev libgmock-dev libgtest-dev librapidcheck-dev python3"
    [remote]="openssh-client openssh-server"
    [lint]="black clang-format-19 clang-tidy-19 flake8 git libomp-19-dev mypy python3 shellcheck"
    [fuzz]="clang-19 libclang-rt-19-dev"
    [archive]="desktop-file-utils dpkg-dev file libexpat1-dev patchelf python3-ipython python3-wheel"
    [windows]="g++-mingw-w64-x86-64-posix googletest wine wine64"
    [installer]="nsis zip"
    [demo]="imagemagick xauth xdotool xvfb"
    [benchmark]="ocl-icd-opencl-dev oclgrind pocl-opencl-icd"
)

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# need_packages PURPOSES. Asks for root only when one of their packages is missing.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        say "No apt here: assuming that the packages in scripts/lib/packages.sh are installed."
        return
    fi
    local purpose package installed missing=()
    installed=$(dpkg-query --show --showformat '${db:Status-Status}:${Package} ')
    for purpose; do
        for package in ${packages[$purpose]}; do
            [[ " $installed" == *" installed:$package "* ]] || missing+=("$package")
        done
    done
    ((${#missing[@]})) || return 0

    say "Installing missing packages: ${missing[*]}"
    # One unreachable third-party source fails the update, yet need not stop the installation.
    as_root apt-get update -qq || true
    if [[ " $* " == *" program "* ]]; then
        local qt
        qt=$(apt-cache show --no-all-versions qt6-base-dev 2>/dev/null | sed -n 's/^Version: //p' || true)
        dpkg --compare-versions "${qt:-0}" ge 6.4 || cannot_build "This system has no Qt 6.4 or later."
        # From Qt 6.8 on, these are a package of their own.
        if dpkg --compare-versions "$qt" ge 6.8; then missing+=(qt6-svg-plugins); fi
    fi
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" ||
        fail 3 "Could not install them. As root, run: apt-get install ${missing[*]}"
}
