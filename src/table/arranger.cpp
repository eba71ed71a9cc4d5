#include "table/arranger.hpp"

#include "text/finding.hpp"

#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

namespace sgftally {

const Column kCountColumn{"count", Type::integer, needs::kNothing, "how many rows have these values", nullptr};

Arranger::Arranger(const Arrangement& arrangement, Receiver receiver)
    : arrangement_(arrangement),
      receiver_(std::move(receiver)),
      width_(arrangement.columns.size() + (arrangement.counts ? 1 : 0)),
      storages_(width_, Vector::Storage::numbers),
      text_places_(width_) {}

double Arranger::Texts::place_of(std::string_view text) {
    constexpr std::size_t kOverhead = 96;  // roughly, of a string and a node of the map
    if (const auto known = places.find(text); known != places.end()) return known->second;
    bytes += text.size() + kOverhead;
    const auto place = static_cast<double>(list.size());
    list.emplace_back(text);
    places.emplace(list.back(), place);
    return place;
}

void Arranger::add(const Batch& batch, Items items) {
    constexpr std::size_t kMostBytes = std::size_t{1} << 30U;
    if (is_full()) return;
    const std::size_t first_new_row = rows_;
    if ((sizeof(double) * (cells_.size() + (batch.rows * width_))) + texts_.bytes > kMostBytes) {
        has_failed_ = true;
        keep_only({});
        throw Error(
            code::kLimit,
            say("too-many-rows",
                "the limit is 1 GiB of rows for --order-by and --count-by; use --limit, --where or fewer columns, "
                "or give the table to DuckDB"));
    }
    append(batch);
    std::ranges::move(items, std::back_inserter(items_));
    if (arrangement_.counts) {
        merge_equal_rows(first_new_row);
    } else if (arrangement_.order.empty()) {
        pass_on(first_rows(batch.rows));
        keep_only({});
    } else if (arrangement_.limit && rows_ / 2 >= *arrangement_.limit) {
        // Each sort drops half the rows or more, so all the sorts together cost little for each row.
        std::vector<std::uint32_t> best = sorted_rows();
        best.resize(static_cast<std::size_t>(*arrangement_.limit));
        keep_only(best);
    }
}

void Arranger::append(const Batch& batch) {
    const std::size_t start = cells_.size();
    rows_ += batch.rows;
    cells_.resize(rows_ * width_, 1);  // the batch has no column for the count, which so starts at 1
    for (std::size_t column = 0; column < batch.columns.size(); ++column) {
        const Vector& values = batch.columns[column];
        double* const cells = &cells_[start + column];
        storages_[column] = values.storage;
        if (values.storage != Vector::Storage::words) {
            // Adding 0 makes -0 equal to 0 in its bits too.
            for (std::size_t row = 0; row < batch.rows; ++row) cells[row * width_] = values.number(row) + 0.0;
            continue;
        }
        std::vector<double>& places = text_places_[column];
        if (values.shared_words == nullptr) places.clear();
        constexpr double kNotLookedUp = -1;
        places.resize(static_cast<std::size_t>(values.dictionary().size()) + 1, kNotLookedUp);
        places.front() = kNullNumber;
        for (std::size_t row = 0; row < batch.rows; ++row) {
            double& place = places[static_cast<std::size_t>(values.code(row) - kNullCode)];
            if (place == kNotLookedUp) place = texts_.place_of(values.text(row));
            cells[row * width_] = place;
        }
    }
}

/// Drops each new row that equals an earlier one, and adds 1 to that one's count.
void Arranger::merge_equal_rows(std::size_t first_new_row) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;  // the multiplier of Fibonacci hashing
    const std::size_t keys = width_ - 1;
    const auto same_bits = [](double one, double other) {
        return std::bit_cast<std::uint64_t>(one) == std::bit_cast<std::uint64_t>(other);
    };
    const auto slot_for = [&](const double* row) -> std::uint32_t& {
        std::uint64_t hash = 0;
        for (std::size_t i = 0; i < keys; ++i)
            hash = std::rotl(hash ^ std::bit_cast<std::uint64_t>(row[i]), 32) * kGoldenRatio;
        for (auto at = static_cast<std::size_t>(hash >> 32U);; ++at) {
            std::uint32_t& slot = rows_by_hash_[at & (rows_by_hash_.size() - 1)];
            if (slot == 0 || std::equal(row, row + keys, &cells_[(slot - 1) * width_], same_bits)) return slot;
        }
    };
    // The hash table stays at most half full.
    if (2 * rows_ > rows_by_hash_.size()) {
        rows_by_hash_.assign(std::bit_ceil(4 * rows_), 0);
        for (std::uint32_t row = 0; row < first_new_row; ++row) slot_for(&cells_[row * width_]) = row + 1;
    }
    std::size_t kept = first_new_row;
    for (std::size_t at = first_new_row * width_; at < cells_.size(); at += width_) {
        std::uint32_t& slot = slot_for(&cells_[at]);
        if (slot != 0) {
            ++cells_[(slot * width_) - 1];
            continue;
        }
        std::memmove(&cells_[kept * width_], &cells_[at], width_ * sizeof(double));
        ++kept;
        slot = static_cast<std::uint32_t>(kept);
    }
    rows_ = kept;
    cells_.resize(rows_ * width_);
}

