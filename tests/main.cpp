#define BOOST_TEST_MODULE sgftally
#include <boost/test/unit_test.hpp>
