#pragma once

#include <filesystem>

namespace puzzlebox::platform {

std::filesystem::path home_folder();

} // namespace puzzlebox::platform
