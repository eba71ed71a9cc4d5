// Records and positions as FF[4] in UTF-8.
#pragma once

#include "write/byte_sink.hpp"
#include "write/sgf_node.hpp"

namespace sgftally {

using Totals = PerColor<std::uint16_t>;

class SgfWriter {
public:
    struct Options {
        bool from_server = false;  ///< the record is a GIB, NGF or UGF game's, whose result is no SGF
        bool to_terminal = false;
        std::span<const std::optional<Totals>> annotations{};  ///< by node; none, or one for each
    };

    SgfWriter(const Record& record, const Options& options, ByteSink& out);

    void write_tree();

    /// From the root to its end, without the other variations.
    void write_line(std::uint32_t line);

    /// A position of this line as setup. `move` is the number of its row.
    void write_position(const Position& position, std::uint32_t line, std::uint32_t move,
                        std::optional<Totals> annotation);

private:
    [[nodiscard]] SgfNode info_root(std::uint32_t line) const;
    void write_node(std::uint32_t index, bool clears_board, bool line_goes_on);
    void put(const SgfNode& node);
    void put(std::string_view text);

    const Record& record_;
    Options options_;
    SgfRepairer repairer_;
    ByteSink& out_;
    std::size_t line_width_ = 0;
};

}  // namespace sgftally
