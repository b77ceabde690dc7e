#!/usr/bin/env bash
# Bootstraps a minimal Debian 12 in a scratch folder, and runs on_new_machine.sh on it. Needs root.
# Usage: debian.sh BUILD_FOLDER packages|clone
set -euo pipefail

export PUZZLEBOX_TESTS PUZZLEBOX_PACKAGES PUZZLEBOX_SUBJECT=$2
PUZZLEBOX_TESTS=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
PUZZLEBOX_PACKAGES=$(realpath "$1/packages")

# It gets its packages from the same mirrors as this machine, in the same way.
# shellcheck disable=SC2016 # These are apt's placeholders.
mapfile -t mirrors < <(
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' 'Component: main' | sort -u
)
access=$(apt-config dump Acquire | grep -E 'Proxy|Check-' || true)

# shellcheck disable=SC2016 # mmdebstrap expands the hook.
mmdebstrap --quiet --mode=root --variant=apt --skip=cleanup \
    --aptopt="$access" --aptopt='APT::Install-Recommends "false"' --dpkgopt=force-unsafe-io \
    --customize-hook='"$PUZZLEBOX_TESTS/on_new_machine.sh" "$1" "$PUZZLEBOX_PACKAGES" "$PUZZLEBOX_SUBJECT"' \
    bookworm /dev/null "${mirrors[@]}"
