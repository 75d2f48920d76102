# shellcheck shell=bash
# A Docker daemon for the length of a script. Needs packages.sh.

BASE_IMAGE=debian:trixie-slim

missing_docker_packages() {
  missing_programs dockerd:docker.io mmdebstrap:mmdebstrap ip:iproute2 \
    sshd:openssh-server ssh-keygen:openssh-client openssl:openssl
  # Debian 13 packages the client apart.
  if ! have docker && apt-cache show docker-cli >/dev/null 2>&1; then echo docker-cli; fi
  [ -e /usr/share/keyrings/debian-archive-keyring.gpg ] || echo debian-archive-keyring
}

# start_docker FOLDER: returns once unix://FOLDER/docker.sock answers.
start_docker() {
  may_run_as_root "scripts/private-dockerd $1" && as_root true || return 1
  as_root "$ROOT/scripts/private-dockerd" "$1" --group "$(id -gn)" >"$1/docker.log" 2>&1 </dev/null &
  DOCKER_JOB=$!
  local deadline=$((SECONDS + 90))
  until docker --host "unix://$1/docker.sock" info >/dev/null 2>&1; do
    if ! kill -0 "$DOCKER_JOB" 2>/dev/null || ((SECONDS > deadline)); then
      tail -n 20 "$1/docker.log" >&2
      return 1
    fi
    sleep 0.2
  done
}

# stop_docker FOLDER
stop_docker() {
  [ -n "${DOCKER_JOB:-}" ] || return 0
  [ ! -s "$1/pid" ] || as_root kill "$(as_root cat "$1/pid")" || true
  wait "$DOCKER_JOB" || true
  # The daemon leaves the mount of the host's network namespace behind.
  findmnt --raw --noheadings --output TARGET | { grep "^$1/" || true; } | sort -r |
    while read -r mount; do as_root umount --lazy "$mount"; done
  [ ! -e /sys/class/net/jurybox-test ] || as_root ip link delete jurybox-test
  as_root rm -rf "$1/data" "$1/exec"
}

# provide_base_image ADDRESS FOLDER: makes it from Debian's packages where it cannot be pulled.
provide_base_image() {
  docker --host "$1" image inspect "$BASE_IMAGE" >/dev/null 2>&1 && return 0
  timeout 180 docker --host "$1" pull --quiet "$BASE_IMAGE" >/dev/null 2>&1 && return 0
  say "$BASE_IMAGE cannot be pulled; making it from Debian's packages."
  as_root mmdebstrap --quiet --variant=apt trixie "$2/base.tar" </dev/null >&2
  docker --host "$1" import "$2/base.tar" "$BASE_IMAGE" >/dev/null
}
