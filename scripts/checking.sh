# shellcheck shell=bash
# What check-image and check-package share.

step() { printf '\n== %s\n' "$*"; }

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

needs() {
  local program
  for program; do command -v "$program" >/dev/null || fail "this needs $program"; done
}

# expect WANTED COMMAND...: the command prints exactly that.
expect() {
  local printed
  printed=$("${@:2}") || true
  [[ $printed == "$1" ]] || fail "'${*:2}' printed '$printed', not '$1'"
}

eventually() {
  local deadline=$((SECONDS + 60))
  while ((SECONDS < deadline)); do
    "$@" &>/dev/null && return
    sleep 0.5
  done
  "$@" || fail "'$*' did not succeed within a minute"
}

# bare_debian TARGET [OPTION...]: makes a minimal Debian 12, as a folder or a .tar.
bare_debian() { mmdebstrap --quiet --variant=minbase "${@:2}" bookworm "$1"; }

[[ -d node_modules/ws ]] || fail "the player needs its library: run 'npm ci' first"
# shellcheck disable=SC2034 # for the scripts that source this
work=$(mktemp -d --tmpdir=/var/tmp hexhold-check.XXXXXX)
