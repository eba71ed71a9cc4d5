#pragma once

#include <compare>
#include <string_view>

namespace sgftally {

/// A text as the key of a map, which must not outlive it. Keys are equal if their texts are.
///
/// A record's text may have megabytes, and be looked up for each of a million rows. So the shorter text comes first,
/// which spares reading either, and a text is not read to be compared with itself.
struct TextKey {
    std::string_view text;

    friend std::strong_ordering operator<=>(TextKey one, TextKey other) {
        if (one.text.size() != other.text.size()) return one.text.size() <=> other.text.size();
        if (one.text.data() == other.text.data()) return std::strong_ordering::equal;
        return one.text <=> other.text;
    }
};

}  // namespace sgftally
