#include "core/plugins/loader.hpp"

#include "core/system/folders.hpp"
#include "core/system/platform.hpp"

#include <puzzlebox/bridge/callee.hpp>
#include <puzzlebox/bridge/caller.hpp>

#include <boost/dll/shared_library.hpp>
#include <fmt/format.h>

#include <list>

namespace puzzlebox::core {

namespace {

pb_result answer_folder(std::int32_t which, const pb_call* call) {
    return bridge::guard(call, [&]() -> pb_result {
        if (which != PB_FOLDER_CONFIGURATION && which != PB_FOLDER_CACHE) {
            return PB_DECLINED;
        }
        const Folders folders = Folders::of_user();
        bridge::answer(call,
                       to_utf8(which == PB_FOLDER_CACHE ? folders.cache : folders.configuration));
        return PB_OK;
    });
}

/// Never unloaded, even at exit: its threads and exit handlers may outlive any owner.
const boost::dll::shared_library& open_library(const std::filesystem::path& file) {
    static auto* const libraries = new std::list<boost::dll::shared_library>();
    const std::filesystem::path path = std::filesystem::absolute(file);
    try {
        // With lazy binding, a missing symbol would end the program in the middle of a game. The
        // altered search path lets Windows find a plugin's own libraries beside it.
        using namespace boost::dll::load_mode;
        return libraries->emplace_back(path, rtld_now | load_with_altered_search_path);
    } catch (const std::system_error& error) {
        throw Rejected(
            fmt::format("It cannot be loaded: {}.", platform::library_error(path, error)));
    }
}

} // namespace

std::vector<Game> load_plugin(const std::filesystem::path& file, const pb_picture_table* pictures) {
    static const pb_host host{sizeof(pb_host), pictures, answer_folder};

    const auto& library = open_library(file);
    if (!library.has(PB_ENTRY_SYMBOL)) {
        throw Rejected("It is no Puzzlebox plugin: the symbol " PB_ENTRY_SYMBOL " is missing.");
    }
    bridge::Caller caller;
    const pb_library* const foreign =
        library.get<pb_entry_function>(PB_ENTRY_SYMBOL)(&host, caller.table());
    if (foreign == nullptr) {
        throw Rejected(fmt::format("It refused to start: {}",
                                   caller.reason.empty() ? "it gave no reason." : caller.reason));
    }
    const pb_library contents = bridge::padded(foreign);
    if (contents.abi_version != PB_ABI_VERSION) {
        throw Rejected(fmt::format("It needs plugin ABI version {}, and this Puzzlebox has {}.",
                                   contents.abi_version, PB_ABI_VERSION));
    }
    auto games = bridge::collect(contents.games, contents.game_count,
                                 [&file](const pb_game* game) { return Game(game, file); });
    if (games.empty()) {
        throw Rejected("It holds no game.");
    }
    return games;
}

} // namespace puzzlebox::core
