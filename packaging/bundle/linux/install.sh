#!/bin/sh
# Puts Marchland in this user's menu, under "Open with" and in ~/.local/bin. The program stays in
# this folder, so run this again after moving it. `install.sh --remove` undoes it.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/marchland.desktop
types=$data/mime/packages/marchland.xml
drawing=$data/icons/hicolor/scalable/apps/marchland.svg
picture=$data/icons/hicolor/256x256/apps/marchland.png
link=$HOME/.local/bin/marchland

case ${1:-} in
--remove)
  rm -f "$entry" "$types" "$drawing" "$picture"
  [ "$(readlink "$link")" != "$here/marchland" ] || rm "$link"
  echo "Marchland is out of the menu. Your maps and games are untouched."
  ;;
"")
  for file in "$entry" "$types" "$drawing" "$picture" "$link"; do mkdir -p "$(dirname "$file")"; done
  cp "$here/share/marchland.xml" "$types"
  cp "$here/share/marchland.svg" "$drawing"
  cp "$here/share/marchland.png" "$picture"
  # A desktop entry escapes twice: as an argument, and as a value.
  program=$(printf %s "$here/marchland" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
  { grep -v ^Exec= "$here/share/marchland.desktop"; printf 'Exec="%s" %%f\n' "$program"; } >"$entry"
  # A `marchland` that pip or pipx put there stays.
  if [ ! -e "$link" ] || [ -d "$(dirname "$(readlink -f "$link")")/_internal" ]; then
    ln -sf "$here/marchland" "$link"
  fi
  echo "Marchland is in the menu, and opens its maps, scenarios and games."
  ;;
*)
  echo "usage: install.sh [--remove]" >&2
  exit 2
  ;;
esac

if command -v update-mime-database >/dev/null && [ -d "$data/mime/packages" ]; then
  update-mime-database "$data/mime"
fi
if command -v update-desktop-database >/dev/null && [ -d "$data/applications" ]; then
  update-desktop-database "$data/applications"
fi
