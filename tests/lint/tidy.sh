#!/usr/bin/env bash
# Runs clang-tidy on the unity files that include the given files. Headers, which take most of the
# time, are then read once for each target.
# Usage: tidy.sh BUILD_FOLDER FILE...
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1
module=$here/../../build/lint/own_code_only.so
module_flags=(-std=c++20 -isystem /usr/lib/llvm-16/include -Wall -Wextra -Werror)
tidy=(clang-tidy-16 --quiet --config-file="$here/../../.clang-tidy" --load="$module"
    --checks=puzzlebox-own-code-only --extra-arg=-Wno-unknown-warning-option)

# The module must not have made the checks blind.
finds_a_planted_fault() {
    local planted=${module%.so}_planted.cpp report
    printf '#include <cstddef>\nnamespace own { std::size_t BadName = 0; }\n' >"$planted"
    report=$("${tidy[@]}" "$planted" -- 2>&1) || true
    [[ $report == *readability-identifier-naming* ]]
}

if [[ ! $module -nt $here/own_code_only.cpp ]]; then
    clang++-16 "${module_flags[@]}" -shared -fPIC "$here/own_code_only.cpp" -o "$module"
fi
finds_a_planted_fault || { echo 'clang-tidy overlooked a planted fault.' >&2 && exit 1; }

{
    if [[ " ${*:2}" == *own_code_only.cpp* ]]; then
        "${tidy[@]}" "$here/own_code_only.cpp" -- "${module_flags[@]}"
    fi
    jq --raw-output 'map(.file | select(contains("/Unity/"))) | unique[]' "$build/compile_commands.json" |
        { xargs -d '\n' grep --files-with-matches --fixed-strings \
            --file=<(printf '%s"\n' "${@:2}") || true; } |
        xargs -r -d '\n' ls -S |
        xargs -r -d '\n' -P "$(nproc)" -n 1 "${tidy[@]}" -p "$build"
} 2>&1 | sed -uE '/^[0-9]+ warnings? generated\.$/d'
