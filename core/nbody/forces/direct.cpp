#include "core/nbody/forces/direct.h"

namespace orrery {
namespace {

/// From so many bodies, threads share the pairs.
constexpr Index leastTiled = 1024;

/// The pull of some rows on each other. Each strip of a few meets all later ones, up to `paddedEnd`.
void addPullInStrips(const PointMasses& bodies, Rows rows, Index paddedEnd, Columns sum) {
    for (Index first = rows.begin; first < rows.end; first += widestLanes) {
        const Rows own{first, std::min(rows.end, first + widestLanes)};
        addPull(bodies, own, own, sum);
        if (own.end < rows.end)
            addMutualPull(bodies, own, {own.end, paddedEnd}, sum);
    }
}

/// The tiles meet as in a round-robin tournament: the pairs of one round share no tile, so they can run at once, and
/// every sum has a fixed order.
void addPullInTiles(const PointMasses& bodies, Index count, Index rows, Columns sum) {
    constexpr Index tileSize = 256;
    const Index tiles = (count + tileSize - 1) / tileSize, rounds = tiles | 1;
    const auto tile = [&](Index number, Index end) {
        return Rows{number * tileSize, std::min(end, (number + 1) * tileSize)};
    };
    for (Index round = 0; round < rounds; ++round) {
        forBlocks(rounds / 2 + 1, 1, true, [&](Index seat, Index) {
            const Index a = (round + seat) % rounds, b = (round + rounds - seat) % rounds;
            if (a >= tiles || b >= tiles)
                return;
            if (a == b)
                addPullInStrips(bodies, tile(a, count), tile(a, rows).end, sum);
            else
                addMutualPull(bodies, tile(a, rows), tile(b, rows), sum);
        });
    }
}

/// Evaluates each pair once.
void mutualPull(const Vectors& position, const Scalars& gm, Index count, double softening, Vectors& acceleration) {
    // One aligned block, with columns a cache line off a multiple of the page size so that they do not alias.
    const Index rows = padded(count), stride = rows + (rows % 64 == 0 ? 9 * widestLanes : 0);
    Scalars storage = Scalars::Zero(7 * stride + widestLanes);
    const auto misalignment =
        static_cast<Index>(reinterpret_cast<std::uintptr_t>(storage.data()) / sizeof(double) % widestLanes);
    double* block = storage.data() + (widestLanes - misalignment);
    Eigen::Map<Vectors> at(block, stride, 3), sum(block + 3 * stride, stride, 3);
    Eigen::Map<Scalars> weight(block + 6 * stride, stride);
    at.topRows(count) = position.topRows(count);
    weight.head(count) = gm.head(count);
    at.bottomRows(stride - count).setConstant(1e95); // massless padding, beyond any body

    const PointMasses bodies{columnsOf(at), weight.data(), softening * softening};
    if (count < leastTiled)
        addPullInStrips(bodies, {0, count}, rows, writableColumns(sum));
    else
        addPullInTiles(bodies, count, rows, writableColumns(sum));
    acceleration.topRows(count) = sum.topRows(count);
}

} // namespace

void directPull(const Vectors& position, const Scalars& gm, Index massive, double softening, Vectors& acceleration) {
    acceleration.setZero(position.rows(), 3);
    const Index paired = massive >= leastPaired ? massive : 0;
    if (paired > 0)
        mutualPull(position, gm, massive, softening, acceleration);
    const PointMasses bodies{columnsOf(position), gm.data(), softening * softening};
    overTargets({paired, position.rows()}, massive, [&](Rows targets) {
        addPull(bodies, {0, massive}, targets, writableColumns(acceleration));
    });
}

Scalars directPotential(const Vectors& position, const Scalars& gm, Index massive, double softening, Index count) {
    Scalars potential = Scalars::Zero(count);
    const PointMasses bodies{columnsOf(position), gm.data(), softening * softening};
    overTargets({0, count}, massive, [&](Rows targets) {
        addPotential(bodies, {0, massive}, targets, potential.data());
    });
    return potential;
}

} // namespace orrery
