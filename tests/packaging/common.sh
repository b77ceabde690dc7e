# shellcheck shell=bash
# What the tests of the packages share: a display, and a game to play on it.

# shellcheck source=../support/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/checks.sh"

games=(sliding connect4 picture mosaic)

start_display() {
    Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1280x900x24 >"$work/display" 2>/dev/null &
    servers+=($!)
    eventually test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
    HOME=$work openbox --sm-disable --startup "touch $work/ready" >/dev/null 2>&1 &
    servers+=($!)
    eventually test -e "$work/ready"
}

window_title_has() {
    [[ $(xdotool getactivewindow getwindowname 2>/dev/null) == *"$1"* ]]
}

# stored STORE QUERY ANSWER
stored() {
    # A copy is read, because SQLite under Wine and SQLite here cannot see each other's locks.
    rm -f "$work"/copy.sqlite*
    cp "$1" "$work/copy.sqlite" || return
    cp "$1-wal" "$work/copy.sqlite-wal" 2>/dev/null || true
    [[ $(sqlite3 "$work/copy.sqlite" "$2") == "$3" ]]
}

# has_won STORE COUNT
has_won() {
    stored "$1" 'SELECT count(*) FROM results WHERE outcome = 1 AND moves = 3' "$2"
}

# win_in_window STORE COMMAND...: the command opens the window, and the store has no win yet.
win_in_window() {
    "${@:2}" sliding:3x3:1,2,3,0,4,6,7,5,8 &
    local program=$!
    eventually window_title_has 'Sliding 3'
    xdotool key Left Up Left
    eventually has_won "$1" 1
    xdotool key ctrl+q
    wait "$program"
}

# lists_games PUZZLE_COMMAND...
lists_games() {
    local game list
    list=$("$@" list --json)
    for game in "${games[@]}"; do
        grep "^{\"id\":\"$game\"" <<<"$list"
    done
}
