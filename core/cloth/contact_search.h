#pragma once

#include "core/cloth/proximity.h"
#include "core/cloth/swept_cloth.h"

namespace orrery {

/// Thrown in place of work without bound, when a step sweeps the cloth through much of itself.
struct TooManyContacts : std::exception {};

/// A stretch of surface whose normals all point one way cannot cross itself (Volino and Magnenat-Thalmann 1994). These
/// are the least cosines, between the normals around a particle and their mean, that clear patches one and two apart.
inline constexpr float unfoldedCosine = 0.4F, gentleCosine = 0.8F;

/// No cloth that moves by a few cells in a step has so many pairs for each particle, even in a heap.
inline constexpr Index mostPairsOfParticle = 200;

/// Finds the vertex-triangle and edge-edge pairs that may come close, within the cloth and with the parts of obstacles.
/// It keeps its memory from one step to the next, and nothing else: a result depends on no earlier one.
class ContactSearch {
public:
    explicit ContactSearch(const ClothModel& model) : m_model(model), m_cloth(model.mesh) {}

    /// `start` must last until the last search from it.
    void setStart(const Scalars& intact, const Vectors& start);
    /// Those that may come within `margin` on the straight way to `end`. Their order does not depend on the threads.
    /// They hold until the next search.
    const std::vector<ContactPair>& find(const Vectors& end, double margin);

private:
    class Batch;
    /// A tile that has to be looked into.
    struct OpenTile {
        TileBoxes boxes;
        unsigned gentlePatches;
        /// A bit for each of the four by four particles at its patches' corners.
        unsigned unfolded;
    };

    void limitWork(Index pairs) const;
    SortedBoxes sortPieces();
    void findMeetings();
    void openTiles();
    void addPatchPairs(const Piece& first, const Piece& second, Batch& batch) const;
    void addOwnPairs();
    void addObstaclePairs();
    void addPairs(const Patch& patch, const Obstacles::Part& part);

    const ClothModel& m_model;
    SweptCloth m_cloth;
    const Vectors *m_start = nullptr, *m_end = nullptr;
    double m_margin = 0;
    float m_marginInLinks = 0;
    /// Where each piece begins along the axis of the sweep, and its number.
    std::vector<std::pair<float, std::int32_t>> m_order;
    std::vector<float> m_sorted;
    std::vector<std::pair<std::int32_t, std::int32_t>> m_meetings; // of pieces
    std::vector<std::int32_t> m_openAt;                            // by tile
    std::vector<OpenTile> m_open;
    std::vector<std::vector<ContactPair>> m_found;
    std::vector<ContactPair> m_pairs;
};

} // namespace orrery
