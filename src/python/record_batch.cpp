#include "python/record_batch.hpp"

#include "text/ascii.hpp"

#include <chrono>
#include <cstring>

namespace sgftally {
namespace {

/// Room for `count` more values, which are taken in at once.
template <class Value>
Value* extend(RecordBatch::Bytes& buffer, std::size_t count) {
    char* const end = make_room(buffer, count * sizeof(Value));
    buffer.resize(buffer.size() + (count * sizeof(Value)));
    return reinterpret_cast<Value*>(end);
}

void set_null(RecordBatch::Array& array, std::size_t row) {
    array.validity.resize((row / 8) + 1, 0xFF);
    array.validity.back() &= static_cast<std::uint8_t>(~(1U << row % 8));
    ++array.nulls;
}

/// Turns `YYYY-MM-DD` into the days since the start of 1970.
std::int32_t days_of(std::string_view day) {
    const auto part = [&](std::size_t at, std::size_t size) { return to_number(day.substr(at, size)).value_or(1); };
    const std::chrono::sys_days days = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    return static_cast<std::int32_t>(days.time_since_epoch().count());
}

/// Appends rows of one column to its array, where they start at row `first`.
struct Appender {
    RecordBatch::Array& array;
    const Vector& column;
    std::size_t begin;
    std::size_t count;
    std::size_t first;

    /// `value_of` gives nothing for null.
    template <class Value, class Get>
    void fixed(const Get& value_of) const {
        auto* const values = extend<Value>(array.values, count);
        if (const std::optional<Value> only = column.is_constant ? value_of(0) : std::nullopt) {
            std::fill_n(values, count, *only);
            return;
        }
        for (std::size_t i = 0; i < count; ++i) {
            const std::optional<Value> value = value_of(begin + i);
            values[i] = value.value_or(Value{});
            if (!value) set_null(array, first + i);
        }
    }

    template <class Value>
    void numbers() const {
        if (column.storage == Vector::Storage::counts && !column.is_constant) {
            const std::span<const std::int32_t> codes = std::span(column.codes).subspan(begin, count);
            std::ranges::copy(codes, extend<Value>(array.values, count));
            // Counting is fast, and most columns have no null or only one in the first row.
            auto nulls_left = std::ranges::count(codes, kNullCode);
            for (std::size_t i = 0; nulls_left > 0; ++i) {
                if (codes[i] != kNullCode) continue;
                set_null(array, first + i);
                --nulls_left;
            }
            return;
        }
        fixed<Value>([this](std::size_t row) {
            return std::isnan(column.number(row)) ? std::nullopt
                                                  : std::optional(static_cast<Value>(column.number(row)));
        });
    }

    void dates() const {
        fixed<std::int32_t>([this](std::size_t row) {
            return column.code(row) == kNullCode ? std::nullopt : std::optional(days_of(column.text(row)));
        });
    }

    /// The same text in every row.
    void repeat(std::string_view text) const {
        auto* const offsets = extend<std::int32_t>(array.offsets, count);
        const std::size_t start = array.values.size();
        for (std::size_t i = 0; i < count; ++i) offsets[i] = static_cast<std::int32_t>(start + ((i + 1) * text.size()));
        const std::size_t size = count * text.size();
        char* const bytes = extend<char>(array.values, size);
        std::ranges::copy(text, bytes);
        for (std::size_t done = text.size(); done < size; done *= 2)
            std::memcpy(bytes + done, bytes, std::min(done, size - done));
    }

    void texts() const {
        if (column.is_constant && !column.text(0).empty()) return repeat(column.text(0));
        auto* offsets = extend<std::int32_t>(array.offsets, count);
        const Dictionary& words = column.dictionary();
        char* end = make_room(array.values, count * words.longest());
        for (std::size_t i = 0; i < count; ++i) {
            const std::string_view text = words[column.code(begin + i)];
            if (text.empty()) set_null(array, first + i);
            end = std::ranges::copy(text, end).out;
            *offsets++ = static_cast<std::int32_t>(end - array.values.data());
        }
        array.values.resize(static_cast<std::size_t>(end - array.values.data()));
    }
};

/// What an exported schema or array points into. It owns the children that nobody has moved away.
template <class Struct>
struct Owner {
    std::string name{};
    std::shared_ptr<const RecordBatch> batch{};
    std::array<const void*, 3> buffers{};
    std::vector<Struct> children{};
    std::vector<Struct*> pointers{};

    Struct& add_child() { return *pointers.emplace_back(&children.emplace_back()); }

    static void release(Struct* released) {
        const std::unique_ptr<Owner> owner(static_cast<Owner*>(released->private_data));
        for (Struct& child : owner->children) {
            if (child.release != nullptr) child.release(&child);
        }
        released->release = nullptr;
    }

