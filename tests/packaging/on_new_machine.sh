#!/usr/bin/env bash
# Installs, plays, upgrades and removes the Debian packages, or builds from a clone. The display
# and the test's tools stay outside the machine, so that they cannot hide a missing dependency.
# Usage: on_new_machine.sh MACHINE_ROOT PACKAGE_FOLDER packages|clone
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source "$here/common.sh"

machine=$1
packages=$2
store=$machine/home/player/.local/share/puzzlebox/puzzlebox.sqlite
names=(puzzlebox "${games[@]/#/puzzlebox-}" puzzlebox-dev)

as_root() {
    chroot "$machine" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"
}

as_player() {
    chroot --userspec=player:player "$machine" env -i --chdir=/home/player \
        PATH=/usr/bin HOME=/home/player LANG=C.UTF-8 DISPLAY="$DISPLAY" "$@"
}

# install FILE...
install() {
    rm -rf "$machine/tmp/packages"
    mkdir "$machine/tmp/packages"
    cp "$@" "$machine/tmp/packages"
    as_root sh -c 'apt-get install -y /tmp/packages/*.deb'
}

games_install() {
    install "$packages"/puzzlebox_*.deb
    same '' "$(as_player puzzle list --json)"
    local game
    for game in "${games[@]}"; do
        install "$packages/puzzlebox-$game"_*.deb
        as_player puzzle new "$game" -o new.puzzlebox
        as_player puzzle render new.puzzlebox -o new.png
    done
}

tarball_runs_without_the_packages() {
    cp "$packages"/*.tar.gz "$machine/tmp/puzzlebox.tar.gz"
    as_root apt-get install -y libasound2 libgtk-3-0 libcurl4
    as_player mkdir unpacked
    as_player tar --extract --strip-components=1 --directory unpacked --file /tmp/puzzlebox.tar.gz
    lists_games as_player unpacked/bin/puzzle
    as_player unpacked/bin/puzzlebox --version
    as_root apt-get autopurge -y libasound2 libgtk-3-0 libcurl4
}

template_builds() {
    install "$packages"/puzzlebox-dev_*.deb
    as_root apt-get install -y cmake g++ make
    as_player puzzle new-plugin acme.lights
    as_player sh -ec 'cd acme.lights; cmake -S . -B build; cmake --build build --target acme.lights'
    as_player cmake --install acme.lights/build
    as_player puzzle check acme.lights
    as_player cmake --build acme.lights/build --target bundle
    as_player PUZZLEBOX_HOME=other puzzle install acme.lights/build/acme.lights.puzzleplugin --yes
    echo '2 2' | as_player PUZZLEBOX_HOME=other puzzle play acme.lights:3x3:010111010 | grep 'You win'
}

upgrade_keeps_saves() {
    local name
    for name in "${names[@]}"; do
        dpkg-deb --raw-extract "$packages/$name"_*.deb "$work/$name"
        sed -Ei 's/^Version: .*/&+1/; s/(puzzlebox \(= [^)]*)/\1+1/' "$work/$name/DEBIAN/control"
        dpkg-deb -Znone --build "$work/$name"
    done
    install "$work"/*.deb
    as_root dpkg-query --show puzzlebox | grep -F +1
    as_player puzzlebox --resume 1 &
    eventually window_title_has 'Sliding 3'
    xdotool key ctrl+q
    wait $!
    has_won "$store" 1
}

removal_keeps_saves() {
    as_root apt-get purge -y "${names[@]}"
    same '' "$(find "$machine/usr" -iname '*puzzlebox*' -o -name puzzle)"
    has_won "$store" 1
}

clone_runs() {
    as_root apt-get install -y git sudo
    git -c safe.directory='*' clone --bare --no-local "$here/../.." "$machine/srv/puzzlebox.git"
    as_root chown -R player /srv/puzzlebox.git
    echo 'player ALL=(ALL) NOPASSWD: ALL' >"$machine/etc/sudoers.d/player"
    as_player git clone file:///srv/puzzlebox.git
    # The build is left out of the time that the window has to open. Unoptimised, it ends sooner.
    as_player env CMAKE_OPTIONS='-DCMAKE_CXX_FLAGS_RELEASE= -DPUZZLEBOX_LIGHT_OPTIMISATION=' \
        puzzlebox/dev run --version
    win_in_window "$store" as_player puzzlebox/dev run
}

start_display
as_root useradd --create-home --user-group player
if [[ $3 == clone ]]; then
    check 'a clone builds and plays with ./dev run' clone_runs
    exit
fi
check 'the tarball needs only GTK 3, ALSA and libcurl' tarball_runs_without_the_packages
check 'the host and each game install with all that they need' games_install
check 'a game is won in the window' win_in_window "$store" as_player puzzlebox
check 'the plugin template builds, packs and installs' template_builds
check 'an upgrade keeps the saved games' upgrade_keeps_saves
check 'removal leaves no file but the saved games' removal_keeps_saves
