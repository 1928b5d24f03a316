#pragma once

#include "core/compute/columns.h"
#include "core/model/scenario.h"

#include <array>

namespace orrery {

enum class LinkKind { structural, shear, bend };

/// One family of links. Its ends are slots, and a link's number in the whole cloth is `first` plus its place here.
struct LinkFamily {
    Index first = 0;
    std::vector<std::int32_t> a, b;
    std::vector<double> rest;
    std::vector<std::int32_t> lane;

    Index size() const { return std::ssize(a); }
};

/// Links that share no particle, in consecutive lanes: lane + i joins the slots a + i and b + i.
struct LinkColour {
    int direction;
    Index lane, a, b, count;
    double rest;
};

struct ClothTriangle {
    std::array<std::int32_t, 3> corners; // slots
    std::array<std::int32_t, 2> edges;   // the lanes of its two structural links
};

/// How a cloth is joined up, which never changes.
///
/// Particles are numbered row by row, but stored in slots: nine planes, by column and row modulo 3. No link spans
/// three, so all the links of one direction that start in one plane form a colour, and are solved as plain vectors.
class ClothMesh {
public:
    /// Right, down, down-right, down-left, two right, two down.
    static constexpr std::array<std::array<int, 2>, 6> directions{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {2, 0}, {0, 2}}};

    /// Throws if the settings describe no cloth.
    explicit ClothMesh(const ClothSettings& settings);

    bool contains(int column, int row) const { return column >= 0 && column < columns && row >= 0 && row < rows; }
    std::int32_t slotAt(int column, int row) const;
    /// The lane of the link that leaves a particle in one of the `directions`; -1 if there is none.
    Index laneAt(int direction, int column, int row) const;
    Index laneCount() const { return std::ssize(directions) * slotCount; }
    Index linkCount() const { return families.back().first + families.back().size(); }
    const LinkFamily& family(LinkKind kind) const { return families[static_cast<int>(kind)]; }
    /// The slots in each of the nine planes.
    Index planeSize() const { return m_planeSize; }
    double stiffnessOfLane(Index lane) const { return stiffness[lane / slotCount]; }
    std::string particleName(Index particle) const;

    /// The lanes that break with this one: the shear and bend links that would hold the gap shut.
    std::vector<Index> dependents(Index lane) const;
    /// The cloth as its settings lay it out.
    ClothState initialState(const ClothSettings& settings) const;

    int columns, rows;
    double columnGap, rowGap;
    /// The shortest structural link.
    double spacing;
    /// Of the links in each direction.
    std::array<double, 6> stiffness;
    Index slotCount = 0;
    std::vector<Index> slotOf;     // by particle
    std::vector<Index> particleOf; // by slot; -1 where spare
    std::array<LinkFamily, 3> families;
    std::vector<std::int32_t> laneOf; // by link
    std::vector<LinkColour> colours;
    std::vector<ClothTriangle> triangles;

private:
    void addLinks(int direction);
    std::vector<std::uint8_t> initialDamage(const ClothSettings& settings) const;

    Index m_planeWidth = 0, m_planeSize = 0, m_guard = 0;
};

} // namespace orrery
