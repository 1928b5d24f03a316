#pragma once

#include "core/base/copy_on_write.h"

#include <cstddef>
#include <iterator>
#include <vector>

namespace orrery {

/// A list that is stored in blocks. Copies share a block until one of them edits it, so copying and undo are cheap.
template <class Item>
class SharedList {
public:
    class Iterator {
    public:
        using value_type = Item;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const SharedList& list, std::ptrdiff_t at) : m_list(&list), m_at(at) {}
        const Item& operator*() const { return (*m_list)[m_at]; }
        Iterator& operator++() {
            ++m_at;
            return *this;
        }
        Iterator operator++(int) { return {*m_list, m_at++}; }
        bool operator==(const Iterator&) const = default;

    private:
        const SharedList* m_list = nullptr;
        std::ptrdiff_t m_at = 0;
    };

    std::ptrdiff_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, m_size}; }
    const Item& operator[](std::ptrdiff_t i) const { return (*m_blocks[i / blockSize])[i % blockSize]; }
    const Item& front() const { return (*this)[0]; }
    const Item& back() const { return (*this)[m_size - 1]; }
    Item& edit(std::ptrdiff_t i) { return m_blocks[i / blockSize].edit()[i % blockSize]; }

    void append(Item item) {
        if (m_size % blockSize == 0)
            m_blocks.emplace_back();
        m_blocks[m_size++ / blockSize].edit().push_back(std::move(item));
    }

private:
    static constexpr std::ptrdiff_t blockSize = 256;

    std::vector<CopyOnWrite<std::vector<Item>>> m_blocks;
    std::ptrdiff_t m_size = 0;
};

} // namespace orrery
