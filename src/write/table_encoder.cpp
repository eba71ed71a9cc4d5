#include "write/table_encoder.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>

#include <cstring>
#include <tuple>

namespace sgftally {
namespace {

void append_csv(std::string& out, std::string text) {
    if (text.find_first_of(",\"\r\n") == std::string::npos) {
        out += text;
        return;
    }
    boost::replace_all(text, "\"", "\"\"");
    fmt::format_to(std::back_inserter(out), "\"{}\"", text);
}

/// The backslash escapes that TSV and JSON share, or nothing.
std::string_view common_escape(char32_t code) {
    switch (code) {
        case '\t': return "\\t";
        case '\n': return "\\n";
        case '\r': return "\\r";
        case '\\': return "\\\\";
        default: return {};
    }
}

void append_tsv(std::string& out, std::string_view text) {
    for (const char& byte : text) {
        const std::string_view escape = common_escape(static_cast<unsigned char>(byte));
        out.append(escape.empty() ? std::string_view(&byte, 1) : escape);
    }
}

/// Unlike a JSON library, it escapes whatever could steer a terminal: all control characters, and the separators of
/// lines and paragraphs.
void append_json(std::string& out, std::string_view text) {
    for_each_character(text, [&](Character character, std::string_view bytes) {
        const char32_t code = character.code;
        if (const std::string_view escape = code == '"' ? "\\\"" : common_escape(code); !escape.empty()) {
            out.append(escape);
        } else if (code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029) {
            fmt::format_to(std::back_inserter(out), "\\u{:04x}", static_cast<unsigned>(code));
        } else {
            out.append(character.valid ? bytes : kReplacement);
        }
    });
}

bool is_signed_number(std::string_view text) {
    const std::string_view digits = text.substr(1);
    return (text[0] == '-' || text[0] == '+') && !digits.starts_with('-') && to_number<double>(digits) &&
           (is_digit(digits[0]) || digits[0] == '.');
}

/// A spreadsheet would run it as a formula, or a reader of TSV take it for the start of a quotation.
bool needs_guard(std::string_view text, const ChosenColumn& field, const TableStyle& style) {
    if (style.verbatim || (field.is_property() && is_signed_number(text))) return false;
    return contains("=+-@\t\r", text.substr(0, 1)) || (text[0] == '"' && style.format == TableFormat::tsv);
}

/// Whether every format writes it as it is.
bool is_harmless(std::string_view text) {
    const auto is_plain = [](char byte) {
        return byte >= ' ' && byte <= '~' && byte != '"' && byte != ',' && byte != '\\';
    };
    return (is_letter(text[0]) || is_digit(text[0])) && std::ranges::all_of(text, is_plain);
}

/// Codes below this have their cells spelt once a run. That is enough for every point, and every count of points.
constexpr std::int32_t kMostReady = 4096;

/// The codes of a constant, whose one cell serves every row.
constexpr std::array<std::int32_t, Batch::kMostRows> kAlwaysFirst{};

std::string_view separator_of(TableFormat format) {
    if (format == TableFormat::csv) return ",";
    return format == TableFormat::judge ? " " : "\t";
}

std::string_view line_end_of(const TableStyle& style) { return style.excel ? "\r\n" : "\n"; }

void append_number_cell(std::string& out, double number, const ChosenColumn& field, const TableStyle& style) {
    if (std::isnan(number)) {
        if (style.format == TableFormat::jsonl) out += "null";
    } else if (field.type() == Type::decimal) {
        out += fmt::format("{}", number);
    } else {
        const fmt::format_int digits(static_cast<std::int64_t>(number));
        out.append(digits.data(), digits.size());
    }
}

}  // namespace

void append_text_cell(std::string& out, std::string_view text, const ChosenColumn& field, const TableStyle& style) {
    if (text.empty()) {
        append_number_cell(out, kNullNumber, field, style);
    } else if (style.format == TableFormat::jsonl) {
        out.push_back('"');
        if (is_harmless(text)) {
            out += text;
        } else {
            append_json(out, text);
        }
        out.push_back('"');
    } else if (is_harmless(text)) {
        out += text;
    } else if (style.format == TableFormat::table) {
        std::string shown(text);
        std::ranges::replace_if(shown, is_blank, ' ');
        out += printable(shown);
    } else {
        std::string shown(text);
        if (needs_guard(text, field, style)) shown.insert(shown.begin(), '\'');
        if (style.to_terminal) shown = printable(shown, style.format == TableFormat::tsv ? "\t\n\r" : "\n");
        if (style.format == TableFormat::tsv) {
            append_tsv(out, shown);
        } else {
            append_csv(out, std::move(shown));
        }
    }
}

std::string table_header(const std::vector<ChosenColumn>& fields, const TableStyle& style) {
    if (style.format == TableFormat::jsonl || style.format == TableFormat::judge) return {};
    std::vector<std::string_view> names(fields.size());
    std::ranges::transform(fields, names.begin(), &ChosenColumn::name);
    return fmt::format("{}{}{}", style.excel ? kByteOrderMark : "", fmt::join(names, separator_of(style.format)),
                       line_end_of(style));
}

void TableEncoder::Cells::end_cell() {
    const std::uint32_t begin = cells.empty() ? 0 : cells.back().begin + cells.back().size;
    widest = std::max(widest, bytes.size() - begin);
    cells.push_back({{}, begin, static_cast<std::uint32_t>(bytes.size() - begin)});
    bytes.copy(cells.back().head.data(), kHeadSize, begin);
}

void TableEncoder::Cells::clear() {
    bytes.clear();
    cells.clear();
    widest = 0;
}

TableEncoder::TableEncoder(const std::vector<ChosenColumn>& fields, const TableStyle& style)
    : style_(style), columns_(fields.size()) {
    const bool is_json = style.format == TableFormat::jsonl;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        columns_[i].field = fields[i];
        if (is_json) columns_[i].before = fmt::format("{}\"{}\":", i == 0 ? '{' : ',', fields[i].name);
        if (!is_json && i > 0) columns_[i].before = separator_of(style.format);
    }
    columns_.back().after = is_json ? "}\n" : line_end_of(style);
}

