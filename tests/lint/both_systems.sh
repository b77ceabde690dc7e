#!/usr/bin/env bash
# Runs clang-tidy on the targets that hold the given files. It reads the host and the games with
# MinGW's headers, so that one parse also shows that they compile for Windows, without the long
# build of its libraries. The rest, and what has a branch for one system, it reads as Linux does.
# Usage: both_systems.sh BUILD_FOLDER FILE...
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(realpath "$here/../..")
build=$1
work=$build/windows
# shellcheck source=../../packaging/debian_source.sh
source "$root/packaging/debian_source.sh"

# Of the other libraries, the headers for Linux serve as they are.
for package in libuv1 wxwidgets3.2; do
    if [[ ! -e $work/$package/complete ]]; then
        rm -rf "${work:?}/$package"
        mkdir -p "$work/$package"
        (cd "$work/$package" && unpack_source "$package" && touch complete) >"$work/log" 2>&1 ||
            { cat "$work/log" >&2 && exit 1; }
    fi
done
wx=$work/wxwidgets3.2/source/include
cp "$wx/wx/msw/setup.h" "$wx/wx"

compiler=x86_64-w64-mingw32-g++-posix
standard=$($compiler -print-file-name=include)/c++
flags="-DNOMINMAX -DUNICODE -D_UNICODE -D__WXMSW__ -isystem $wx -isystem $work/libuv1/source/include"
flags+=" -idirafter /usr/include -idirafter /usr/include/$(gcc -print-multiarch)"
# For an older GCC, which Clang claims to be, wxWidgets would leave out its graphics.
clang_flags="$flags -fgnuc-version=4.8 -isystem $standard -isystem $standard/x86_64-w64-mingw32"

# One unit stands for the files that only Windows has. No other build shows them to GCC.
mkdir -p "$work/Unity"
unit=$work/Unity/windows.cxx
printf '#include "%s"\n' winsock2.h "$root"/{host/platform/windows/*,tests/support/*_windows}.cpp >"$unit"
unit_flags="-std=c++20 -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers"
unit_flags+=" -DBOOST_DLL_USE_STD_FS -I$root/host -I$root/sdk/include -I$root/tests"
unit_flags+=" -isystem /usr/include/cairo -c $unit"
if grep -qFf <(printf '%s"\n' "${@:2}") "$unit"; then
    sh -c "$compiler $flags $unit_flags -fsyntax-only"
fi

# A header is taken to belong to the units that have a source beside it.
mapfile -t branching < <(
    grep -rlE '^#.*(_WIN32|__linux__)' "$root"/{host,plugins} | sed -E 's|[^/]*$|[^/]*"|' |
        grep -rlf - --include='unity_*.cxx' "$build"/{host,plugins}
)
jq --arg build "$build/" --arg compiler "$compiler $clang_flags " --arg unit_flags "$unit_flags" \
    --arg unit "$unit" '
    def is_portable: .file | ltrimstr($build) | test("^(host/(?!platform/)|plugins/)");
    def for_windows: .command |= (sub("^[^ ]+ "; $compiler)
        | gsub(" -(isystem [^ ]*/wx(/include|-3)[^ ]*|D(__WXGTK|WXUSINGDLL)[^ ]*|fPI[CE])"; ""));
    map(select(is_portable) | for_windows)
    + map(select((is_portable | not) or (.file | IN($ARGS.positional[]))))
    + [{directory: $build, command: ($compiler + $unit_flags), file: $unit}]
    ' "$build/compile_commands.json" --args "${branching[@]}" >"$work/compile_commands.json"
"$here/tidy.sh" "$work" "${@:2}"
