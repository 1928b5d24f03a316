#include "core/cloth/contact_search.h"

#include "core/compute/parallel.h"

namespace orrery {
namespace {

/// The patches of a tile that are at most two columns and rows from a place, which counts from the tile's first.
unsigned patchesNear(int column, int row) {
    const auto within = [](int centre, int stride) {
        const int first = std::clamp(centre - 2, 0, 3), end = std::clamp(centre + 3, 0, 3);
        return (1U << (stride * end)) - (1U << (stride * first));
    };
    return within(column, 1) * 0b001'001'001U & within(row, 3);
}

Box grown(const Box& box, double margin) {
    return {box.min().array() - margin, box.max().array() + margin};
}

} // namespace

/// Gathers pairs of patches until there are enough to test side by side.
class ContactSearch::Batch {
public:
    Batch(const ContactSearch& search, std::vector<ContactPair>& found) : m_search(search), m_found(found) {}

    void add(std::int32_t a, std::int32_t b) {
        const int lane = m_pairs.count++;
        m_pairs.a[lane] = a;
        m_pairs.b[lane] = b;
        const Vectors &start = *m_search.m_start, &end = *m_search.m_end;
        for (int axis = 0; axis < 3; ++axis) {
            m_pairs.offset[0][axis][lane] = static_cast<float>(m_scale * (start(a, axis) - start(b, axis)));
            m_pairs.offset[1][axis][lane] = static_cast<float>(m_scale * (end(a, axis) - end(b, axis)));
        }
        ++tested;
        if (m_pairs.count == PatchPairs::room)
            finish();
    }

    void finish() {
        const SweptCloth& cloth = m_search.m_cloth;
        testPatchPairs(cloth.ends(), cloth.layout().slots, m_search.m_marginInLinks, m_pairs);
        for (int lane = 0; lane < m_pairs.count; ++lane)
            for (auto rest = static_cast<unsigned>(m_pairs.near[lane]); rest != 0; rest &= rest - 1)
                addIfReal(cloth.patchAt(m_pairs.a[lane]), cloth.patchAt(m_pairs.b[lane]), std::countr_zero(rest));
        m_pairs.count = 0;
    }

    Index tested = 0;

private:
    /// Parts that are torn, or that share a corner, make no pair.
    void addIfReal(const Patch& a, const Patch& b, int bit) {
        if (bit < 4) {
            const Patch& face = bit < 2 ? b : a;
            const std::int32_t vertex = (bit < 2 ? a : b).corners[0], side = face.corners[1 + bit % 2];
            if (face.triangles[bit % 2] && vertex != side && vertex != face.corners[3])
                m_found.push_back({{vertex, face.corners[0], side, face.corners[3]}, false});
            return;
        }
        const std::int32_t p = a.corners[0], q = a.corners[1 + (bit - 4) / 3], r = b.corners[0],
                           s = b.corners[1 + (bit - 4) % 3];
        if (q != p && q != r && s != r && s != p && s != q)
            m_found.push_back({{p, q, r, s}, true});
    }

