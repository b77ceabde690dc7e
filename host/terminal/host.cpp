#include "terminal/host.hpp"

#include "terminal/output.hpp"

namespace puzzlebox::terminal {

const core::Catalogue& Host::catalogue(const std::string& wanted) {
    if (std::exchange(is_stale_, false) || !catalogues_.back().is_settled_for(wanted)) {
        catalogues_.push_back(core::discover(core::Discovery::standard(runners_.settings().folders),
                                             runners_, {wanted}));
    }
    return catalogues_.back();
}

void Host::tell_of_rescue() {
    if (const std::string warning = store_.warning();
        std::exchange(told_warning_, warning) != warning) {
        tell(warning);
    }
}

} // namespace puzzlebox::terminal
