#!/usr/bin/env bash
# Usage: pack_worker.sh WORKER ARCHIVE
# Packs the worker with its loader and all its libraries, so that it runs with any glibc or none.
set -euo pipefail

stage=$(mktemp -d)
trap 'rm -rf -- "$stage"' EXIT
lib=$stage/gridlens-worker-lib
mkdir -p -- "$lib" "$(dirname -- "$2")"
strip -o "$lib/gridlens-worker" "$1"
while read -r library; do
    cp -L -- "$library" "$lib"
    # NVIDIA's driver names these, and they must be of the same glibc as ours.
    if [[ $library == */libc.so.6 ]]; then
        cp -L -- "${library%/*}"/lib{dl.so.2,pthread.so.0,rt.so.1} "$lib"
    fi
done < <(ldd "$1" | sed -n 's#.*[[:space:]]\(/.*\) (0x.*#\1#p')

cat >"$stage/gridlens-worker" <<'END'
#!/bin/sh
lib=$(readlink -f "$0")-lib
exec "$lib"/ld-linux* --library-path "$lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" "$lib/gridlens-worker" "$@"
END
chmod +x "$stage/gridlens-worker"
XZ_OPT=-2 tar --create --xz --owner=0 --group=0 --file "$2" --directory "$stage" \
    gridlens-worker gridlens-worker-lib
