#include "engine/convert_jobs.hpp"

#include "analysis/warnings.hpp"
#include "text/ascii.hpp"
#include "write/position_text.hpp"
#include "write/sgf_writer.hpp"

namespace sgftally {
namespace {

class SgfConverter final : public GameWriter {
public:
    SgfConverter(const ReplayOptions& replay, const SgfOptions& options)
        : replay_(replay),
          options_(options),
          replayer_({{.variation =
                          options.extent == SgfOptions::Extent::tree ? Scope::kAllVariations : replay.scope.variation},
                     replay.kernel}) {}

    bool write(Facts& facts, Output& out) override {
        const Game& game = facts.game();
        require_scope(game, replay_.scope);
        SgfWriter::Options style{is_one_of(game.format, "gib ngf ugf"), options_.to_terminal};
        if (options_.extent == SgfOptions::Extent::position) {
            const Moment moment = moment_of(game, replay_);
            const std::size_t start = out.bytes().size();
            SgfWriter(game.record, style, out)
                .write_position(moment.position, facts.line(), moment.move,
                                options_.annotate ? std::optional(moment.step.liberties) : std::nullopt);
            warn_if_garbled(game, start < out.bytes().size() ? view(out.bytes()).substr(start) : game.record.text);
            return true;
        }
        style.annotations = replay_for_annotations(facts);
        SgfWriter writer(game.record, style, out);
        options_.extent == SgfOptions::Extent::tree ? writer.write_tree() : writer.write_line(facts.line());
        warn_if_garbled(game, game.record.text);
        return true;
    }

private:
    /// Without --annotate it still replays, for the warnings.
    std::span<const std::optional<Totals>> replay_for_annotations(const Facts& facts) {
        annotations_.assign(options_.annotate ? facts.record().nodes.size() : 0, std::nullopt);
        const auto keep_totals = [&](const Trace& trace) {
            if (!options_.annotate) return;
            for (const Step& step : trace.steps) {
                if (step.move.exists()) annotations_[step.node] = step.liberties;
            }
            const bool is_position = trace.line == facts.line() && trace.steps.size() == 1;
            if (is_position) annotations_.front() = trace.steps.front().liberties;
        };
        replayer_.replay(facts.game(), {.on_line = keep_totals});
        return annotations_;
    }

    ReplayOptions replay_;
    SgfOptions options_;
    Replayer replayer_;
    std::vector<std::optional<Totals>> annotations_;
};

/// A value that says a game has come, whether or not it has the position.
struct OneMoreGame {};

class PositionConverter final : public GameWriter {
public:
    using Spell = std::function<std::string(const Game&, const Moment&)>;

    PositionConverter(const ReplayOptions& replay, Spell spell) : replay_(replay), spell_(std::move(spell)) {}

    bool write(Facts& facts, Output& out) override {
        out.add_value(OneMoreGame{}, 0);
        out.add_value(spell_(facts.game(), moment_of(facts.game(), replay_)), sizeof(Position));
        return true;
    }

private:
    ReplayOptions replay_;
    Spell spell_;
};

std::string as_judge_input(const Game& game, const Moment& moment) {
    if (const Size size = moment.position.size; size != Size{}) {
        game.findings.add(code::kSizeNotKept, {},
                          fmt::format("judge input does not say that the board is {}; read it back with --size {}",
                                      size_name(size), sgf_size(size)));
    }
    return judge_text(moment.position);
}

/// For a format that holds one position.
class OnlyPosition final : public Gatherer {
public:
    explicit OnlyPosition(std::string_view format) : format_(format) {}

    void add_value(std::any& value) override {
        if (auto* const text = std::any_cast<std::string>(&value)) {
            text_ = std::move(*text);
        } else if (++games_ > 1) {
            text_.clear();
            throw Error(code::kBadSelection,
                        fmt::format("{} holds one position, and this is a second game; --game picks one "
                                    "game of a file, and --output-dir takes several files",
                                    format_));
        }
    }

    [[nodiscard]] bool wants_more() const override { return games_ < 2; }

    void end(const Counts& /*counts*/, Destination& out) override {
        if (!text_.empty()) out.write(text_);
    }

private:
    std::string_view format_;
    int games_ = 0;
    std::string text_;
};

}  // namespace

void convert_to_sgf(Job& job, const SgfOptions& options) {
    job.needs |= needs::kProperties;
    job.write_with<SgfConverter>(job.replay, options);
}

void convert_to_judge(Job& job) {
    job.write_with<PositionConverter>(job.replay, &as_judge_input);
    job.assemble_with<OnlyPosition>(std::string_view("judge input"));
}

void convert_to_diagram(Job& job, const std::optional<Crop>& crop) {
    job.write_with<PositionConverter>(job.replay, [crop](const Game& /*game*/, const Moment& moment) {
        const Position& position = moment.position;
        return diagram_text(Pattern::of(position, require_region(crop, position.size, position.all_stones())),
                            fmt::format("Move {}", moment.move));
    });
    job.assemble_with<OnlyPosition>(std::string_view("a diagram"));
}

}  // namespace sgftally
