#!/bin/sh
# Adds Gallows to your applications menu. With --remove, takes it out again.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/gallows.desktop
icon=$data/icons/hicolor/scalable/apps/gallows.svg
types=$data/mime/packages/gallows.xml

refresh() {
    if command -v update-mime-database > /dev/null; then
        update-mime-database "$data/mime" 2> /dev/null || true
    fi
    if command -v update-desktop-database > /dev/null; then
        update-desktop-database -q "$data/applications" || true
    fi
}

default_for() {
    if command -v gio > /dev/null; then
        LC_ALL=C gio mime "$1" 2> /dev/null | sed -n '1s/^Default application for .*: //p'
    elif command -v xdg-mime > /dev/null; then
        xdg-mime query default "$1" 2> /dev/null || true
    fi
}

make_default() {
    gio mime "$1" "$2" > /dev/null 2>&1 || xdg-mime default "$2" "$1" 2> /dev/null || true
}

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$icon" "$types"
    refresh
    echo "Gallows is no longer in your menu."
    exit
fi

defaults=
for type in $(sed -n 's/^MimeType=//p' "$here/gallows.desktop" | tr ';' ' '); do
    defaults="$defaults $type=$(default_for "$type")"
done

# An entry's command is escaped twice: as a quoted argument, and then as a string.
program=$(printf '%s' "$here/gallows" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
mkdir -p "$(dirname "$entry")" "$(dirname "$icon")" "$(dirname "$types")"
cp "$here/gallows-types.xml" "$types"
cp "$here/gallows.svg" "$icon"
{
    grep -v '^Exec=' "$here/gallows.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} > "$entry"
refresh

# Where the user has chosen no program for a type, their own entries outrank the system's.
for pair in $defaults; do
    type=${pair%%=*} before=${pair#*=}
    if [ -n "$before" ] && [ "$(default_for "$type")" != "$before" ]; then
        make_default "$type" "$before"
    fi
done
echo "Gallows is now in your menu. If you move its folder, run this again."
