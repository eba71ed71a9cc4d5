#pragma once

#include "text/finding.hpp"
#include "text/place.hpp"
#include "write/row_layout.hpp"

namespace sgftally {

/// A finding, with all that says where it is.
struct Message {
    std::string_view file;
    const Finding& finding;
    std::optional<std::uint64_t> game{};
    Locator* locator = nullptr;  ///< of the text that the finding's offset points into
    bool names_game = true;      ///< in the sentence; judge input is no game to its reader
};

struct MessageStyle {
    std::optional<TableStyle> table{};  ///< else sentences
    bool color = false;
    bool with_excerpt = false;  ///< the offending line, and a caret under it
};

class MessageWriter {
public:
    explicit MessageWriter(const MessageStyle& style);

    [[nodiscard]] std::string header() const { return style_.table ? layout_.header : ""; }

    void write(const Message& message, Buffer& out) const;

    /// Says that a game has `count` more findings than were shown.
    void write_rest(std::string_view file, std::uint64_t game, std::uint64_t count, Buffer& out) const;

private:
    void write_sentence(const Message& message, std::optional<Place> place, Buffer& out) const;
    [[nodiscard]] std::string painted(std::string_view text, Severity severity) const;

    MessageStyle style_;
    RowLayout layout_;
};

}  // namespace sgftally
