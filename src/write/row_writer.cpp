#include "write/row_writer.hpp"

#include "write/piece.hpp"

namespace sgftally {
namespace {

std::vector<std::string> names_of(const std::vector<ChosenColumn>& columns) {
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(), &ChosenColumn::name);
    return names;
}

}  // namespace

RowWriter::RowWriter(const TableOptions& options)
    : columns_(options.columns), style_(options.style), layout_(names_of(columns_), style_) {
    for (const ChosenColumn& chosen : columns_) {
        if (!chosen.column->is_constant_in_line()) changing_.push_back(&chosen);
    }
    pieces_.resize(changing_.size() + 1);
}

TextNeed RowWriter::text_need() const {
    if (needs(Column::Needs::properties)) return TextNeed::all;
    return needs(Column::Needs::game_info) ? TextNeed::game_info : TextNeed::none;
}

bool RowWriter::needs(Column::Needs what) const {
    return std::ranges::any_of(columns_, [what](const ChosenColumn& chosen) { return chosen.column->needs == what; });
}

void RowWriter::begin_game(const Game& game) {
    info_.reset(game.record);
    texts_.reset(game.record);
}

void RowWriter::begin_line(Row& row) {
    if (needs(Column::Needs::game_info)) row.info = &info_.of_line(row.trace.line);
    row.texts = &texts_;
    row.scratch = &scratch_;
    for (Buffer& piece : pieces_) piece.truncate(0);
    auto piece = pieces_.begin();
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        piece->append(layout_.before[i]);
        if (columns_[i].column->is_constant_in_line()) {
            append_cell(*piece, columns_[i].column->value(row), style_);
        } else {
            ++piece;
        }
    }
    piece->append(layout_.end);
}

void RowWriter::write_row(Row& row, Output& out) {
    Buffer& bytes = out.bytes();
    const std::size_t start = bytes.size();
    bytes.append(pieces_.front().view());
    const Buffer* after = pieces_.data();
    for (const ChosenColumn* chosen : changing_) {
        row.property = chosen->property;
        const Cell cell = chosen->column->value(row);
        const std::string_view piece = (++after)->view();
        // Most cells are a small number before a separator, and take one store.
        const auto* const number = std::get_if<std::uint64_t>(&cell);
        if (number != nullptr && *number < kNumbers.size() && piece.size() == 1) {
            char* const end = kNumbers[*number].put(bytes.room(sizeof(Piece)));
            bytes.commit(end);
            end[-1] = piece.front();
        } else {
            append_cell(bytes, cell, style_);
            piece.size() == 1 ? bytes.push_back(piece.front()) : bytes.append(piece);
        }
    }
    // Readers of CSV pass over an empty line, and would lose the row.
    if (bytes.size() - start == layout_.end.size() && style_.format == TableFormat::csv) {
        bytes.truncate(start);
        bytes.append(fmt::format("\"\"{}", layout_.end));
    }
    out.pace();
}

}  // namespace sgftally
