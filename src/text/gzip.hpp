#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sgftally {

/// Unpacks a whole gzip stream. Nothing if it is damaged, or would come to more than `most_bytes`.
std::optional<std::string> gunzip(std::string_view packed, std::size_t most_bytes);

}  // namespace sgftally
