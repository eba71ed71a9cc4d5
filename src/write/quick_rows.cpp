#include "write/quick_rows.hpp"

#include "go/notation.hpp"
#include "write/piece.hpp"

#include <charconv>

namespace sgftally {
namespace {

/// "B,Q" for each colour and column.
const PerColor<std::array<Piece, kMaxLines>>& move_starts() {
    static const auto pieces = [] {
        PerColor<std::array<Piece, kMaxLines>> result;
        for (const Color color : kColors) {
            for (int col = 0; col < kMaxLines; ++col) {
                for (const char byte : fmt::format("{},{}", color_letter(color), column_name(col))) {
                    result[color][static_cast<std::size_t>(col)].add(byte);
                }
            }
        }
        return result;
    }();
    return pieces;
}

char* put_totals(char* at, const Step& step, char separator) {
    at = kNumbers[step.liberties[Color::black]].put(at);
    at[-1] = separator;
    at = kNumbers[step.liberties[Color::white]].put(at);
    at[-1] = '\n';
    return at;
}

/// `put_row(at, step)` may touch `room` bytes, and returns the end of its row.
template <class PutRow>
void write_rows(std::span<const Step> steps, std::size_t room, Output& out, PutRow put_row) {
    constexpr std::size_t kAtOnce = 256;
    while (!steps.empty()) {
        const std::span<const Step> some = steps.first(std::min(steps.size(), kAtOnce));
        char* at = out.bytes().room(some.size() * room);
        for (const Step& step : some) at = put_row(at, step);
        out.bytes().commit(at);
        out.pace();
        steps = steps.subspan(some.size());
    }
}

constexpr std::size_t kCellsRoom = 48;

}  // namespace

void write_quick_csv(const Trace& trace, std::string_view prefix, Size size, Output& out) {
    const auto put_cells = [&starts = move_starts(), height = static_cast<std::size_t>(size.height)](
                               char* at, const Step& step, std::uint32_t move) {
        if (move < kNumbers.size()) [[likely]] {
            at = kNumbers[move].put(at);
        } else {
            at = std::to_chars(at, at + kCellsRoom, move).ptr;
            *at++ = ',';
        }
        const auto [point, color] = step.move;
        if (step.move.places_stone()) [[likely]] {
            at = kNumbers[height - point.row].put(starts[color][point.col].put(at));
        } else {
            const std::string_view cells = step.move.exists() ? ",pass," : ",,";
            at = std::ranges::copy(cells, std::ranges::copy(color_letter(color), at).out).out;
        }
        return put_totals(at, step, ',');
    };

    const auto write_with = [&](const auto& bytes) {
        write_rows(trace.steps, bytes.size() + kCellsRoom, out,
                   [=, move = trace.first_move](char* at, const Step& step) mutable {
                       std::memcpy(at, bytes.data(), bytes.size());
                       return put_cells(at + prefix.size(), step, move++);
                   });
    };
    // A copy of fixed size needs no call.
    if (std::array<char, 16> padded{}; prefix.copy(padded.data(), padded.size()) == prefix.size())
        return write_with(padded);
    if (std::array<char, 64> padded{}; prefix.copy(padded.data(), padded.size()) == prefix.size())
        return write_with(padded);
    write_with(prefix);
}

void write_quick_judge(const Trace& trace, Output& out) {
    write_rows(trace.steps, kCellsRoom, out, [](char* at, const Step& step) { return put_totals(at, step, ' '); });
}

}  // namespace sgftally
