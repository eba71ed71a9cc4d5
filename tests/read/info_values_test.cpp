#include "read/game_info.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(info_values_test)

using Pairs = std::initializer_list<std::pair<std::string_view, std::string_view>>;

BOOST_AUTO_TEST_CASE(komi_values) {
    for (const auto& [written, meant] : Pairs{{"6.50", "6.5"},
                                              {" 6,5 ", "6.5"},
                                              {"650", "6.5"},
                                              {"375", "7.5"},
                                              {"2.75", "5.5"},
                                              {"-0", "0"},
                                              {"50", "50"},
                                              {"黒6目半", "6.5"},
                                              {"６．５", "6.5"},
                                              {"3.75子", "7.5"},
                                              {"none", ""},
                                              {"nan", ""},
                                              {"1e3", ""}}) {
        const std::optional<Komi> parsed = parse_komi(written, false);
        const std::optional<double> komi = parsed ? std::optional(parsed->points) : std::nullopt;
        BOOST_TEST((komi ? fmt::to_string(*komi) : "") == meant, written);
    }
    BOOST_TEST(parse_komi("50", true).value_or(Komi{}).points == 0.5);
}

BOOST_AUTO_TEST_CASE(dates) {
    for (const auto& [written, meant] : Pairs{{"1997/11/15", "1997 1997-11-15"},
                                              {"1934.11.02", "1934 1934-11-02"},
                                              {"1998-8-2", "1998 1998-08-02"},
                                              {"2018年4月4日", "2018 2018-04-04"},
                                              {"2018년 4월 4일", "2018 2018-04-04"},
                                              {"20170316", "2017 2017-03-16"},
                                              {"1996-05-06,07,08", "1996 1996-05-06"},
                                              {"2020-02-29 10:00", "2020 2020-02-29"},
                                              {"2019-02-29", "2019 "},
                                              {"1996-05", "1996 "},
                                              {"01/02/2019", "2019 "},
                                              {"9 Aug 1999", "1999 1999-08-09"},
                                              {"25.03.2019", "2019 2019-03-25"},
                                              {"spring", "0 "}}) {
        const Date date = parse_date(written);
        BOOST_TEST(fmt::format("{} {}", date.year.value_or(0), date.day) == meant, written);
    }
}

BOOST_AUTO_TEST_CASE(winners) {
    for (const auto& [written, meant] : Pairs{{"B+R", "B"},
                                              {"w+0.5", "W"},
                                              {"W", "W"},
                                              {"White wins", "W"},
                                              {"White resigns", "B"},
                                              {"Black loses on time", "W"},
                                              {"Black wins by resignation", "B"},
                                              {"0", "draw"},
                                              {"Jigo", "draw"},
                                              {"和棋", "draw"},
                                              {"黑中盘胜", "B"},
                                              {"白3目半勝ち", "W"},
                                              {"흑 불계승", "B"},
                                              {"白超时负", "B"},
                                              {"Void", ""},
                                              {"?", ""},
                                              {"Both lost", ""}}) {
        BOOST_TEST(parse_winner(written) == meant, written);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
