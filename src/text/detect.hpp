// Telling an encoding from very little text: two names and their ranks is all that most records hold.
#pragma once

#include "text/encoding.hpp"

#include <vector>

namespace sgftally {

/// The encodings that `sample` may be in, likeliest first; never none. Values in it are parted by line breaks.
/// Text that is plainly UTF-8 is that alone. Otherwise a usable `declared` label holds. Otherwise valid UTF-8 is UTF-8,
/// and for the rest GB18030, Big5, CP932, CP949 and Latin-1 are scored; the one that `hint` labels gets a start.
std::vector<Encoding> possible_encodings(std::string_view sample, std::string_view declared = {},
                                         std::string_view hint = {});

/// UTF-8 from bytes that come with nothing to say what they are, such as a file's name.
std::string decode_unlabelled(std::string_view bytes);

}  // namespace sgftally
