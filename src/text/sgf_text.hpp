// The escapes of SGF's text values, in UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace sgftally {

/// What a value says: escapes and soft line breaks are gone, and every line break is LF.
std::string unescape_sgf(std::string_view value);

std::string escape_sgf(std::string_view text);

/// A value as FF[4] wants it. Its own escapes stay, since `\:` and `:` differ in a composed value.
std::string repair_sgf_value(std::string_view value);

}  // namespace sgftally
