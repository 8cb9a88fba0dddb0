#!/bin/sh
# Installs the system libraries that a run needs ("run"), or the programs that the tests view documents with ("test").
set -eu

if [ "$1" = run ]; then
    debian="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 libgomp1"
    homebrew="pango libomp"
else
    debian="libreoffice-impress poppler-utils chromium fonts-liberation2 fonts-noto-cjk"
    homebrew=""
fi

if command -v apt-get >/dev/null; then
    missing=""
    for package in $debian; do
        dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q "ok installed" ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || exit 0
    as_root=""
    [ "$(id -u)" = 0 ] || as_root=sudo
    echo "Installing$missing"
    { $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends $missing >/dev/null; } ||
        echo "Could not install$missing. What needs them will say so, or be skipped." >&2
elif command -v brew >/dev/null && [ -n "$homebrew" ]; then
    brew list $homebrew >/dev/null 2>&1 || brew install $homebrew
fi
