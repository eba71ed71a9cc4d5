#pragma once

#include "text/encoding.hpp"

#include <vector>

namespace sgftally {

/// How surprising a text is if it is in this encoding, in bits.
struct EncodingCost {
    Encoding encoding;
    int bits = 0;
    bool fits = true;  ///< about as well as real text in this encoding does
};

/// One cost for each encoding that detection knows.
std::vector<EncodingCost> encoding_costs(std::string_view sample);

}  // namespace sgftally