    const ContactSearch& m_search;
    std::vector<ContactPair>& m_found;
    double m_scale = 1 / m_search.m_model.mesh.spacing;
    PatchPairs m_pairs;
};

void ContactSearch::setStart(const Scalars& intact, const Vectors& start) {
    m_start = &start;
    m_cloth.setStart(intact, start);
}

const std::vector<ContactPair>& ContactSearch::find(const Vectors& end, double margin) {
    m_end = &end;
    m_margin = margin;
    m_marginInLinks = static_cast<float>(margin / m_model.mesh.spacing) + 1e-4F; // for the rounding of floats
    m_cloth.setEnd(end, m_marginInLinks);
    m_pairs.clear();
    if (m_model.settings.selfCollision)
        addOwnPairs();
    if (!m_model.obstacles.parts.empty())
        addObstaclePairs();
    return m_pairs;
}

void ContactSearch::limitWork(Index pairs) const {
    if (pairs > mostPairsOfParticle * m_model.settings.particleCount())
        throw TooManyContacts();
}

/// Along the axis that the pieces spread farthest on. The motion that they share is left out.
SortedBoxes ContactSearch::sortPieces() {
    const std::vector<Piece>& pieces = m_cloth.pieces();
    const Index count = std::ssize(pieces), stride = count + 8;
    Eigen::Array3d spread = Eigen::Array3d::Zero(), move = spread;
    for (Index i = 0; i < count; ++i) {
        const auto low = [&](Index piece, int end) { return Eigen::Array3f::Map(&pieces[piece].box[6 * end]); };
        spread += (low(i, 0) - low(i < count / 2 ? i + count / 2 : count - 1 - i, 0)).abs().cast<double>();
        move += (low(i, 1) - low(i, 0)).max(-1e20F).min(1e20F).cast<double>();
    }
    Index axis = 0;
    spread.maxCoeff(&axis);
    const auto drift = static_cast<float>(move[axis] / static_cast<double>(count));
    // The last order is nearly right, and sorts quickly.
    if (std::ssize(m_order) != count) {
        m_order.resize(count);
        for (std::int32_t i = 0; i < count; ++i)
            m_order[i].second = i;
    }
    for (auto& [begin, piece] : m_order)
        begin = std::min(pieces[piece].box[axis], pieces[piece].box[6 + axis] - drift);
    std::ranges::sort(m_order);
    m_sorted.resize((movingBoxFloats + 2) * stride);
    for (float* at = m_sorted.data(); const auto& [begin, piece] : m_order) {
        const auto& box = pieces[piece].box;
        for (int k = 0; k < movingBoxFloats; ++k)
            at[k * stride] = box[k];
        at[movingBoxFloats * stride] = begin;
        at[(movingBoxFloats + 1) * stride] = std::max(box[3 + axis], box[9 + axis] - drift);
        ++at;
    }
    return {m_sorted.data(), count, stride};
}

void ContactSearch::findMeetings() {
    const std::vector<Piece>& pieces = m_cloth.pieces();
    const Index most = mostPairsOfParticle * m_model.settings.particleCount() / 4;
    m_meetings.clear();
    sweepBoxes(sortPieces(), m_marginInLinks, most, m_meetings);
    limitWork(4 * std::ssize(m_meetings));
    for (auto& meeting : m_meetings)
        meeting = std::minmax(m_order[meeting.first].second, m_order[meeting.second].second);
    for (std::int32_t i = 0; i < std::ssize(pieces); ++i)
        if (!std::has_single_bit(pieces[i].patches))
            m_meetings.emplace_back(i, i);
    std::erase_if(m_meetings, [&](const auto& meeting) {
        return m_cloth.areSmoothTogether(pieces[meeting.first].tile, pieces[meeting.second].tile);
    });
    std::ranges::sort(m_meetings); // contacts that changed places from step to step would keep a heap astir
}

void ContactSearch::openTiles() {
    m_openAt.assign(m_cloth.layout().size, -1);
    std::vector<std::int32_t> tiles;
    for (const auto& [first, second] : m_meetings) {
        for (const std::int32_t tile : {m_cloth.pieces()[first].tile, m_cloth.pieces()[second].tile}) {
            if (m_openAt[tile] < 0) {
                m_openAt[tile] = static_cast<std::int32_t>(tiles.size());
                tiles.push_back(tile);
            }
        }
    }
    m_open.resize(std::max(m_open.size(), tiles.size()));
    forBlocks(std::ssize(tiles), 256, true, [&](Index begin, Index end) {
        for (Index i = begin; i < end; ++i) {
            OpenTile& open = m_open[i];
            m_cloth.copyBoxes(tiles[i], open.boxes);
            const Eigen::Array2i place = m_cloth.placeOf(tiles[i]);
            unsigned gentle = 0; // a bit for each of four by four particles
            open.unfolded = 0;
            for (int k = 0; k < 16; ++k) {
                const bool exists = m_model.mesh.contains(place.x() + k % 4, place.y() + k / 4);
                const float flatness = exists ? m_cloth.flatnessAt(tiles[i], k % 4, k / 4) : 1;
                gentle |= (flatness > gentleCosine ? 1U : 0U) << k;
                open.unfolded |= (flatness > unfoldedCosine ? 1U : 0U) << k;
            }
            gentle &= gentle >> 1 & gentle >> 4 & gentle >> 5;
            open.gentlePatches = (gentle & 7U) | (gentle >> 1 & 7U << 3) | (gentle >> 2 & 7U << 6);
        }
    });
}

void ContactSearch::addPatchPairs(const Piece& first, const Piece& second, Batch& batch) const {
    const OpenTile &a = m_open[m_openAt[first.tile]], &b = m_open[m_openAt[second.tile]];
    const Eigen::Array2i shift = m_cloth.placeOf(second.tile) - m_cloth.placeOf(first.tile);
    const bool areNeighbours = shift.abs().maxCoeff() <= 3;
    std::array<unsigned, patchesInTile> near;
    for (unsigned rest = findNearPatches(a.boxes, first.patches, b.boxes, second.patches, m_marginInLinks, near.data());
         rest != 0; rest &= rest - 1) {
        const int i = std::countr_zero(rest), column = i % 3, row = i / 3;
        unsigned others = &first == &second ? near[i] & ((1U << i) - 1) : near[i];
        if (areNeighbours && (a.gentlePatches >> i & 1U) != 0)
            others &= ~(b.gentlePatches & patchesNear(column - shift.x(), row - shift.y()));
        for (; others != 0; others &= others - 1) {
            const int j = std::countr_zero(others), otherColumn = j % 3 + shift.x(), otherRow = j / 3 + shift.y();
            if (!areNeighbours || std::abs(otherColumn - column) > 1 || std::abs(otherRow - row) > 1 ||
                (a.unfolded >> (4 * std::max(row, otherRow) + std::max(column, otherColumn)) & 1U) == 0)
                batch.add(m_cloth.slotOf(first.tile, i), m_cloth.slotOf(second.tile, j));
        }
    }
}

void ContactSearch::addOwnPairs() {
    findMeetings();
    openTiles();
    constexpr Index block = 256;
    m_found.resize((m_meetings.size() + block - 1) / block);
    std::atomic<Index> work = 0;
    forBlocks(std::ssize(m_meetings), block, true, [&](Index begin, Index end) {
        std::vector<ContactPair>& found = m_found[begin / block];
        found.clear();
        Batch batch(*this, found);
        for (Index i = begin; i < end; ++i)
            addPatchPairs(m_cloth.pieces()[m_meetings[i].first], m_cloth.pieces()[m_meetings[i].second], batch);
        batch.finish();
        limitWork(work += std::max(batch.tested / 4, std::ssize(found)));
    });
    for (const std::vector<ContactPair>& some : m_found)
        m_pairs.insert(m_pairs.end(), some.begin(), some.end());
}

void ContactSearch::addObstaclePairs() {
    const BoxTree& parts = m_model.obstacles.partTree;
    const auto reachOf = [&](const auto& box) {
        return grown(m_cloth.inSpace(box), m_marginInLinks * m_model.mesh.spacing);
    };
    const Eigen::AlignedBox3f all = m_cloth.inLinks(grown(parts.boxes.back(), 2 * m_margin));
    for (const Piece& piece : m_cloth.pieces()) {
        const auto isBeyond = [&box = piece.box, &all](int k) {
            return std::min(box[k], box[6 + k]) > all.max()[k] || std::max(box[3 + k], box[9 + k]) < all.min()[k];
        };
        if (isBeyond(0) || isBeyond(1) || isBeyond(2))
            continue;
        bool isNear = false;
        parts.forOverlaps(reachOf(piece.box), [&](int) { return !(isNear = true); });
        for (unsigned rest = isNear ? piece.patches : 0; rest != 0; rest &= rest - 1) {
            const int i = std::countr_zero(rest), column = m_cloth.placeOf(piece.tile).x() + i % 3;
            const Index slot = m_cloth.slotOf(piece.tile, i);
            parts.forOverlaps(reachOf(m_cloth.boxOfPatch(slot)), [&](int number) {
                const Obstacles::Part& part = m_model.obstacles.parts[number];
                if (!part.isPole || column >= m_model.obstacles.sleeveColumns)
                    addPairs(m_cloth.patchAt(slot), part);
                return true;
            });
            limitWork(std::ssize(m_pairs) - 10 * std::ssize(parts.order));
        }
    }
}

void ContactSearch::addPairs(const Patch& patch, const Obstacles::Part& part) {
    const std::vector<Vec3>& fixed = m_model.obstacles.points;
    const auto addIfNear = [&](const std::array<std::int32_t, 4>& slots, bool edges) {
        const ContactPair pair{slots, edges, part.radius};
        if (!staysBeyond(pair.cornersIn(*m_start, fixed), pair.cornersIn(*m_end, fixed), edges, part.radius + m_margin))
            m_pairs.push_back(pair);
    };
    const std::int32_t self = patch.corners[0], p = ~part.points[0], q = ~part.points[1], r = ~part.points[2];
    if (part.corners == 3)
        return addIfNear({self, p, q, r}, false);
    for (int k = 1; k < 4; ++k) {
        const std::int32_t end = patch.corners[k];
        if (part.corners == 2 && patch.hasEdge(k))
            addIfNear({self, end, p, q}, true);
        else if (part.corners == 1 && k < 3 && patch.hasEdge(k)) // a triangle, or else an edge as a flat one
            addIfNear({p, self, end, patch.triangles[k - 1] ? patch.corners[3] : end}, false);
    }
}

} // namespace orrery
