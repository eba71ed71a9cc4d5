// Which files of a folder or an archive are worth opening. What they hold is told from the content.
#pragma once

#include <cstdint>
#include <string_view>

namespace sgftally {

enum class NameKind : std::uint8_t { other, record, archive };

NameKind kind_of_name(std::string_view path);

/// Whether any part of the path is hidden or is `__MACOSX`.
bool is_passed_over(std::string_view path);

/// For the error `no-records`.
inline constexpr std::string_view kNoRecords = "it holds no .sgf, .sgfs, .gib, .ngf, .ugf or .ugi file";

}  // namespace sgftally