    /// Makes `out` a valid struct without children, that has room for so many.
    static Owner& adopt(Struct& out, std::size_t children) {
        auto owner = std::make_unique<Owner>();
        owner->children.reserve(children);
        owner->pointers.reserve(children);
        out = {};
        out.n_children = static_cast<std::int64_t>(children);
        out.children = owner->pointers.data();
        out.release = release;
        out.private_data = owner.get();
        return *owner.release();
    }
};

std::size_t room_for_offsets(const ChosenColumn& field, std::size_t rows) {
    return field.type() == Type::text ? (rows + 1) * sizeof(std::int32_t) : 0;
}

std::size_t room_for_values(const std::vector<ChosenColumn>& fields, std::size_t column, std::size_t rows,
                            const RecordBatch* previous) {
    if (fields[column].type() != Type::text || previous == nullptr)
        return rows * (fields[column].is_number() ? sizeof(std::int64_t) : sizeof(std::int32_t));
    const std::size_t size = previous->arrays()[column].values.size();
    // A little more than the last batch had: a sixteenth, and a short text for each row of one further `Batch`.
    constexpr std::size_t kShortText = 8;
    return size + (size / 16) + (Batch::kMostRows * kShortText);
}

std::size_t room_for_all(const std::vector<ChosenColumn>& fields, std::size_t rows, const RecordBatch* previous) {
    std::size_t total = 0;
    for (std::size_t i = 0; i < fields.size(); ++i)
        total += room_for_offsets(fields[i], rows) + room_for_values(fields, i, rows, previous) +
                 (2 * RecordBatch::kAlignment);
    return total;
}

}  // namespace

RecordBatch::RecordBatch(const std::vector<ChosenColumn>& fields, std::size_t rows, const RecordBatch* previous)
    : block_size_(room_for_all(fields, rows, previous)) {
    const Allocator allocator{&arena_};
    arrays_.reserve(fields.size());
    for (std::size_t i = 0; i < fields.size(); ++i) {
        Array& array = arrays_.emplace_back(Array{fields[i].type(), Bytes(allocator), Bytes(allocator)});
        array.values.reserve(room_for_values(fields, i, rows, previous));
        array.offsets.reserve(room_for_offsets(fields[i], rows));
        if (array.type == Type::text) *extend<std::int32_t>(array.offsets, 1) = 0;
    }
}

void RecordBatch::append(const Batch& batch, std::size_t begin, std::size_t end) {
    for (std::size_t i = 0; i < arrays_.size(); ++i) {
        const Appender appender{arrays_[i], batch.columns[i], begin, end - begin, rows_};
        switch (arrays_[i].type) {
            case Type::integer: appender.numbers<std::int64_t>(); break;
            case Type::decimal: appender.numbers<double>(); break;
            case Type::date: appender.dates(); break;
            case Type::text: appender.texts();
        }
    }
    rows_ += end - begin;
}

void RecordBatch::finish() {
    for (Array& array : arrays_) array.validity.resize((rows_ + 7) / 8, 0xFF);
}

std::size_t RecordBatch::text_bytes() const {
    std::size_t total = 0;
    for (const Array& array : arrays_) total += array.type == Type::text ? array.values.size() : 0;
    return total;
}

void export_schema(const std::vector<ChosenColumn>& fields, ArrowSchema& out) {
    constexpr std::array kFormats{"l", "g", "tdD", "u"};  // by `Type`: int64, float64, date32 and utf8
    constexpr std::int64_t kNullable = 2;
    auto& table = Owner<ArrowSchema>::adopt(out, fields.size());
    out.format = "+s";
    out.name = "";
    for (const ChosenColumn& field : fields) {
        ArrowSchema& child = table.add_child();
        auto& owner = Owner<ArrowSchema>::adopt(child, 0);
        owner.name = field.name;
        child.name = owner.name.c_str();
        child.format = kFormats[static_cast<std::size_t>(field.type())];
        child.flags = kNullable;
    }
}

void export_batch(const std::shared_ptr<const RecordBatch>& batch, ArrowArray& out) {
    auto& table = Owner<ArrowArray>::adopt(out, batch->arrays().size());
    out.length = static_cast<std::int64_t>(batch->rows());
    out.n_buffers = 1;
    out.buffers = table.buffers.data();
    for (const RecordBatch::Array& array : batch->arrays()) {
        ArrowArray& child = table.add_child();
        auto& owner = Owner<ArrowArray>::adopt(child, 0);
        const bool is_text = array.type == Type::text;
        owner.batch = batch;
        owner.buffers = {array.nulls > 0 ? array.validity.data() : nullptr,
                         is_text ? array.offsets.data() : array.values.data(), array.values.data()};
        child.length = out.length;
        child.null_count = array.nulls;
        child.n_buffers = is_text ? 3 : 2;
        child.buffers = owner.buffers.data();
    }
}

}  // namespace sgftally
