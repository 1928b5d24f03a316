#pragma once

// Hides the difference between Catch2 versions 2 and 3.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
inline auto mentions(const std::string& text) {
    return Catch::Matchers::ContainsSubstring(text);
}
#else
#include <catch2/catch.hpp>
inline auto mentions(const std::string& text) {
    return Catch::Matchers::Contains(text);
}
#endif

/// Runs the tests. Each program has its own main, which first sets up what its tests need.
int runTests(int argc, char** argv);
