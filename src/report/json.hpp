// JSON as the page holds it.
#pragma once

#include "text/display.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

namespace sgftally {

using Json = nlohmann::json;

/// A record's text, in which control characters show as their pictures.
inline Json json_text(std::string_view text) { return printable(text, "\n\t"); }

/// Without a `<`, so that no text can end the script element that it stands in.
inline std::string for_script_element(const Json& value) {
    return boost::replace_all_copy(value.dump(), "<", "\\u003c");
}

}  // namespace sgftally
