// The system's converter between two encodings. It is iconv, except where WebAssembly has the browser's decoder.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace sgftally {

/// Appends to `out` what it can convert, takes that off `bytes`, and returns what stopped it: EILSEQ for a character
/// that it cannot convert, EINVAL for one that is cut off, or 0. It may stop well before that character.
/// Without `bytes` it gives out what it holds back, and forgets any shift.
using Converter = std::function<int(std::string_view* bytes, std::string& out)>;

/// Empty if the system lacks one of the encodings.
Converter open_converter(const std::string& from, const std::string& to);

}  // namespace sgftally
