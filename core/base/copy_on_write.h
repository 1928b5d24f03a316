#pragma once

#include <atomic>
#include <utility>

namespace orrery {

/// A value that its copies share until one of them is edited. Different copies may be used on different threads.
///
/// std::shared_ptr cannot do this. Its use_count() is a relaxed load, so an edit in place would race with the last
/// reads of a thread that has just dropped its copy.
template <class Value>
class CopyOnWrite {
public:
    CopyOnWrite() : m_shared(new Shared()) {}
    CopyOnWrite(const CopyOnWrite& other) noexcept : m_shared(other.m_shared) {
        m_shared->owners.fetch_add(1, std::memory_order_relaxed);
    }
    CopyOnWrite& operator=(CopyOnWrite other) noexcept {
        std::swap(m_shared, other.m_shared);
        return *this;
    }
    ~CopyOnWrite() { release(m_shared); }

    const Value& operator*() const { return m_shared->value; }
    Value& edit() {
        if (m_shared->owners.load(std::memory_order_acquire) > 1)
            release(std::exchange(m_shared, new Shared{m_shared->value}));
        return m_shared->value;
    }

private:
    struct Shared {
        Value value;
        std::atomic<long> owners = 1;
    };

    // Inlined, GCC 12 takes two releases in a row for a use after free.
    [[gnu::noinline]] static void release(Shared* shared) {
        if (shared->owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
            delete shared;
    }

    Shared* m_shared;
};

} // namespace orrery
