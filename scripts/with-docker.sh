# shellcheck shell=bash disable=SC2154 # check-image sets the variables, and lists these functions

name=hexhold-check-$$
confined=(--volume "$name:/data" --read-only --cap-drop ALL --security-opt no-new-privileges)

build_image() { docker build --tag "$image" .; }

image_bytes() { docker image inspect --format '{{.Size}}' "$image"; }

start_server() {
  docker run --detach --name "$name" "${confined[@]}" "${settings[@]/#/--env=}" \
    --publish "127.0.0.1:$port:8080" "$image"
}

stop_server() {
  docker stop "$name"
  expect 0 docker wait "$name"
  docker rm "$name"
}

health_check() {
  local command
  read -ra command < <(docker image inspect --format '{{join .Config.Healthcheck.Test " "}}' "$image")
  docker exec "$name" "${command[@]:1}"
}

server_uid() { docker top "$name" -o uid,pid | awk 'NR == 2 { print $1 }'; }

beside_server() { docker run --rm --interactive "${confined[@]}" "$image" "$@"; }

remove_all() {
  docker rm --force "$name"
  docker volume rm "$name"
}
