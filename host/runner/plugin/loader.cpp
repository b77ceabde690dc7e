#include "runner/plugin/loader.hpp"

#include "graphics/pictures/picture_service.hpp"
#include "platform/architecture.hpp"
#include "platform/inside_runner.hpp"
#include "runner/plugin/activity.hpp"

#include <puzzlebox/bridge/callee.hpp>
#include <puzzlebox/bridge/caller.hpp>
#include <puzzlebox/utility/files.hpp>

#include <boost/dll/shared_library.hpp>
#include <fmt/format.h>

#include <list>
#include <map>

namespace puzzlebox::runner {

namespace {

const PluginFolders* offered_folders = nullptr;

pb_result answer_folder(std::int32_t which, const pb_call* call) {
    return bridge::guard(call, [&]() -> pb_result {
        const std::map<std::int32_t, std::filesystem::path> folders{
            {PB_FOLDER_CONFIGURATION, offered_folders->configuration},
            {PB_FOLDER_CACHE, offered_folders->cache},
            {PB_FOLDER_RESOURCES, offered_folders->resources}};
        if (!folders.contains(which)) {
            return PB_DECLINED;
        }
        bridge::answer(call, to_utf8(folders.at(which)));
        return PB_OK;
    });
}

/// A large picture takes seconds, which are not the plugin's fault.
template <auto Function, typename... Arguments>
pb_result as_service(Arguments... arguments) {
    const ServiceScope scope;
    return (graphics::picture_service()->*Function)(arguments...);
}

const pb_host* host_table(const PluginFolders& folders) {
    if (offered_folders == nullptr) {
        offered_folders = new PluginFolders(folders);
    }
    static const pb_picture_table pictures{
        sizeof(pb_picture_table), as_service<&pb_picture_table::decode>,
        as_service<&pb_picture_table::create>, as_service<&pb_picture_table::encode>,
        graphics::picture_service()->release};
    static const pb_host host{sizeof(pb_host), &pictures, answer_folder};
    return &host;
}

/// For another processor, the system would say that there is no such file.
std::string why_not_loaded(const std::filesystem::path& file, const std::system_error& error) {
    const auto theirs = platform::architecture_of(file);
    const auto ours = platform::own_architecture();
    if (theirs && theirs != ours) {
        return fmt::format("It is built for another architecture, {}; this Puzzlebox needs {}.",
                           theirs->words(), ours.words());
    }
    return fmt::format("It cannot be loaded: {}.", platform::library_error(file, error));
}

/// Never unloaded, even at exit: its threads and exit handlers may outlive any owner.
const boost::dll::shared_library& open_library(const std::filesystem::path& file) {
    static auto* const libraries = new std::list<boost::dll::shared_library>();
    const std::filesystem::path path = std::filesystem::absolute(file);
    try {
        // With lazy binding, a missing symbol would end the runner in the middle of a game. The
        // altered search path lets Windows find a plugin's own libraries beside it.
        using namespace boost::dll::load_mode;
        return libraries->emplace_back(path, rtld_now | load_with_altered_search_path);
    } catch (const std::system_error& error) {
        throw Unloadable(why_not_loaded(path, error));
    }
}

const pb_library* enter_library(const boost::dll::shared_library& library, const pb_host* host) {
    if (!library.has(PB_ENTRY_SYMBOL)) {
        throw Unloadable("It is no Puzzlebox plugin: the symbol " PB_ENTRY_SYMBOL " is missing.");
    }
    bridge::Caller caller;
    const pb_library* contents = nullptr;
    try {
        contents = library.get<pb_entry_function>(PB_ENTRY_SYMBOL)(host, caller.table());
    } catch (...) {
        caller.reason = "it let an exception cross the boundary while loading.";
    }
    if (contents == nullptr) {
        throw Unloadable(fmt::format("It refused to start: {}",
                                     caller.reason.empty() ? "it gave no reason." : caller.reason));
    }
    return contents;
}

} // namespace

std::vector<Game> load_plugin(const std::filesystem::path& file, const PluginFolders& folders) {
    const CallScope scope(Call::load);
    const pb_library contents =
        bridge::padded(enter_library(open_library(file), host_table(folders)));
    if (contents.abi_version != PB_ABI_VERSION) {
        throw Unloadable(fmt::format("It needs plugin ABI version {}, and this Puzzlebox has {}.",
                                     contents.abi_version, PB_ABI_VERSION));
    }
    auto games = bridge::collect(contents.games, contents.game_count,
                                 [](const pb_game* game) { return Game(game); });
    if (games.empty()) {
        throw Unloadable("It holds no game.");
    }
    return games;
}

const Game& find_game(const std::vector<Game>& games, std::string_view id) {
    const auto found = std::ranges::find(games, id, &Game::id);
    if (found == games.end()) {
        throw Rejected(fmt::format("The plugin has changed, and no longer holds the game {}.", id));
    }
    return *found;
}

} // namespace puzzlebox::runner
