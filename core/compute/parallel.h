#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace orrery {

/// Calls `work(begin, end)` on blocks of `size` rows, on all cores if `worthIt`. The blocks are the same at any
/// thread count, so results are too.
void forBlocks(std::ptrdiff_t count, std::ptrdiff_t size, bool worthIt,
               const std::function<void(std::ptrdiff_t, std::ptrdiff_t)>& work);
void doBoth(bool worthIt, const std::function<void()>& first, const std::function<void()>& second);

/// Caps the number of threads for the rest of the process; 0 lifts the cap.
void limitThreads(int count);

/// The vector instructions in use, such as "AVX2".
std::string instructionSet();

} // namespace orrery
