#!/usr/bin/env bash
# Copies in every shared library that the programs need, but for those in system_libraries.txt.
# Those have one name on all systems, and the system's own libraries may need their newest version.
# Usage: finish_tarball.sh STAGED_FOLDER
set -euo pipefail
shopt -s inherit_errexit
system=$(xargs -n 1 <"$(dirname "${BASH_SOURCE[0]}")/system_libraries.txt")
cd "$1"

licences=share/doc/puzzlebox/licences
bundled=lib/puzzlebox/libraries
mkdir -p "$licences" "$bundled"

boost=$(dpkg-query --search /usr/include/boost/version.hpp)
compiled_in=("${boost%%:*}" libcadical-dev libcereal-dev libcli11-dev libgcc-12-dev rapidjson-dev)
patterns=()

# Only what a file names itself counts: what Debian's GTK needs, another system's may not.
bring_libraries_of() {
    local name path
    for name in $(patchelf --print-needed "$1"); do
        if [[ ! -e $bundled/$name ]] && ! grep -qxF "$name" <<<"$system"; then
            path=$(ldd "$1" | awk -v name="$name" '$1 == name { print $3 }')
            cp "$path" "$bundled"
            patterns+=("*/$name")
            bring_libraries_of "$path"
        fi
    done
}

for file in bin/* lib/puzzlebox/plugins/*.so; do
    bring_libraries_of "$file"
done
owners=$(dpkg-query --search "${patterns[@]}" | cut -d: -f1)
for package in "${compiled_in[@]}" $owners; do
    cp "/usr/share/doc/$package/copyright" "$licences/${package%-dev}.txt"
done
# Debian's copyright files refer to these by name.
grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$licences"/*.txt | sort -u |
    xargs cp --target-directory="$licences"

patchelf --set-rpath "\$ORIGIN/../$bundled" bin/*
patchelf --set-rpath "\$ORIGIN/../libraries" lib/puzzlebox/plugins/*.so "$bundled"/*
