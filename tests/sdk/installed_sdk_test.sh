#!/usr/bin/env bash
# Uses the installed SDK as a stranger would, outside the source tree.
# Usage: installed_sdk_test.sh SOURCE_FOLDER BUILD_FOLDER template|c-template|example|crates|tutorial|manual|PLUGIN
set -euo pipefail

source_folder=$1
build_folder=$2
subject=$3

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Installed in one place and used in another, with a space in its name.
for component in host sdk; do
    cmake --install "$build_folder" --prefix "$work/first" --component "$component" >/dev/null
done
prefix="$work/my préfix"
mv first "$prefix"
export PATH="$prefix/bin:$PATH" CMAKE_PREFIX_PATH=$prefix PUZZLEBOX_HOME=$work/home
export LANG=C.UTF-8
unset LANGUAGE LC_ALL LC_MESSAGES PUZZLEBOX_PLUGIN_PATH

# build FOLDER [OPTION...]
build() {
    cmake -S "$1" -B "$1/build" "${@:2}"
    cmake --build "$1/build"
}

# Clang compiles the larger plugins sooner, and shows that they need not share the host's compiler.
use_clang() {
    CC=$(command -v clang-16 || echo clang)
    CXX=$(command -v clang++-16 || echo clang++)
    export CC CXX
}

# Prints the tutorial's code blocks in one language.
tutorial_code() {
    awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } /^```/ { inside = 0 } inside' \
        "$source_folder/docs/tutorial.md"
}

case $subject in
template)
    game=acme.lights
    puzzle new-plugin "$game"
    test "$(wc -l <"$game/game.hpp")" -lt 150
    build "$game"
    ctest --test-dir "$game/build" --output-on-failure | tee tests.log
    grep -q 'out of 2$' tests.log
    cmake --install "$game/build"
    echo '2 2' | puzzle play "$game:3x3:010111010" | grep 'You win!'
    LANGUAGE=de puzzle play "$game:3x3:010111010" </dev/null | grep 'Licht aus 3×3'
    touch "$game/languages/pl.po"
    cmake --build "$game/build" --target "${game}_translations"
    grep -A4 -F 'msgid "{n} light"' "$game/languages/pl.po" | grep -F 'msgstr[2] ""'
    ;;
c-template)
    game=acme.lamps
    puzzle new-plugin "$game" --language c
    mkdir "$game/levels"
    echo 1 >"$game/levels/first.txt"
    sed -i 's/ FOR_USER)/ RESOURCES levels FOR_USER)/' "$game/CMakeLists.txt"
    build "$game"
    ctest --test-dir "$game/build" --output-on-failure | tee tests.log
    grep -q 'out of 2$' tests.log
    cmake --install "$game/build"
    test -s "home/plugins/$game.resources/first.txt"
    cmake --build "$game/build" --target bundle

    export PUZZLEBOX_HOME=$work/other-home
    puzzle install "$game/build/$game.puzzleplugin" --yes | grep 'Author: *acme'
    test -s "other-home/plugins/$game@1/$game.resources/first.txt"
    echo '1 1' | puzzle play "$game:1100010000000000000000000" | grep 'You win!'
    ;;
manual)
    # Every link to a file leads to one that was installed.
    cd "$prefix/share/doc/puzzlebox"
    grep -roE '\]\([^)#:]+[)#]' --include='*.md' . >"$work/links"
    test "$(wc -l <"$work/links")" -gt 20
    while IFS=: read -r page link; do
        test -e "$(dirname "$page")/${link:2:-1}" || echo "$page: ${link:2:-1} is missing"
    done <"$work/links" | tee "$work/dead"
    test ! -s "$work/dead"
    exit
    ;;
example)
    game=example.2048
    cp -r "$prefix/share/puzzlebox/examples/2048" .
    use_clang
    CFLAGS='-Wall -Wextra -Werror' build 2048
    cmake --install 2048/build
    puzzle check "$game" --seed 1
    ;;
crates)
    game=example.crates
    cp -r "$prefix/share/puzzlebox/examples/crates" .
    use_clang
    build crates -DCMAKE_UNITY_BUILD=ON
    cmake --install crates/build
    echo rrr | puzzle play "$game" | grep 'Next level'
    ;;
tutorial)
    game=acme.pancakes
    mkdir pancakes
    tutorial_code cpp >pancakes/pancakes.cpp
    tutorial_code cmake >pancakes/CMakeLists.txt
    build pancakes
    cmake --install pancakes/build
    puzzle check "$game" --seed 1
    ;;
*)
    game=$subject
    cp -r "$source_folder/plugins/$game" .
    use_clang
    # As one unit and unoptimised, a large plugin compiles much sooner.
    build "$game" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_BUILD_TYPE=None
    cmake --install "$game/build" --prefix "$prefix" --component "$game"
    ;;
esac

puzzle list --json | grep "\"id\":\"$game\".*$work.*\"needs\":\["
puzzle new "$game" -o new.puzzlebox
puzzle render new.puzzlebox -o new.png
test -s new.png