void TableEncoder::encode(const Batch& batch, ByteSink& out) {
    slots_.clear();
    widest_row_ = 0;
    widest_cell_ = 0;
    for (std::size_t i = 0; i < columns_.size();) {
        if (!batch.columns[i].is_constant) {
            add_changing(columns_[i], batch.columns[i], batch.rows);
            ++i;
            continue;
        }
        // Constants side by side are one cell.
        Cells& run = columns_[i].fresh;
        run.clear();
        for (; i < columns_.size() && batch.columns[i].is_constant; ++i) {
            const Vector& values = batch.columns[i];
            spell(columns_[i], values, values.storage == Vector::Storage::words ? values.code(0) : 0, values.number(0),
                  run.bytes);
        }
        run.end_cell();
        add_slot(run, kAlwaysFirst.data(), 0);
    }
    write_rows(batch.rows, out);
}

/// `code` is for words, and `number` for the rest.
void TableEncoder::spell(const ColumnCells& column, const Vector& values, std::int32_t code, double number,
                         std::string& out) const {
    out.append(column.before);
    const std::size_t start = out.size();
    if (values.storage == Vector::Storage::words) {
        append_text_cell(out, values.dictionary()[code], column.field, style_);
    } else {
        append_number_cell(out, number, column.field, style_);
    }
    // Readers of CSV pass over an empty line, and would lose the row.
    if (columns_.size() == 1 && out.size() == start && style_.format == TableFormat::csv) out.append("\"\"");
    out.append(column.after);
}

