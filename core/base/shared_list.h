#pragma once

#include <cstddef>
#include <iterator>
#include <memory>
#include <vector>

namespace orrery {

/// A list whose copies share every block that neither has changed, so that it is cheap to copy and to undo.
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
    Item& edit(std::ptrdiff_t i) { return ownBlock(i / blockSize)[i % blockSize]; }

    void append(Item item) {
        if (m_size % blockSize == 0)
            m_blocks.push_back(std::make_shared<std::vector<Item>>());
        ownBlock(m_size++ / blockSize).push_back(std::move(item));
    }

private:
    static constexpr std::ptrdiff_t blockSize = 256;

    std::vector<Item>& ownBlock(std::ptrdiff_t block) {
        auto& items = m_blocks[block];
        if (items.use_count() > 1)
            items = std::make_shared<std::vector<Item>>(*items);
        return *items;
    }

    std::vector<std::shared_ptr<std::vector<Item>>> m_blocks;
    std::ptrdiff_t m_size = 0;
};

} // namespace orrery
