#!/bin/sh
# Double-click this file to start Marchland. It finds a Python and runs launch.py with it.
here=$(dirname "$0")
# Where python.org and Homebrew put Python, in case the shell's profile does not say.
PATH="$PATH:/usr/local/bin:/opt/homebrew/bin"

fail() {
  printf '\nPress Return to close this window. '
  read -r _
  exit 1
}

if [ ! -f "$here/launch.py" ]; then
  echo "This file works only inside Marchland's folder. Move it back, and make an alias of it instead."
  fail
fi

python=
for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
  found=$(command -v "$name") || continue
  # Apple's own is too old, and may only offer to install the developer tools.
  [ "$found" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
  # A Python that is not supported can still say why.
  python=${python:-$found}
  if "$found" "$here/supported_systems.py" >/dev/null 2>&1; then
    python=$found
    break
  fi
done

if [ -z "$python" ]; then
  echo "Marchland needs macOS 14 or later, and Python, which is free. It found no Python on this Mac."
  echo "Install it from https://www.python.org/downloads/ and double-click this file again."
  fail
fi

[ $# = 0 ] && echo "Starting Marchland. Leave this window open: closing it closes Marchland."
"$python" "$here/launch.py" "$@" || fail
