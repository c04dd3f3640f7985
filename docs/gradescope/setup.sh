#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}

# packages.txt names the compilers that students and references need.
packages=()
if [[ -e $root/source/packages.txt ]]; then
  while read -r package; do
    dpkg --status "$package" &>/dev/null || packages+=("$package")
  done <"$root/source/packages.txt"
fi
command -v python3 >/dev/null || packages+=(python3)
command -v setpriv >/dev/null || packages+=(util-linux)

has_node() {
  node --eval 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor >= 2019 ? 0 : 1)' 2>/dev/null
}
has_node || packages+=(ca-certificates curl)

if ((${#packages[@]} > 0)); then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes "${packages[@]}"
fi

# Ubuntu's own Node is too old.
if ! has_node; then
  releases=https://nodejs.org/dist/latest-v22.x
  cd "$(mktemp --directory)"
  curl --fail --silent --show-error "$releases/SHASUMS256.txt" | grep 'linux-x64\.tar\.gz$' >checksum
  read -r _ archive <checksum
  curl --fail --silent --show-error --remote-name "$releases/$archive"
  sha256sum --check checksum
  tar --extract --file "$archive" --directory /usr/local --strip-components 1 --no-same-owner
  hash -r
fi

# A kata that was itself installed from a tarball has no lock file.
install=install
[[ ! -e $root/source/kata/package-lock.json ]] || install=ci
[[ -e $root/source/kata/node_modules ]] || (cd "$root/source/kata" && npm "$install" --omit=dev)

# Grading an empty folder makes the cases, so a broken assignment or problem fails this build and not a student.
empty=$(mktemp --directory)
KATA_CACHE_DIR=$root/source/cache node "$root/source/kata/harness/bin/kata.js" grade \
  "$root/source/assignment.yaml" "$empty" --root "$root/source"
rmdir "$empty"
