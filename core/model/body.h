#pragma once

#include "core/model/vectors.h"

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace orrery {

/// Names a body for as long as a scenario is open, whatever its name or row. Zero is no body.
using BodyId = std::uint32_t;

/// What describes a body without moving it.
struct Look {
    std::string surface = "auto";
    std::string colour;
    std::string texture;
    std::string shape;
    int seed = 0;
    double flattening = 0;
    double ringInner = 0, ringOuter = 0;
    /// Sidereal, and negative when the body turns backward about its pole.
    double spinPeriod = 0;
    /// The angle of the prime meridian at time 0, from the ascending node of the body's equator on the xy plane.
    double meridian = 0;
    bool locked = false;
    std::string source;
    bool approximate = false;
};

struct Body {
    BodyId id = 0;
    std::string name;
    std::string parent;
    double mass = 0;
    double radius = 0;
    double j2 = 0;
    Vec3 pole = Vec3::UnitZ();
    Motion motion;

    const Look& look() const;
    Look& editLook();

private:
    std::shared_ptr<Look> m_look; // shared, because the stars of a galaxy all look alike
};

/// A list whose copies share every block that neither has changed, so that a scenario is cheap to copy and to undo.
class BodyList {
public:
    class Iterator {
    public:
        Iterator(const BodyList& list, Index at) : m_list(&list), m_at(at) {}
        const Body& operator*() const { return (*m_list)[m_at]; }
        Iterator& operator++() {
            ++m_at;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const BodyList* m_list;
        Index m_at;
    };

    Index size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, m_size}; }
    const Body& operator[](Index i) const { return (*m_blocks[i / blockSize])[i % blockSize]; }
    Body& edit(Index i) { return ownBlock(i / blockSize)[i % blockSize]; }

    /// Appends a body under a new id, which it returns.
    BodyId add(Body body);
    /// Removes the flagged rows. Their children pass to the nearest ancestor that stays.
    void remove(const std::vector<bool>& flagged);

    /// The row of a body, or -1.
    Index find(BodyId id) const;
    Index find(std::string_view name) const;
    std::unordered_map<std::string_view, Index> rowsByName() const;
    /// The row of each body's parent, or -1.
    std::vector<Index> parentRows() const;
    /// The row of the heaviest body, or -1 in an empty list.
    Index heaviest() const;
    /// `wanted`, or that with a number if it is taken.
    std::string freeName(const std::string& wanted) const;

    State state() const;
    void setState(const State& state);

private:
    static constexpr Index blockSize = 256;
    std::vector<Body>& ownBlock(Index block);
    void append(Body body);

    std::vector<std::shared_ptr<std::vector<Body>>> m_blocks;
    Index m_size = 0;
    BodyId m_lastId = 0;
};

} // namespace orrery
