#include "core/nbody/forces/tree.h"

#include "core/nbody/forces/direct.h"
#include "core/nbody/forces/neighbour_kernels.h"

#include <tbb/concurrent_vector.h>

#include <algorithm>

namespace orrery {
namespace {

constexpr Index leafSize = 40;
constexpr Index threadSize = 2000;

struct TreePoint {
    Vec3 position;
    Index row;
};

struct Cell {
    Multipole pole;
    double radius = 0; // about the centre of mass
    Cell* first = nullptr;
    Cell* second = nullptr;
    Rows rows{};
    Eigen::AlignedBox3d box;

    Eigen::Map<const Vec3> centre() const { return Eigen::Map<const Vec3>(pole.centre.data()); }
    bool isLeaf() const { return first == nullptr; }
    bool isLarge() const { return rows.end - rows.begin > threadSize; }
};

void addMoments(Multipole& pole, double gm, const Vec3& d) {
    for (int a = 0, k = 0; a < 3; ++a)
        for (int b = a; b < 3; ++b)
            pole.moments[k++] += gm * d[a] * d[b];
}

class MultipoleTree {
public:
    MultipoleTree(const Vectors& position, const Scalars& gm, double softening, double openingAngle)
        : m_gm(gm), m_points(position.rows()), m_sorted(position.rows(), 3), m_sortedGm(position.rows()),
          m_softening2(softening * softening), m_angle(openingAngle) {
        for (Index i = 0; i < position.rows(); ++i)
            m_points[i] = {position.row(i), i};
        m_root = build({0, position.rows()});
    }

    void evaluate(Vectors& acceleration, Scalars* potential) {
        m_acceleration.setZero(m_sorted.rows(), 3);
        m_potential.setZero(potential ? m_sorted.rows() : 0);
        descend(*m_root, {m_root}, {});
        forBlocks(m_sorted.rows(), 8192, true, [&](Index begin, Index end) {
            for (Index i = begin; i < end; ++i) {
                acceleration.row(m_points[i].row) = m_acceleration.row(i);
                if (potential)
                    (*potential)[m_points[i].row] =
                        m_potential[i] - (m_softening2 > 0 ? m_sortedGm[i] / std::sqrt(m_softening2) : 0);
            }
        });
    }

private:
    Cell* build(Rows rows) {
        Cell& cell = *m_cells.emplace_back();
        cell.rows = rows;
        for (Index i = rows.begin; i < rows.end; ++i)
            cell.box.extend(m_points[i].position);
        if (rows.end - rows.begin <= leafSize) {
            summariseLeaf(cell);
        } else {
            const Index middle = divide(cell);
            doBoth(
                cell.isLarge(),
                [&] {
                    cell.first = build({rows.begin, middle});
                },
                [&] {
                    cell.second = build({middle, rows.end});
                });
            summariseBranch(cell);
        }
        return &cell;
    }

    /// Halves the longest side. Coincident bodies are halved by count.
    Index divide(const Cell& cell) {
        Index axis = 0;
        cell.box.sizes().maxCoeff(&axis);
        const double cut = cell.box.center()[axis];
        Index middle = cell.rows.begin;
        for (Index i = cell.rows.begin; i < cell.rows.end; ++i) { // without a branch, which would be a coin toss
            const bool below = m_points[i].position[axis] < cut;
            std::swap(m_points[i], m_points[middle]);
            middle += below ? 1 : 0;
        }
        return middle == cell.rows.begin || middle == cell.rows.end ? (cell.rows.begin + cell.rows.end) / 2 : middle;
    }

    static void placeCentre(Cell& cell, const Vec3& weightedOffset) {
        Eigen::Map<Vec3>(cell.pole.centre.data()) =
            cell.box.center() + weightedOffset / (cell.pole.gm > 0 ? cell.pole.gm : 1);
    }

    void summariseLeaf(Cell& cell) {
        Vec3 weighted = Vec3::Zero();
        for (Index i = cell.rows.begin; i < cell.rows.end; ++i) {
            m_sorted.row(i) = m_points[i].position;
            m_sortedGm[i] = m_gm[m_points[i].row];
            cell.pole.gm += m_sortedGm[i];
            weighted += m_sortedGm[i] * (m_points[i].position - cell.box.center());
        }
        placeCentre(cell, weighted);
        for (Index i = cell.rows.begin; i < cell.rows.end; ++i) {
            const Vec3 offset = m_points[i].position - cell.centre();
            addMoments(cell.pole, m_sortedGm[i], offset);
            cell.radius = std::max(cell.radius, offset.squaredNorm());
        }
        cell.radius = std::sqrt(cell.radius);
    }

    static void summariseBranch(Cell& cell) {
        Vec3 weighted = Vec3::Zero();
        for (const Cell* child : {cell.first, cell.second}) {
            cell.pole.gm += child->pole.gm;
            weighted += child->pole.gm * (child->centre() - cell.box.center());
        }
        placeCentre(cell, weighted);
        for (const Cell* child : {cell.first, cell.second}) {
            const Vec3 offset = child->centre() - cell.centre();
            addMoments(cell.pole, child->pole.gm, offset);
            for (int k = 0; k < 6; ++k)
                cell.pole.moments[k] += child->pole.moments[k];
            cell.radius = std::max(cell.radius, offset.norm() + child->radius);
        }
        const Vec3 farCorner = (cell.box.max() - cell.centre()).cwiseMax(cell.centre() - cell.box.min());
        cell.radius = std::min(cell.radius, farCorner.norm());
    }

