#include "engine/continuations_job.hpp"

#include "table/continuations_table.hpp"
#include "write/table_encoder.hpp"

namespace sgftally {
namespace {

constexpr std::array kHitColumns{"move", "next_move", "next_color", "next_row", "next_col", "swapped", "winner"};

/// Adds the batches of hits up, and lets `write` give the sums.
class HitCounter final : public Gatherer {
public:
    using Write = std::function<void(const Continuations&, const Counts&, Destination&)>;

    explicit HitCounter(Write write) : write_(std::move(write)) {}

    void add_value(std::any& value) override {
        const auto& batch = std::any_cast<const Batch&>(value);
        const auto color_of = [](std::string_view letter) {
            return letter == "B" ? Color::black : (letter == "W" ? Color::white : Color::none);
        };
        const auto column = [&](std::string_view name) -> const Vector& {
            return batch.columns[static_cast<std::size_t>(std::ranges::find(kHitColumns, name) - kHitColumns.begin())];
        };
        for (std::size_t row = 0; row < batch.rows; ++row) {
            const Color winner = color_of(column("winner").text(row));
            const bool swaps_winner = column("swapped").code(row) == 1 && winner != Color::none;
            sums_.add({Point::at(column("next_row").code(row), column("next_col").code(row)),
                       color_of(column("next_color").text(row))},
                      column("next_move").code(row) == column("move").code(row) + 1,
                      swaps_winner ? opponent(winner) : winner);
        }
    }

    void end(const Counts& counts, Destination& out) override { write_(sums_, counts, out); }

private:
    Write write_;
    Continuations sums_;
};

void count_hits(Job& job, Query hits, const HitCounter::Write& write) {
    for (const char* name : kHitColumns) {
        if (const std::optional<ChosenColumn> column = find_table().find(name)) hits.columns.push_back(*column);
    }
    write_table(job, hits, {});
    job.assemble_with<HitCounter>(write);
}

}  // namespace

void write_continuations(Job& job, Query hits, const std::vector<ChosenColumn>& columns, const TableOutput& output) {
    assemble_table(job, fields_of(columns), output);
    const auto write = [columns, output, make_table = job.make_assembler](const Continuations& sums,
                                                                          const Counts& counts, Destination& out) {
        const std::vector<Continuation> ranked = sums.ranked();
        const std::unique_ptr<Assembler> table = make_table();
        table->begin(out);
        for (std::span<const Continuation> rest = ranked; !rest.empty();) {
            const std::size_t size = std::min(rest.size(), Batch::kMostRows);
            Batch batch;
            fill_batch(columns, ContinuationRows{{size}, rest.first(size)}, all_picks(size), batch);
            if (output.style) {
                ByteSink text;
                TableEncoder(fields_of(columns), *output.style).encode(batch, text);
                table->add_bytes(view(text.bytes()), out);
            } else {
                std::any value = std::move(batch);
                table->add_value(value);
            }
            rest = rest.subspan(size);
        }
        table->end(counts, out);
    };
    count_hits(job, std::move(hits), write);
}

void draw_continuations(Job& job, Query hits, const std::optional<Screen>& screen) {
    job.counts_searched = true;
    const auto write = [pattern = hits.source.pattern, screen](const Continuations& sums, const Counts& counts,
                                                               Destination& out) {
        const ContinuationsPicture picture{*pattern, sums.ranked(), counts.searched, counts.kept, sums.hits()};
        out.write(screen ? continuations_as_text(picture, *screen) : continuations_as_svg(picture));
    };
    count_hits(job, std::move(hits), write);
}

}  // namespace sgftally
