#include "text/message.hpp"

#include "text/utf8.hpp"

#include <fmt/color.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sgftally {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

/// Every byte of a large file passes through here, so the count is kept in bytes, which the compiler vectorises.
std::uint64_t count_byte(std::string_view text, char wanted) {
    constexpr std::size_t kBlock = 240;  // a multiple of a vector's 16 bytes, whose count fits in a byte
    std::uint64_t total = 0;
    for (; text.size() >= kBlock; text.remove_prefix(kBlock)) {
        std::uint8_t found = 0;
        for (std::size_t i = 0; i < kBlock; ++i) found = static_cast<std::uint8_t>(found + (text[i] == wanted ? 1 : 0));
        total += found;
    }
    return total + static_cast<std::uint64_t>(std::ranges::count(text, wanted));
}

}  // namespace

std::string with_caret(const Excerpt& excerpt, std::string_view caret) {
    return fmt::format("    {}\n    {:{}}{}", excerpt.text, "", excerpt.indent, caret);
}

void Locator::set_encoding(std::size_t begin, std::size_t end, Encoding encoding) {
    known_begin_ = begin;
    known_end_ = end;
    encoding_ = std::move(encoding);
}

std::string Locator::decode(std::string_view piece, std::size_t offset) const {
    return offset >= known_begin_ && offset < known_end_ ? to_utf8(piece, encoding_) : decode_unlabelled(piece);
}

Place Locator::place_of(std::size_t offset) {
    if (offset < offset_) {
        offset_ = 0;
        place_ = start_;
    }
    if (offset_ < known_begin_ && known_begin_ < offset) move_to(known_begin_);
    move_to(offset);
    return place_;
}

void Locator::move_to(std::size_t offset) {
    std::string_view passed = text_.substr(offset_, offset - offset_);
    place_.line += count_byte(passed, '\n');
    for (std::size_t at = passed.find('\r'); at != std::string_view::npos; at = passed.find('\r', at + 1)) {
        if (!text_.substr(offset_ + at).starts_with("\r\n")) ++place_.line;
    }
    if (const std::size_t last_break = passed.find_last_of("\r\n"); last_break != std::string_view::npos) {
        passed.remove_prefix(last_break + 1);
        place_.column = 1;
    }
    const std::string decoded = decode(passed, offset_);
    place_.column += decoded.size() - static_cast<std::size_t>(std::ranges::count_if(decoded, continues_character));
    offset_ = offset;
}

Excerpt Locator::excerpt_at(std::size_t offset) const {
    constexpr std::size_t kReach = 36;  // to each side, so that an indented excerpt fits 80 columns
    std::string_view before = text_.substr(0, offset).substr(offset - std::min(offset, kReach));
    if (const std::size_t last_break = before.find_last_of("\r\n"); last_break != std::string_view::npos) {
        before.remove_prefix(last_break + 1);
    }
    // Start and end beside ASCII, so that no character is cut.
    const auto is_safe = [](char byte) { return byte >= ' ' && byte < '@'; };
    const bool cut = before.size() == kReach && offset > kReach;
    while (cut && !before.empty() && !is_safe(before.front())) before.remove_prefix(1);

    std::string_view after = text_.substr(offset, 4 * kReach);
    after = after.substr(0, after.find_first_of("\r\n"));
    const auto shown = [&](std::string_view bytes) {
        std::string text = decode(bytes, offset);
        std::ranges::replace(text, '\t', ' ');
        return printable(text);
    };
    const std::string start = (cut ? "..." : "") + shown(before);
    return {start + shorten(shown(after), kReach), display_width(start)};
}

std::string message_as_text(const Message& message, bool in_color) {
    const Finding& finding = message.finding;
    const auto painted = [&](std::string_view text) {
        using enum fmt::terminal_color;
        const auto color = std::array{cyan, magenta, red}[static_cast<std::size_t>(finding.code.severity)];
        return in_color ? fmt::format(fmt::emphasis::bold | fmt::fg(color), "{}", text) : std::string(text);
    };
    std::vector<std::string> context;
    if (message.game && message.names_game) context.push_back(fmt::format("game {}", *message.game));
    if (finding.where.move) context.push_back(fmt::format("move {}", *finding.where.move));

    std::string text = printable(message.file);
    if (message.place) text += fmt::format(":{}:{}", message.place->line, message.place->column);
    text += fmt::format(": {}: ", painted(severity_name(finding.code.severity)));
    if (!context.empty()) text += fmt::format("{}: ", fmt::join(context, ", "));
    text += printable(finding.sentence.text);
    if (!finding.code.name.empty()) text += fmt::format(" [{}]", finding.code.name);
    text += '\n';
    if (message.excerpt) text += with_caret(*message.excerpt, painted("^")) + '\n';
    return text;
}

}  // namespace sgftally
