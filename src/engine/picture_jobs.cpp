#include "engine/picture_jobs.hpp"

#include "analysis/warnings.hpp"
#include "draw/svg_pictures.hpp"
#include "report/report.hpp"
#include "text/display.hpp"

#include <atomic>

namespace sgftally {
namespace {

Heading heading_of(Facts& facts) {
    Heading heading(facts.game().file, facts.game().number, facts.line(), facts.info());
    for (const std::string& text : {heading.details, heading.player[Color::black], heading.player[Color::white]})
        warn_if_garbled(facts.game(), text);
    return heading;
}

/// A scope of several moves makes a numbered figure.
Scene scene_of(const Game& game, ReplayOptions replay) {
    const Record& record = game.record;
    MoveRange& moves = replay.scope.moves;
    const bool is_figure = !moves.is_single();
    if (is_figure) moves.first = std::max<std::uint64_t>(moves.first, 1) - 1;
    const std::uint64_t last = std::min<std::uint64_t>(moves.in(record.lines[replay.scope.variation]).last,
                                                       record.lines[replay.scope.variation].moves);
    Scene scene;
    const auto on_turn = [&](const Turn& turn) {
        if (scene.figure) {
            scene.figure->add_move(turn.move, turn.step.move);
            if (!turn.follows_last) scene.figure->add_setup(turn.board.position());
        } else if (is_figure && turn.move < last) {
            scene.figure.emplace(turn.board.position());
        }
        if (turn.move != last) return;
        scene.position = turn.board.position();
        scene.move = turn.move;
        scene.step = turn.step;
    };
    Replayer(replay).replay(game, {.on_turn = on_turn});
    scene.markup = markup_of(record, scene.step.node);
    if (scene.markup.empty() && scene.move == 0) scene.markup = markup_of(record, 0);
    for (const MarkedPoint& marked : scene.markup) warn_if_garbled(game, marked.label);
    return scene;
}

class PictureWriter final : public GameWriter {
public:
    using Draw = std::function<std::string(Facts&)>;

    PictureWriter(const Scope& scope, Draw draw) : scope_(scope), draw_(std::move(draw)) {}

    bool write(Facts& facts, Output& out) override {
        require_scope(facts.game(), scope_);
        std::string picture = draw_(facts);
        const std::size_t size = picture.size();
        out.add_value(std::move(picture), size);
        return true;
    }

private:
    Scope scope_;
    Draw draw_;
};

class FirstPicture final : public Gatherer {
public:
    void add_value(std::any& value) override { picture_ = std::any_cast<std::string>(std::move(value)); }
    [[nodiscard]] bool wants_more() const override { return picture_.empty(); }
    void end(const Counts& /*counts*/, Destination& out) override { out.write(picture_); }

private:
    std::string picture_;
};

void draw_with(Job& job, const PictureWriter::Draw& draw) {
    job.needs |= needs::kGameInfo;
    job.write_with<PictureWriter>(job.replay.scope, draw);
    job.assemble_with<FirstPicture>();
    job.tells_of_more = job.split == Job::Split::none && !job.quiet;
}

/// Set once a report is known to have too many games. The rest are only counted.
using Overflow = std::shared_ptr<std::atomic<bool>>;

class ReportWriter final : public GameWriter {
public:
    ReportWriter(const Kernel* kernel, Overflow overflow) : kernel_(kernel), overflow_(std::move(overflow)) {}

    bool write(Facts& facts, Output& out) override {
        warn_if_garbled(facts.game(), facts.record().text);
        if (*overflow_) Replayer({{.variation = Scope::kAllVariations}, kernel_}).replay(facts.game(), {});
        ReportGame game = *overflow_ ? ReportGame{} : report_game(facts.game(), kernel_);
        out.add_value(std::move(game), 16384);
        return true;
    }

private:
    const Kernel* kernel_;
    Overflow overflow_;
};

class ReportPage final : public Gatherer {
public:
    explicit ReportPage(Overflow overflow) : overflow_(std::move(overflow)) {}

    void add_value(std::any& value) override {
        if (games_.size() <= kMostGames) return games_.push_back(std::any_cast<ReportGame>(std::move(value)));
        if (overflow_) *overflow_ = true;
    }

    void end(const Counts& counts, Destination& out) override {
        if (games_.size() <= kMostGames) return out.write(report_page(games_));
        throw Error(
            code::kLimit,
            fmt::format("the limit is {} games in one report, and there are {}; select fewer, or use --output-dir",
                        with_commas(kMostGames), with_commas(counts.kept)));
    }

private:
    static constexpr std::size_t kMostGames = 1000;

    Overflow overflow_;
    std::vector<ReportGame> games_;
};

}  // namespace

void draw_board(Job& job, const BoardOptions& options, const std::optional<Screen>& screen) {
    job.needs |= needs::kProperties;
    draw_with(job, [options, screen, replay = job.replay](Facts& facts) {
        const Scene scene = scene_of(facts.game(), replay);
        const BoardView view{require_region(options.crop, scene.position.size, scene.drawn_points()),
                             options.coords.value_or(facts.game().format == "judge" ? Coords::judge : Coords::go),
                             options.marks.value_or(scene.figure ? Marks::none : Marks::liberties), options.explain};
        const BoardPicture board(heading_of(facts), scene, view);
        return screen ? board_as_text(board, *screen) : board_as_svg(board, options.is_mono);
    });
}

void draw_chart(Job& job, const std::optional<Screen>& screen) {
    draw_with(job, [screen](Facts& facts) {
        const ChartPicture chart{heading_of(facts), facts.trace().steps};
        return screen ? chart_as_text(chart, *screen) : chart_as_svg(chart);
    });
}

void write_report(Job& job) {
    job.needs |= needs::kProperties;
    const Overflow overflow = std::make_shared<std::atomic<bool>>();
    job.write_with<ReportWriter>(job.replay.kernel, overflow);
    job.assemble_with<ReportPage>(job.split == Job::Split::none ? overflow : nullptr);
}

}  // namespace sgftally
