#!/bin/sh
# Adds Gallows to your applications menu. With --remove, takes it out again.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/gallows.desktop
icon=$data/icons/hicolor/scalable/apps/gallows.svg

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$icon"
    echo "Gallows is no longer in your menu."
    exit
fi

# An entry's command is escaped twice: as a quoted argument, and then as a string.
program=$(printf '%s' "$here/gallows" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
mkdir -p "$(dirname "$entry")" "$(dirname "$icon")"
cp "$here/gallows.svg" "$icon"
{
    grep -v '^Exec=' "$here/gallows.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} > "$entry"
echo "Gallows is now in your menu. If you move its folder, run this again."