void TableEncoder::add_changing(ColumnCells& column, const Vector& values, std::size_t rows) {
    const bool is_coded = values.storage != Vector::Storage::numbers;
    // A bound on the codes. Their bitwise OR is taken, since every CPU has vector instructions for that, and not for
    // max.
    std::int32_t highest = 0;
    for (const std::int32_t code : std::span(values.codes).first(is_coded ? rows : 0)) highest |= code + 1;
    if (values.storage == Vector::Storage::words) highest = std::min(highest, values.dictionary().size());
    --highest;

    column.fresh.clear();
    if (!is_coded || highest >= kMostReady) {
        for (std::size_t row = 0; row < rows; ++row) {
            spell(column, values, is_coded ? values.code(row) : 0, values.number(row), column.fresh.bytes);
            column.fresh.end_cell();
        }
        return add_slot(column.fresh, reinterpret_cast<const std::int32_t*>(first_rows(rows).data()), 0);
    }
    const bool lasts = values.storage == Vector::Storage::counts || values.shared_words != nullptr;
    Cells& cells = lasts ? column.ready : column.fresh;
    for (auto code = static_cast<std::int32_t>(cells.cells.size()) - 1; code <= highest; ++code) {
        spell(column, values, code, code == kNullCode ? kNullNumber : code, cells.bytes);
        cells.end_cell();
    }
    add_slot(cells, values.codes.data(), 1);
}

/// `first_cell` is the one for code 0.
void TableEncoder::add_slot(Cells& cells, const std::int32_t* codes, std::size_t first_cell) {
    cells.bytes.reserve(cells.bytes.size() + kHeadSize);
    slots_.push_back({codes, cells.cells.data() + first_cell, cells.bytes.data()});
    widest_row_ += cells.widest;
    widest_cell_ = std::max(widest_cell_, cells.widest);
}

/// `Slots` is their number, so that the loop over them is unrolled; or 0 for any number. Without `HasLong`, every cell
/// fits its head.
template <std::size_t Slots, bool HasLong>
char* TableEncoder::put_rows(std::size_t row, std::size_t stop, char* at) const {
    const auto put = [&](const Slot& slot) {
        const Cell& cell = slot.cells[slot.codes[row]];
        const std::size_t size = cell.size;
        std::memcpy(at, cell.head.data(), kHeadSize);
        if (HasLong && size > kHeadSize) [[unlikely]] {
            const char* const text = slot.bytes + cell.begin;
            for (std::size_t done = kHeadSize; done < size; done += kHeadSize)
                std::memcpy(at + done, text + done, kHeadSize);
        }
        at += size;
    };
    if constexpr (Slots == 0) {
        for (const std::span<const Slot> slots = slots_; row < stop; ++row) std::ranges::for_each(slots, put);
    } else {
        std::array<Slot, Slots> slots{};
        std::ranges::copy_n(slots_.begin(), Slots, slots.begin());
        for (; row < stop; ++row) std::apply([&](const auto&... slot) { (put(slot), ...); }, slots);
    }
    return at;
}

void TableEncoder::write_rows(std::size_t rows, ByteSink& out) const {
    constexpr std::size_t kMostUnrolled = 8;  // slots; the default columns need fewer
    static constexpr auto kByCount = []<std::size_t... Count>(std::index_sequence<Count...>) {
        return std::array{std::array{&TableEncoder::put_rows<Count, false>, &TableEncoder::put_rows<Count, true>}...};
    }(std::make_index_sequence<kMostUnrolled + 1>());
    const auto put = kByCount[slots_.size() < kByCount.size() ? slots_.size() : 0][widest_cell_ > kHeadSize ? 1 : 0];
    constexpr std::size_t kBytesAtOnce = ByteSink::kFullBytes / 8;  // so that the output is never much more than full
    const std::size_t rows_at_once = std::max<std::size_t>(kBytesAtOnce / widest_row_, 1);
    for (std::size_t row = 0; row < rows; row += rows_at_once) {
        const std::size_t stop = std::min(rows, row + rows_at_once);
        const char* const end =
            (this->*put)(row, stop, make_room(out.bytes(), ((stop - row) * widest_row_) + kHeadSize));
        out.bytes().resize(static_cast<std::size_t>(end - out.bytes().data()));
        out.flush_if_full();
    }
}

}  // namespace sgftally
