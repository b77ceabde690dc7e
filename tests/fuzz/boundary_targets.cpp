// What the host reads from a stranger's plugin.

#include "core/install/bundle.hpp"
#include "core/runners/soundness.hpp"
#include "core/system/plain_text.hpp"
#include "fuzz/targets.hpp"
#include "protocol/descriptor_rules.hpp"

namespace puzzlebox::fuzz {

void manifest(std::string_view bytes) {
    const core::Manifest read = core::read_manifest(bytes, "plugin.json");
    require(core::read_manifest(core::write_manifest(read), "plugin.json") == read,
            "a manifest is read back");
    const std::string shown = read.name + read.author + read.version;
    require(core::as_plain_text(shown) == shown && shown.find('\n') == std::string::npos,
            "what it states is one plain line");
}

void bundle(std::string_view bytes) {
    const core::Package package = core::read_bundle(bytes);
    require(package.manifest.has_value(), "a bundle has a manifest");
    for (const auto& [name, contents] : package.files) {
        const std::filesystem::path path = ("stage" / path_from_utf8(name)).lexically_normal();
        require(platform::holds("stage", path) && path != "stage", "a file stays in its folder");
    }
}

/// As the channel's bytes, frames and all.
void runner_messages(std::string_view bytes) {
    try {
        protocol::Frames frames;
        frames.append(bytes);
        while (const auto message = frames.next()) {
            protocol::Report report = protocol::decode_report(*message);
            core::make_sound(report);
            const auto* const answer = std::get_if<protocol::AnyAnswer>(&report.news);
            if (const auto* const games =
                    answer != nullptr ? std::get_if<std::vector<protocol::Description>>(answer)
                                      : nullptr) {
                std::ranges::for_each(*games,
                                      [](const auto& game) { protocol::require_valid(game); });
            }
        }
    } catch (const protocol::Garbled& error) {
        throw Rejected(error.what());
    }
}

} // namespace puzzlebox::fuzz
