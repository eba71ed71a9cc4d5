#include "run/sequencer.hpp"
#include "cli/file_sink.hpp"

#include <boost/test/unit_test.hpp>

#include <atomic>
#include <thread>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(sequencer_test)

void hand_in_numbers(Sequencer& sequencer, std::atomic<std::uint64_t>& next_task, std::uint64_t tasks) {
    TaskOutput output;
    for (std::uint64_t task = next_task++; task < tasks; task = next_task++) {
        for (std::uint64_t part = 0; part < 3; ++part) {
            output.games.push_back({.file = "a", .number = (3 * task) + part});
            output.ends_task = part == 2;
            if (!sequencer.hand_in(task, output)) return;
        }
    }
}

std::vector<std::uint64_t> delivered(std::size_t budget, std::uint64_t last) {
    std::vector<std::uint64_t> numbers;
    Sequencer sequencer(budget, [&](const TaskOutput& output) {
        return numbers.emplace_back(output.games.front().number.value_or(0)) != last;
    });
    std::atomic<std::uint64_t> next_task = 0;
    std::vector<std::thread> threads(6);
    for (std::thread& thread : threads)
        thread = std::thread(hand_in_numbers, std::ref(sequencer), std::ref(next_task), 500);
    for (std::thread& thread : threads) thread.join();
    return numbers;
}

BOOST_AUTO_TEST_CASE(outputs_come_in_order_under_any_budget) {
    for (const std::size_t budget : {0U, 1000U, 1'000'000U}) {
        const std::vector<std::uint64_t> numbers = delivered(budget, 9999);
        BOOST_TEST(numbers.size() == 1500U);
        BOOST_TEST(std::ranges::is_sorted(numbers));
    }
}

BOOST_AUTO_TEST_CASE(a_failed_delivery_frees_every_worker) { BOOST_TEST(delivered(0, 100).size() == 101U); }

BOOST_AUTO_TEST_CASE(progress_tells_the_time_left_if_the_size_is_known) {
    BOOST_TEST(progress_line(12000, "game", 0.04, std::chrono::seconds(3)) ==
               "12,000 games, 4,000 a second, 1:12 left");
    BOOST_TEST(progress_line(12000, "game", 0, std::chrono::seconds(3)) == "12,000 games, 4,000 a second");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
