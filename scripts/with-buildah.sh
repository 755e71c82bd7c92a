# shellcheck shell=bash disable=SC2154 # check-image sets the variables, and lists these functions

((EUID == 0)) || fail "with no Docker engine, this needs root"
needs buildah mmdebstrap jq

export BUILDAH_ISOLATION=chroot
base=localhost/hexhold-check-base
container=
rootfs=
server=

# A base of our own needs no registry.
make_base() {
  local empty
  bare_debian "$work/base.tar"
  empty=$(buildah from scratch)
  buildah add --quiet "$empty" "$work/base.tar" /
  buildah commit --quiet --rm "$empty" "$base"
}

build_image() {
  local certificates=()
  if [[ ${NODE_EXTRA_CA_CERTS-} ]]; then
    certificates=(--volume "$NODE_EXTRA_CA_CERTS:/extra-ca.crt:ro" --build-arg NODE_EXTRA_CA_CERTS=/extra-ca.crt)
  fi
  buildah inspect --type image "$base" &>/dev/null || make_base
  buildah build --layers --pull-never --format docker --build-arg "BASE=$base" "${certificates[@]}" --tag "$image" .

  container=$(buildah from --pull-never "$image")
  rootfs=$(buildah mount "$container")
  mkdir -p "$rootfs"/{dev,proc}
  # Docker fills a fresh volume from the image, owner and all.
  cp --archive "$rootfs/data" "$work/volume"
}

image_bytes() { buildah inspect --type image "$image" | jq '.Manifest | fromjson | [.layers[].size] | add'; }

# configured FILTER: a list from the image's configuration, an entry a line.
configured() { buildah inspect --type image "$image" | jq --raw-output ".Docker.config | $1 | .[]"; }

# become FILTER ARG...: replaces this shell with that command of the image's. `buildah run` cannot
# work on a read-only root, so this sets the container up itself. It shares the machine's network.
become() {
  local command environment
  mapfile -t command < <(configured "$1")
  mapfile -t environment < <(configured .Env)
  environment+=("${settings[@]}" HEXHOLD_BIND=127.0.0.1 "HEXHOLD_PORT=$port")
  # shellcheck disable=SC2016 # the inner shell expands them
  exec unshare --mount sh -ec '
    mount --bind --read-only "$0" "$0"
    mount --bind "$1" "$0/data"
    mount --bind /dev "$0/dev"
    mount --bind /proc "$0/proc"
    shift
    exec "$@"' "$rootfs" "$work/volume" \
    env -i "${environment[@]}" "$(command -v chroot)" --userspec="$(configured '[.User]')" --groups= "$rootfs" \
    "${command[@]}" "${@:2}"
}

start_server() {
  become '.Entrypoint + .Cmd' &
  server=$!
}

stop_server() {
  kill "$server"
  wait "$server"
  server=
}

health_check() (become '.Healthcheck.Test[1:]')

server_uid() { stat --format %u "/proc/$server"; }

beside_server() (become .Entrypoint "$@")

remove_all() {
  [[ -z $server ]] || stop_server
  buildah rm "$container"
}
