// What a command does with its games. It has two halves: a `GameWriter` on each thread makes what one game gives,
// and an `Assembler` puts that together, in the order of the inputs.
#pragma once

#include "engine/name_template.hpp"
#include "engine/output.hpp"
#include "engine/selection.hpp"
#include "read/chunk_reader.hpp"
#include "table/facts.hpp"

namespace sgftally {

class GameWriter {
public:
    GameWriter() = default;
    GameWriter(const GameWriter&) = delete;
    GameWriter& operator=(const GameWriter&) = delete;
    virtual ~GameWriter() = default;

    /// Returns false if it leaves the game out, and has written nothing. An `Error` from here costs the one game.
    virtual bool write(Facts& facts, Output& out) = 0;

    virtual void report(Message message, Output& out) { out.add_message(std::move(message)); }
};

/// Where outputs and messages go: files, or memory. It reports its own failures, and counts them.
class Destination {
public:
    Destination() = default;
    Destination(const Destination&) = delete;
    Destination& operator=(const Destination&) = delete;
    virtual ~Destination() = default;

    /// Names the output that the next `write` starts, where there is more than one.
    virtual void begin(std::string_view /*name*/) {}
    virtual void write(std::string_view bytes) = 0;
    /// The output is whole. If `write` was never called, there is none.
    virtual void end() {}

    virtual void report(const Message& message) = 0;

    /// Whether there is a point in going on.
    [[nodiscard]] virtual bool is_usable() const { return true; }
};

/// Makes one output. This one passes the writers' bytes on after a header.
class Assembler {
public:
    explicit Assembler(std::string header = {}) : header_(std::move(header)) {}
    Assembler(const Assembler&) = delete;
    Assembler& operator=(const Assembler&) = delete;
    virtual ~Assembler() = default;

    virtual void begin(Destination& out) { add_bytes(header_, out); }
    virtual void add_bytes(std::string_view bytes, Destination& out) { out.write(bytes); }

    /// An `Error` from here is that of the value's game.
    virtual void add_value(std::any& /*value*/) {}

    [[nodiscard]] virtual bool wants_more() const { return true; }

    /// `counts` are those of the games of this output.
    virtual void end(const Counts& /*counts*/, Destination& /*out*/) {}

private:
    std::string header_;
};

/// Makes one thing of the values of all its games, and writes it at the end. If it writes nothing, there is no output.
class Gatherer : public Assembler {
public:
    void begin(Destination& /*out*/) final {}
};

struct Job {
    enum class Split : std::uint8_t { none, by_document, by_game };

    ReadOptions read;
    ReplayOptions replay;
    Coords coords = Coords::go;
    Selection selection;
    unsigned needs = needs::kNothing;

    std::function<std::unique_ptr<GameWriter>()> make_writer;
    std::function<std::unique_ptr<Assembler>()> make_assembler = [] { return std::make_unique<Assembler>(); };

    Split split = Split::none;         ///< what gets an output of its own
    std::optional<NameTemplate> name;  ///< of the output of a game
    std::string extension;             ///< of such outputs
    bool needs_game = false;           ///< it is an error to have nothing to write
    bool tells_of_more = false;        ///< that there are more games than its one output takes
    bool counts_searched = false;      ///< without any copy of --unique-by
    bool quiet = false;
    std::size_t most_findings = 20;  ///< of one game
    bool with_excerpts = false;

    template <class Writer, class... Args>
    void write_with(const Args&... args) {
        make_writer = [=] { return std::make_unique<Writer>(args...); };
    }

    template <class Kind, class... Args>
    void assemble_with(const Args&... args) {
        make_assembler = [=] { return std::make_unique<Kind>(args...); };
    }
};

}  // namespace sgftally