    /// What acts on a sink, sorted by how.
    struct Interactions {
        std::vector<const Cell*> pending;
        std::vector<const Multipole*> far, near;
        std::vector<Rows> neighbours; // other than the sink
        bool feelsItself = false;
    };

    /// Returns the sources that are left to the children of `sink`.
    std::vector<const Cell*> sortSources(const Cell& sink, Interactions& found) const {
        std::vector<const Cell*> deferred;
        deferred.reserve(sink.isLeaf() ? 0 : 2 * found.pending.size());
        found.far.clear();
        found.near.clear();
        found.neighbours.clear();
        found.feelsItself = false;
        for (std::size_t next = 0; next < found.pending.size(); ++next) {
            const Cell& source = *found.pending[next];
            const double distance2 = (source.centre() - sink.centre()).squaredNorm() + m_softening2;
            const bool coincident = source.radius + sink.radius + distance2 == 0;
            if (source.pole.gm == 0 || coincident)
                continue;
            if (squared(sink.radius + source.radius) < squared(m_angle) * distance2) {
                found.far.push_back(&source.pole);
            } else if (!sink.isLeaf() && (source.isLeaf() || sink.radius >= source.radius)) {
                deferred.push_back(&source);
            } else if (sink.isLeaf() &&
                       squared(source.radius) < squared(m_angle) * sink.box.squaredExteriorDistance(source.centre())) {
                found.near.push_back(&source.pole);
            } else if (!source.isLeaf()) {
                found.pending.push_back(source.first);
                found.pending.push_back(source.second);
            } else if (&source == &sink) {
                found.feelsItself = true;
            } else {
                found.neighbours.push_back(source.rows);
            }
        }
        return deferred;
    }

    /// Takes what it can of `sources` into the field of `sink`, and hands the rest to its children. Only the sink is
    /// written to, so subtrees run at once and no sum depends on the threads.
    void descend(const Cell& sink, const std::vector<const Cell*>& sources, LocalField field) {
        static thread_local Interactions found; // used up before the children start
        found.pending = sources;
        const std::vector<const Cell*> deferred = sortSources(sink, found);
        addCellField(found.far, sink.pole.centre.data(), m_softening2, field);
        if (sink.isLeaf())
            return finishLeaf(sink, field, found);
        const auto into = [&](const Cell& child) {
            const Vec3 offset = child.centre() - sink.centre();
            descend(child, deferred, shifted(field, offset.data()));
        };
        doBoth(
            sink.isLarge(), [&] { into(*sink.first); }, [&] { into(*sink.second); });
    }

    void finishLeaf(const Cell& leaf, const LocalField& field, Interactions& found) {
        const PointMasses bodies{columnsOf(m_sorted), m_sortedGm.data(), m_softening2};
        const Columns acceleration = writableColumns(m_acceleration);
        double* potential = m_potential.size() > 0 ? m_potential.data() : nullptr;
        const auto sources = [&] { return LeafSources{&field, leaf.pole.centre.data(), found.near, found.neighbours}; };
        // At a wide angle the expansions err by far more than single precision does.
        if (m_angle >= 0.4 && !potential &&
            addRoughPull(bodies, leaf.rows, sources(),
                         {std::sqrt(squared(leaf.radius) + m_softening2), m_root->pole.gm}, acceleration)) {
            found.near.clear();
            found.neighbours.clear();
        }
        if (found.feelsItself)
            found.neighbours.push_back(leaf.rows);
        evaluateLeaf(bodies, leaf.rows, sources(), acceleration, potential);
    }

    const Scalars& m_gm;
    std::vector<TreePoint> m_points;
    Vectors m_sorted, m_acceleration;
    Scalars m_sortedGm, m_potential;
    tbb::concurrent_vector<Cell> m_cells;
    const Cell* m_root = nullptr;
    double m_softening2, m_angle;
};

} // namespace

void treePull(const Vectors& position, const Scalars& gm, double softening, double openingAngle, Vectors& acceleration,
              Scalars* potential) {
    const Index count = position.rows();
    acceleration.resize(count, 3);
    if (potential)
        potential->resize(count);
    if (!position.allFinite()) {
        acceleration.setConstant(NAN);
        return;
    }
    // A star among its asteroids would carry most of the force, and so of the error: sum such bodies exactly.
    const double heavy = 0.02 * gm.sum();
    const Scalars light = (gm.array() > heavy).select(0, gm);
    MultipoleTree(position, light, softening, openingAngle).evaluate(acceleration, potential);
    const PointMasses bodies{columnsOf(position), gm.data(), softening * softening};
    for (Index j = 0; j < count; ++j) {
        if (gm[j] <= heavy)
            continue;
        addPull(bodies, {j, j + 1}, {0, count}, writableColumns(acceleration));
        if (potential)
            addPotential(bodies, {j, j + 1}, {0, count}, potential->data());
    }
}

} // namespace orrery
