// The escapes of SGF's text values, in UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace sgftally {

/// What a value says: escapes and soft line breaks are gone, and every line break is LF.
std::string unescape_sgf(std::string_view value);

std::string escape_sgf(std::string_view text);

/// A value in which the Fox server's `\u003c` and its like are the characters that they name. Other escapes stay.
std::string without_unicode_escapes(std::string_view value);

/// A value as FF[4] wants it. Its own escapes stay, since `\:` and `:` differ in a composed value.
std::string repair_sgf_value(std::string_view value);

}  // namespace sgftally
