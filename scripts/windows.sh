#!/usr/bin/env bash
# Run the tests on Windows Python, under Wine. Arguments go to pytest. See docs/systems.md.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=${SOLOSLINGER_WINE:-${TMPDIR:-/tmp}/soloslinger-wine}
python=$scratch/python
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
# Wine reads file names in the locale's encoding.
export LC_ALL=C.UTF-8
mkdir -p "$scratch"

if ! hash wine x86_64-w64-mingw32-gcc 2>/dev/null; then
  root=$([ "$(id -u)" = 0 ] || echo sudo)
  $root apt-get update -qq
  $root apt-get install -qq --no-install-recommends wine wine64 gcc-mingw-w64-x86-64-win32
fi

if [ ! -e "$python/python.exe" ]; then
  micromamba create -q -y -p "$python" --platform win-64 -c conda-forge python=3.11
fi

# Rust's wheels need this function of Windows 10, which Wine 8 lacks.
if [ ! -e "$python/bcryptprimitives.dll" ]; then
  x86_64-w64-mingw32-gcc -shared -o "$python/bcryptprimitives.dll" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
C
fi

# Wine 8 gives no error number for a file that is already locked. Windows gives EACCES.
cat >"$python/Lib/site-packages/sitecustomize.py" <<'PYTHON'
import errno, msvcrt

def locking(*args, wine=msvcrt.locking):
    try:
        wine(*args)
    except OSError:
        raise PermissionError(errno.EACCES, "Permission denied") from None

msvcrt.locking = locking
PYTHON

# uv, unlike pip, also picks the dependencies that only Windows has.
if ! cmp -s pyproject.toml "$scratch/pyproject.toml"; then
  python3 -m venv "$scratch/tools"
  "$scratch/tools/bin/pip" install -q uv
  "$scratch/tools/bin/uv" pip install -q --python "$scratch/tools" --python-platform windows \
    --python-version 3.11 --only-binary :all: --target "$python/Lib/site-packages" \
    -r pyproject.toml --extra dev
  cp pyproject.toml "$scratch"
fi

[ -d "$WINEPREFIX" ] || wine winecfg -v win10

# Wine's drive Z: is the root folder. The processes that tests start find the checkout too.
export PYTHONPATH=Z:$PWD WINEPATH="Z:$python;Z:$python/Library/bin"
# Python under Wine cannot start if its output is a file, so it gets a pipe.
wine "$python/python.exe" -m pytest -n0 "$@" </dev/null 2>&1 | cat
