#include "core/base/shared_list.h"
#include "tests/support/catch.h"

#include <thread>

namespace orrery {

TEST_CASE("A list is edited in place only while no copy shares the block") {
    SharedList<int> list;
    for (int i = 0; i < 1000; ++i)
        list.append(i);
    const int* alone = &list[700];
    CHECK(&list.edit(700) == alone);
    const SharedList<int> copy = list;
    list.edit(700) = -1;
    CHECK((copy[700] == 700 && list[700] == -1 && list[701] == 701));
    CHECK(&copy[0] == &list[0]);
}

// The flag is relaxed, so only the list's own count orders the reader before the edit. That is for the thread
// sanitizer.
TEST_CASE("A list may be edited as soon as another thread has dropped its copy") {
    SharedList<int> list;
    list.append(1);
    list.append(2);
    std::atomic<bool> dropped = false;
    int sum = 0;
    std::thread reader([&, copy = list]() mutable {
        sum = copy[0] + copy[1];
        copy = {};
        dropped.store(true, std::memory_order_relaxed);
    });
    while (!dropped.load(std::memory_order_relaxed))
        std::this_thread::yield();
    list.edit(0) = 10;
    reader.join();
    CHECK((sum == 3 && list[0] == 10));
}

} // namespace orrery
