#!/usr/bin/env bash
# Plays on a real disk of 1 MiB, while it is full and while it is read-only.
# Usage: disk_test.sh PUZZLE_PROGRAM
if [[ ${2:-} != inside ]]; then
    if ! unshare --map-root-user --mount true; then
        echo "Skipped: this system gives the test no mount namespace of its own."
        exit 77
    fi
    exec unshare --map-root-user --mount "$0" "$1" inside
fi
# shellcheck source=../support/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/checks.sh"

puzzle=$1
disk=$work/disk
board=sliding:3x3:1,2,3,0,4,6,7,5,8
export PUZZLEBOX_HOME=$disk/home TMPDIR=$work
mkdir "$disk"
mount -t tmpfs -o size=1m none "$disk"
trap 'umount --lazy "$disk"; clean_up' EXIT
cd "$work"

fill_disk() {
    head -c 2M /dev/zero >>"$disk/ballast" 2>/dev/null || true
}

# stored_moves GAME_NUMBER
stored_moves() {
    sqlite3 "$PUZZLEBOX_HOME/puzzlebox.sqlite" \
        "PRAGMA integrity_check; SELECT group_concat(move) FROM moves WHERE game_id = $1" | xargs
}

has_stored() {
    [[ $(stored_moves 1) == "$1" ]]
}

shown_moves() {
    grep -q "Moves: $1" output
}

has_complained() {
    grep -q 'could not be saved: .*full' errors
}

play_goes_on_and_catches_up() {
    {
        echo 4
        eventually shown_moves 1 >&2
        fill_disk
        echo 5
        eventually has_complained >&2
        rm "$disk/ballast"
        eventually has_stored 'ok 4,5' >&2
        echo 8
    } | "$puzzle" play "$board" >output 2>errors
    grep Solved output
    same 'ok 4,5,8' "$(stored_moves 1)"
}

a_failed_save_leaves_the_old_file() {
    "$puzzle" new sliding -o "$disk/saved.puzzlebox"
    cp "$disk/saved.puzzlebox" before
    fill_disk
    "$puzzle" new picture -o "$disk/saved.puzzlebox" 2>errors && return 1
    grep 'Cannot write .*saved.puzzlebox: No space left' errors
    cmp before "$disk/saved.puzzlebox"
    same '' "$(find "$disk" -name '*.part')"
}

# plays_without_saving CAUSE
plays_without_saving() {
    printf '4\nsave elsewhere.puzzlebox\n5\n8\n' | "$puzzle" play "$board" >output 2>errors
    cat errors
    grep Solved output
    grep -E "not be saved.*($1)" errors
    same 1 "$(grep -c 'This game could not be saved' errors)"
    # With nobody left to ask, the whole game goes into a file.
    grep -F '"moves":["4","5","8"]' "$(sed -n 's/^The game is in \(.*\)\.$/\1/p' errors)"
    grep -F '"moves":["4"]' elsewhere.puzzlebox
}

earlier_games_are_whole() {
    same 'ok 4,5,8' "$(stored_moves 1)"
    same '' "$(find "$disk" -name '*damage*')"
}

touch output errors
check 'a disk that fills up stops no game, and later takes the missed move' \
    play_goes_on_and_catches_up
check 'saving over a file on a full disk leaves the old one' a_failed_save_leaves_the_old_file
check 'a disk that is full at the start is named' plays_without_saving full
rm "$disk/ballast"
mount -o remount,ro "$disk"
check 'a read-only folder is named' plays_without_saving read-only
mount -o remount,rw "$disk"
check 'the earlier games are whole' earlier_games_are_whole