/// Empty cells come last, in either direction.
std::vector<std::uint32_t> Arranger::sorted_rows() const {
    std::vector<std::uint32_t> sorted(rows_);
    std::iota(sorted.begin(), sorted.end(), 0U);
    std::ranges::stable_sort(sorted, [&](std::uint32_t one, std::uint32_t other) {
        for (const auto [column, descends] : arrangement_.order) {
            const double left = cells_[(one * width_) + column];
            const double right = cells_[(other * width_) + column];
            if (left == right || (std::isnan(left) && std::isnan(right))) continue;
            if (std::isnan(left) || std::isnan(right)) return std::isnan(right);
            if (storages_[column] != Vector::Storage::words) return (left < right) != descends;
            return (texts_.list[std::size_t(left)] < texts_.list[std::size_t(right)]) != descends;
        }
        return false;
    });
    return sorted;
}

/// Drops all other rows, and their texts.
void Arranger::keep_only(std::span<const std::uint32_t> kept) {
    const std::vector<double> old_cells = std::exchange(cells_, {});
    const Texts old_texts = std::exchange(texts_, {});
    for (std::vector<double>& places : text_places_) places.clear();
    Items old_items = std::exchange(items_, {});
    rows_ = kept.size();
    for (const std::uint32_t row : kept) {
        if (!old_items.empty()) items_.push_back(std::move(old_items[row]));
        for (std::size_t column = 0; column < width_; ++column) {
            const double cell = old_cells[(row * width_) + column];
            const bool is_text = storages_[column] == Vector::Storage::words && !std::isnan(cell);
            cells_.push_back(is_text ? texts_.place_of(old_texts.list[std::size_t(cell)]) : cell);
        }
    }
}

/// Its texts are views of `texts_`.
Vector Arranger::column_of(std::size_t column, std::span<const std::uint32_t> rows) const {
    Vector values;
    values.storage = storages_[column];
    for (const std::uint32_t row : rows) {
        const double cell = cells_[(row * width_) + column];
        if (values.storage == Vector::Storage::numbers) {
            values.numbers.push_back(cell);
        } else if (std::isnan(cell)) {
            values.codes.push_back(kNullCode);
        } else if (values.storage == Vector::Storage::counts) {
            values.codes.push_back(static_cast<std::int32_t>(cell));
        } else {
            values.codes.push_back(values.own_words.add(std::string_view(texts_.list[std::size_t(cell)])));
        }
    }
    return values;
}

/// Gives the rows to the receiver, as far as the limit allows.
void Arranger::pass_on(std::span<const std::uint32_t> wanted) {
    while (!wanted.empty() && !is_full()) {
        const std::uint64_t allowed = arrangement_.limit.value_or(UINT64_MAX) - passed_;
        Batch batch;
        batch.rows = static_cast<std::size_t>(std::min<std::uint64_t>({wanted.size(), Batch::kMostRows, allowed}));
        const std::span<const std::uint32_t> rows = wanted.first(batch.rows);
        batch.columns.reserve(arrangement_.shown);
        for (std::size_t column = 0; column < arrangement_.shown; ++column)
            batch.columns.push_back(column_of(column, rows));
        Items items;
        if (!items_.empty()) {
            for (const std::uint32_t row : rows) items.push_back(std::move(items_[row]));
        }
        receiver_(batch, std::move(items));
        passed_ += batch.rows;
        wanted = wanted.subspan(batch.rows);
    }
}

void Arranger::finish() { pass_on(sorted_rows()); }

}  // namespace sgftally
