#include "table/steps.hpp"

#include "text/finding.hpp"

#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

namespace sgftally {

const Column kCountColumn{"count", Type::integer, needs::kNothing, "how many rows have these values", nullptr};

StepRunner::StepRunner(const TableSteps& steps, std::function<void(const Batch&)> give)
    : steps_(steps),
      give_(std::move(give)),
      width_(steps.columns.size() + (steps.counts ? 1 : 0)),
      storages_(width_, Vector::Storage::numbers),
      places_(width_) {}

double StepRunner::Texts::place_of(std::string_view text) {
    constexpr std::size_t kOverhead = 96;
    if (const auto known = places.find(text); known != places.end()) return known->second;
    bytes += text.size() + kOverhead;
    const auto place = static_cast<double>(list.size());
    return places[list.emplace_back(text)] = place;
}

void StepRunner::add(const Batch& batch) {
    constexpr std::size_t kMostBytes = std::size_t{1} << 30U;
    if (is_full()) return;
    const std::size_t first_row = rows();
    if ((sizeof(double) * (cells_.size() + (batch.rows * width_))) + texts_.bytes > kMostBytes) {
        has_failed_ = true;
        keep_only({});
        throw Error(code::kLimit,
                    "the limit is 1 GiB of rows for --order-by and --count-by; use --limit, --where or fewer columns, "
                    "or give the table to DuckDB");
    }
    append(batch);
    if (steps_.counts) return fold(first_row);
    if (steps_.order.empty()) {
        give(first_rows(batch.rows));
        return keep_only({});
    }
    if (!steps_.limit || rows() < 2 * *steps_.limit) return;
    keep_only(std::span<const std::uint32_t>(sorted_rows()).first(static_cast<std::size_t>(*steps_.limit)));
    const std::size_t key = steps_.order.front().column;
    if (steps_.columns[key].is_number()) last_key_ = cells_[cells_.size() - width_ + key];
}

void StepRunner::append(const Batch& batch) {
    const std::size_t start = cells_.size();
    cells_.resize(start + (batch.rows * width_), 1);
    for (std::size_t column = 0; column < batch.columns.size(); ++column) {
        const Vector& values = batch.columns[column];
        double* const cells = &cells_[start + column];
        storages_[column] = values.storage;
        if (values.storage != Vector::Storage::words) {
            // Adding 0 makes -0 equal to 0 in its bits too.
            for (std::size_t row = 0; row < batch.rows; ++row) cells[row * width_] = values.number(row) + 0.0;
            continue;
        }
        std::vector<double>& places = places_[column];
        if (values.shared_words == nullptr) places.clear();
        places.resize(static_cast<std::size_t>(values.dictionary().size()) + 1, -1);
        places.front() = kNullNumber;
        for (std::size_t row = 0; row < batch.rows; ++row) {
            double& place = places[static_cast<std::size_t>(values.code(row) - kNullCode)];
            if (place < 0) place = texts_.place_of(values.text(row));
            cells[row * width_] = place;
        }
    }
}

/// Adds the rows from `first_row` on to the counts of the equal ones before them, or keeps them as new.
void StepRunner::fold(std::size_t first_row) {
    const std::size_t keys = width_ - 1;
    const auto same_bits = [](double one, double other) {
        return std::bit_cast<std::uint64_t>(one) == std::bit_cast<std::uint64_t>(other);
    };
    const auto slot_for = [&](const double* row) -> std::uint32_t& {
        std::uint64_t hash = 0;
        for (std::size_t i = 0; i < keys; ++i)
            hash = (std::rotl(hash ^ std::bit_cast<std::uint64_t>(row[i]), 32)) * 0x9E3779B97F4A7C15;
        for (auto at = static_cast<std::size_t>(hash >> 32U);; ++at) {
            std::uint32_t& slot = rows_by_hash_[at & (rows_by_hash_.size() - 1)];
            if (slot == 0 || std::equal(row, row + keys, &cells_[(slot - 1) * width_], same_bits)) return slot;
        }
    };
    if (2 * rows() > rows_by_hash_.size()) {
        rows_by_hash_.assign(std::bit_ceil(4 * rows()), 0);
        for (std::uint32_t row = 0; row < first_row; ++row) slot_for(&cells_[row * width_]) = row + 1;
    }
    std::size_t kept = first_row;
    for (std::size_t at = first_row * width_; at < cells_.size(); at += width_) {
        std::uint32_t& slot = slot_for(&cells_[at]);
        if (slot != 0) {
            ++cells_[(slot * width_) - 1];
            continue;
        }
        std::memmove(&cells_[kept * width_], &cells_[at], width_ * sizeof(double));
        slot = static_cast<std::uint32_t>(++kept);
    }
    cells_.resize(kept * width_);
}

std::vector<std::uint32_t> StepRunner::sorted_rows() const {
    std::vector<std::uint32_t> sorted(rows());
    std::iota(sorted.begin(), sorted.end(), 0U);
    std::ranges::stable_sort(sorted, [&](std::uint32_t one, std::uint32_t other) {
        for (const auto [column, descends] : steps_.order) {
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
void StepRunner::keep_only(std::span<const std::uint32_t> kept) {
    const std::vector<double> old_cells = std::exchange(cells_, {});
    const Texts old_texts = std::exchange(texts_, {});
    for (std::vector<double>& places : places_) places.clear();
    for (const std::uint32_t row : kept) {
        for (std::size_t column = 0; column < width_; ++column) {
            const double cell = old_cells[(row * width_) + column];
            const bool is_text = storages_[column] == Vector::Storage::words && !std::isnan(cell);
            cells_.push_back(is_text ? texts_.place_of(old_texts.list[std::size_t(cell)]) : cell);
        }
    }
}

void StepRunner::give(std::span<const std::uint32_t> wanted) {
    Batch batch{0, std::vector<Vector>(steps_.shown)};
    while (!wanted.empty() && !is_full()) {
        const std::uint64_t left = steps_.limit.value_or(UINT64_MAX) - given_;
        batch.rows = static_cast<std::size_t>(std::min<std::uint64_t>({wanted.size(), Batch::kMostRows, left}));
        for (std::size_t column = 0; column < steps_.shown; ++column) {
            Vector& values = batch.columns[column] = {};
            values.storage = storages_[column];
            for (const std::uint32_t row : wanted.first(batch.rows)) {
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
        }
        give_(batch);
        given_ += batch.rows;
        wanted = wanted.subspan(batch.rows);
    }
}

void StepRunner::finish() { give(sorted_rows()); }

}  // namespace sgftally
