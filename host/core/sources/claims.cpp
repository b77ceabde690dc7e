#include "core/sources/claims.hpp"

#include "language/file_text.hpp"

#include <puzzlebox/utility/translation.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace puzzlebox::core {
namespace {

std::string contest_over(const std::string& name, const std::vector<Game>& games) {
    std::vector<std::string> ids;
    std::ranges::transform(games, std::back_inserter(ids), &Game::id);
    const std::string flags =
        fmt::format("--game {}", fmt::join(ids, fmt::format(" {} --game ", translate("or"))));
    return name.empty()
               ? translate("That suits several games equally. Say whose it is, with {}.", flags)
               : translate("{} suits several games equally. Say whose it is, with {}.", name,
                           flags);
}

struct Answers {
    std::vector<Claim> claims;
    std::vector<Pair> refusals; ///< A game's name, and its reason.
    std::exception_ptr first_refusal;
    std::string faults;

    std::string of_refusals() const {
        std::string text;
        for (const auto& [game, reason] : refusals) {
            text += translate("As {}: {}\n", game, reason);
        }
        return text;
    }
};

Answers ask_each(Runners& runners, const std::vector<Game>& games, protocol::request::Open& request,
                 const Monitor& monitor) {
    Answers answers;
    for (const Game& game : games) {
        try {
            request.game = game.id();
            if (auto start = game.description().opens_files
                                 ? runners.borrow(game)->call(request, {monitor})
                                 : std::nullopt) {
                answers.claims.push_back({game, std::move(*start)});
            }
        } catch (const Cancelled&) {
            throw;
        } catch (const PluginFault& fault) {
            answers.faults += fmt::format("{}\n", fault.what());
        } catch (const std::exception& error) {
            answers.refusals.push_back({game.info().name, error.what()});
            answers.first_refusal =
                answers.first_refusal ? answers.first_refusal : std::current_exception();
        }
    }
    return answers;
}

std::string kind_of_data(std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> signatures{
        {{"%PDF", translatable("It seems to be a PDF document.")},
         {"PK\3\4", translatable("It seems to be a ZIP archive or an office document.")},
         {"\xD0\xCF\x11\xE0", translatable("It seems to be an old office document, such as .xls.")},
         {"{\\rtf", translatable("It seems to be rich text; save it as plain text.")},
         {"<", translatable("It seems to be a web page or XML.")},
         {"{", translatable("It seems to be JSON.")}}};
    for (const auto& [signature, kind] : signatures) {
        if (bytes.starts_with(signature)) {
            return translate_marked(kind);
        }
    }
    const std::string_view first_line =
        bytes.substr(0, std::min<std::size_t>(bytes.find_first_of("\r\n"), 1000));
    return is_utf8(first_line) && first_line.find('\0') == std::string_view::npos
               ? translate("It seems to be text that begins with {}.", quote(first_line))
               : translate("It seems to be data of an unknown kind.");
}

} // namespace

Contested::Contested(const std::string& name, std::vector<Game> games)
    : Rejected(contest_over(name, games)), claimants_(std::move(games)) {}

protocol::OpenedFile opened_file(std::string name, std::string_view bytes) {
    // A zero near its start shows that a photo is not worth decoding to its end.
    constexpr std::size_t sample_size = 4096;
    const auto is_text = [](std::string_view text) {
        return text.find('\0') == std::string_view::npos;
    };
    std::string text = language::text_of(bytes.substr(0, sample_size));
    if (bytes.size() > sample_size && is_text(text)) {
        text = language::text_of(bytes);
    }
    if (text.empty() || !is_text(text)) {
        return {std::move(name), std::string(bytes)};
    }
    if (text == bytes) {
        return {std::move(name), std::move(text), true};
    }
    return {std::move(name), std::string(bytes), true, std::move(text)};
}

std::optional<Claim> best_claim(Runners& runners, const std::vector<Game>& games,
                                protocol::request::Open& request, const Monitor& monitor) {
    Answers answers = ask_each(runners, games, request, monitor);
    std::vector<Claim>& claims = answers.claims;
    const auto is_doubted = [](const Claim& claim) { return !claim.start.doubt.empty(); };
    if (!std::ranges::all_of(claims, is_doubted)) {
        std::erase_if(claims, is_doubted);
    }
    if (claims.size() > 1) {
        std::vector<Game> claimants;
        std::ranges::transform(claims, std::back_inserter(claimants), &Claim::game);
        throw Contested(request.file.name, std::move(claimants));
    }
    if (!claims.empty()) {
        Claim& claim = claims.front();
        claim.start.notice =
            std::string(trim(answers.faults + (is_doubted(claim) ? answers.of_refusals() : "") +
                             claim.start.notice));
        return std::move(claim);
    }
    if (answers.refusals.size() > 1) {
        throw Rejected(std::string(trim(answers.of_refusals())));
    }
    if (answers.first_refusal) {
        std::rethrow_exception(answers.first_refusal);
    }
    if (!answers.faults.empty()) {
        throw PluginFault(answers.faults + translate("No other game can open it."));
    }
    return std::nullopt;
}

std::string advice_on_unclaimed(const std::vector<Game>& games, std::string_view bytes) {
    std::map<std::vector<std::string>, std::vector<std::string>> names_by_endings;
    for (const Game& game : games) {
        if (!game.description().file_endings.empty()) {
            names_by_endings[game.description().file_endings].push_back(game.info().name);
        }
    }
    std::string advice = kind_of_data(bytes) + " " +
                         translate("These can be opened:\nAny game: .puzzlebox, game IDs");
    for (const auto& [endings, names] : names_by_endings) {
        advice += fmt::format("\n{}: .{}",
                              names.size() > 1
                                  ? translate("{} and {} more", names.front(), names.size() - 1)
                                  : names.front(),
                              fmt::join(endings, ", ."));
    }
    return advice;
}

} // namespace puzzlebox::core
