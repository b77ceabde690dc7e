#include "fuzz/targets.hpp"

#include <puzzlebox/utility/errors.hpp>
#include <puzzlebox/utility/text.hpp>

namespace puzzlebox::fuzz {

namespace {

void require_readable(const std::string& reason) {
    require(!reason.empty() && reason.size() < 2000 && is_utf8(reason),
            "a reason is short UTF-8 text: " + reason);
}

} // namespace

const std::map<std::string, Target>& targets() {
    static const std::map<std::string, Target> all{{"manifest", manifest},
                                                   {"bundle", bundle},
                                                   {"runner_messages", runner_messages},
                                                   {"game_id", game_id},
                                                   {"moves", moves},
                                                   {"game_file", game_file},
                                                   {"picture_file", picture_file},
                                                   {"mosaic_file", mosaic_file},
                                                   {"connect4_board", connect4_board},
                                                   {"configuration", configuration},
                                                   {"service_reply", service_reply}};
    return all;
}

bool run(Target target, std::string_view bytes) {
    try {
        target(bytes);
        return true;
    } catch (const Rejected& error) {
        require_readable(error.what());
    } catch (const Unavailable& error) {
        require_readable(error.what());
    }
    return false;
}

} // namespace puzzlebox::fuzz
