#!/usr/bin/env bash
# Runs the launcher with Windows' Python and Qt under Wine, on x86-64 Linux.
#
#     packaging/run_under_wine.sh test [ARGUMENTS]    the tests
#     packaging/run_under_wine.sh bundle              builds the Windows bundle and checks it
#     packaging/run_under_wine.sh [ARGUMENTS]         the app, or one of its commands
#
# It needs Wine 8 or later, binutils and micromamba. It works on a copy of this checkout, in a folder
# with an accent and a space, under MARCHLAND_WINE_DIR. MARCHLAND_WINE_PYTHON chooses the Python.
set -euo pipefail

for tool in wine wineserver as ld objcopy objdump micromamba git; do
  command -v $tool >/dev/null || {
    echo "$tool is missing. Install micromamba, and: sudo apt-get install wine wine64 binutils git" >&2
    exit 1
  }
done

checkout=$(realpath "$(dirname "$0")/..")
version=${MARCHLAND_WINE_PYTHON:-3.11}
work=$(realpath -m "${MARCHLAND_WINE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/marchland-wine}/$version")
copy="$work/Jürgen Groß"
export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase,mscms=n,b'
# PyInstaller looks there for the libraries of conda's Python.
export WINEPATH="Z:${work//\//\\}\\python\\Library\\bin"
system32=$WINEPREFIX/drive_c/windows/system32
unset PYTHONPATH PYTHONHOME

# Under Wine, Python's standard streams must be pipes.
windows() { : | wine "$@" 2>&1 | cat; }

install_python() {
  rm -rf "$work/python"
  micromamba create -qy -p "$work/python" --platform win-64 -c conda-forge "python=$version" icu
  # `lib` would hide `Lib`, and _wmi calls a function that Wine 8 lacks.
  rm -rf "$work"/python/{lib,bin,DLLs/_wmi.pyd,Library/bin/icuuc.dll}
  touch "$work/python/installed"
}

copy_checkout() {
  mkdir -p "$copy"
  find "$copy" -mindepth 1 -maxdepth 1 ! -name .venv ! -name dist -exec rm -rf {} +
  git -C "$checkout" ls-files -z --cached --others --exclude-standard |
    tar -C "$checkout" --null --ignore-failed-read -T - -c | tar -C "$copy" -x
}

# Prints the functions that the file $1 imports from the library $2.
imports() {
  objdump -p "$1" | awk -v dll="$2" '/DLL Name/ {on = $3 == dll; next} on && NF >= 3 && $1 != "vma:" {print $NF} !NF {on = 0}'
}

# Builds the library $1 from the exports on standard input and any object files.
make_dll() {
  { echo EXPORTS; cat; } >"$work/exports.def"
  ld -m i386pep --shared -e 0 -o "$system32/$1" "${@:2}" "$work/exports.def"
}

# Stand-ins for three libraries of Windows that Wine 8 lacks in whole or in part.
add_system_libraries() {
  local qt=$copy/.venv/Lib/site-packages/PySide6 icu
  icu=$(find "$work/python/Library/bin" -name 'icuuc[0-9]*.dll' -printf %f | tr -dc 0-9)
  cp "$work"/python/Library/bin/icu{uc,dt}"$icu".dll "$system32"
  imports "$qt/Qt6Core.dll" icuuc.dll | sed "s/.*/& = icuuc$icu.&_$icu/" | make_dll icuuc.dll
  # Every function returns 0, which tells Qt that the screen has no colour profile.
  printf '.globl zero\nzero: xor %%eax,%%eax\nret\n' | as -o "$work/zero.o"
  objcopy -O pe-x86-64 "$work/zero.o"
  imports "$qt/plugins/platforms/qwindows.dll" mscms.dll | sed 's/$/ = zero/' | make_dll mscms.dll "$work/zero.o"
  # Random numbers, for packages written in Rust.
  [ -e "$system32/bcryptprimitives.dll" ] ||
    echo 'ProcessPrng = advapi32.SystemFunction036' | make_dll bcryptprimitives.dll
}

mkdir -p "$WINEPREFIX"
[ -e "$work/python/installed" ] || install_python
copy_checkout
cd "$copy"
# Wine's services start here, so that they do not hold the pipes open. They end 10 s after their last use.
wineserver -p10 </dev/null >/dev/null 2>&1 || true
wine winecfg -v win10 </dev/null >/dev/null 2>&1
windows "$work/python/python.exe" packaging/launch.py --version
add_system_libraries
windows "$work/python/python.exe" packaging/launch.py "$@"
if [ "${1:-}" = bundle ]; then
  # Wine's C library lacks functions that numpy calls. The archive is packed already, without this.
  cp "$work/python/ucrtbase.dll" dist/marchland
  windows "$work/python/python.exe" packaging/check_install.py dist/marchland/marchland-console.exe
fi
