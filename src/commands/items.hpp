// A table's rows as something other than a table: problems, a worksheet, a picture.
//
// The command makes an item of its own type from each row that --where keeps. The items are ordered and limited as the
// rows would have been, and then come back to the command to be written.
#pragma once

#include "commands/tables.hpp"

namespace sgftally {

/// Follows `prepare_table`, if the format is one of items. It refuses the options that choose columns.
void prepare_items(Request& request);

/// What a command does with its items. All but `make` is called in order, by one thread at a time.
template <class Item>
struct ItemWriter {
    /// Runs on the threads. The item must own its data, since the game does not last. Under --limit a row may be
    /// passed over, so this must raise no error, and warn of nothing but garbled text.
    std::function<Item(const GameRows&, Row)> make;
    /// Gets each item as soon as its place is sure: at once, unless there is an order.
    std::function<void(Item)> write;
    /// The output ends. With --output-dir another may follow.
    std::function<void()> end;
};

/// What the two templates below are made of.
Work any_item_work(const Request& request, RowSource source, ItemWriter<std::any> writer);

/// Writes an item for each row of `source`.
template <class Item>
Work item_work(const Request& request, RowSource source, const ItemWriter<Item>& writer) {
    const auto write = [typed = writer.write](std::any item) { typed(std::any_cast<Item>(std::move(item))); };
    return any_item_work(request, std::move(source), {writer.make, write, writer.end});
}

/// Like `item_work`, for an output that is made of all its items at once. There may be none.
template <class Item>
Work all_items_work(const Request& request, RowSource source, std::function<Item(const GameRows&, Row)> make,
                    std::function<void(std::vector<Item>)> write_all) {
    const auto items = std::make_shared<std::vector<Item>>();
    const auto collect = [items](Item item) { items->push_back(std::move(item)); };
    const auto end = [items, write_all = std::move(write_all)] { write_all(std::exchange(*items, {})); };
    return item_work<Item>(request, std::move(source), {std::move(make), collect, end});
}

}  // namespace sgftally
