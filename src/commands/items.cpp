#include "commands/items.hpp"

namespace sgftally {

void prepare_items(Request& request) {
    if (request.options.columns || request.options.count_by)
        throw UsageError("--columns and --count-by are for tables, and the format is {}", request.format);
    // The keys of --order-by are then the only cells.
    request.columns.clear();
    prepare_arrangement(request);
}

Work any_item_work(const Request& request, RowSource source, ItemWriter<std::any> writer) {
    constexpr std::size_t kItemBytes = 4096;  // a guess, which only bounds how far the threads run ahead
    const auto arranger = std::make_shared<std::optional<Arranger>>();  // that of the current output
    const auto add_rows = [&request, arranger, make = std::move(writer.make)](const GameRows& rows, RowNumbers kept,
                                                                              Output& out) {
        Arranger::Items items;
        for (const std::uint32_t row : kept) items.push_back(make(rows, row));
        Batch keys;
        fill_batch(request.arrangement.columns, rows, kept, keys);
        warn_of_garbled_cells(rows.game, request.arrangement.columns, keys);
        const auto add = [arranger, keys, items = std::move(items)] {
            if (*arranger) (*arranger)->add(keys, items);
        };
        out.in_order(add, keys.bytes() + (kept.size() * kItemBytes));
    };
    const auto write_items = [write = std::move(writer.write)](const Batch& /*cells*/, Arranger::Items items) {
        for (std::any& item : items) write(std::move(item));
    };
    const auto on_end = [arranger, end = std::move(writer.end)](const Counts& /*counts*/) {
        if (*arranger) (*arranger)->finish();
        arranger->reset();
        end();
    };
    return {.on_game = on_rows_to_arrange(request, std::move(source), add_rows),
            .on_begin = [&request, arranger, write_items] { arranger->emplace(request.arrangement, write_items); },
            .is_full = [arranger] { return *arranger && (*arranger)->is_full(); },
            .on_end = on_end};
}

}  // namespace sgftally
