#!/bin/sh
# Installs Debian's Chromium and PostgreSQL if they are missing and that needs no password.
# Tests that find neither skip themselves by name, which under CI is a failure.
set -eu

missing=""
if [ -z "${CATAMARAN_CHROMIUM:-}" ] && ! command -v \
  chromium-headless-shell chromium chromium-browser google-chrome >/dev/null; then
  missing="chromium-headless-shell"
fi
if ! command -v initdb >/dev/null && ! ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1; then
  missing="$missing postgresql"
fi
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ]; then as_root=""; else as_root="sudo -n"; fi
if command -v apt-get >/dev/null && $as_root true 2>/dev/null; then
  echo "Installing: $missing"
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null &&
    exit 0
fi
echo "Could not install: $missing. The tests that need them will be skipped." >&2
