#include "core/nbody/integrators/adjoint.h"

#include "core/nbody/forces/layers.h"
#include "core/nbody/integrators/adjoint_kernels.h"

namespace orrery {
namespace {

/// For each layer, the matrix that turns slots into positions from the barycentre. They stand on top of each other.
Eigen::MatrixXd inertialMaps(const JacobiFrame& frame, Index bodies) {
    Eigen::MatrixXd maps(bodies * frame.layers(), bodies - 1);
    Vectors positions;
    for (Index slot = 0; slot < bodies - 1; ++slot) {
        Vectors unit = Vectors::Zero(frame.slots() * frame.layers(), 3);
        unit(slot, 0) = 1;
        frame.fromSlots(unit, Vectors::Zero(frame.layers(), 3), positions);
        maps.col(slot) = positions.col(0);
    }
    return maps;
}

double innerProduct(const Eigen::MatrixXd& one, const Eigen::MatrixXd& other) {
    return one.cwiseProduct(other).sum();
}

} // namespace

std::optional<Scalars> gradientByAdjoint(const System& varied, const State& start, const Scheme& scheme,
                                         std::span<const EqualSteps> legs, const State& end,
                                         std::span<const State> slopes) {
    const ForceModel& forces = varied.forces;
    const Index bodies = forces.gm.size(), count = bodies - 1;
    if (forces.hasTerms() || forces.major < bodies)
        return std::nullopt;
    const JacobiFrame frame(flatHierarchyOf(varied, layerOf(start, 0, bodies)), forces);
    const Index stride = frame.slots();
    const Eigen::MatrixXd maps = inertialMaps(frame, bodies), toCentred = frame.weights().toCentred.transpose(),
                          toJacobi = frame.weights().toJacobi.transpose();
    Eigen::MatrixXd byMasses = Eigen::MatrixXd::Zero(stride, 3), byToCentred = 0 * toCentred, byToJacobi = byToCentred,
                    byMap = Eigen::MatrixXd::Zero(bodies, count);
    std::vector<double> scratch(2 * recordSize(count));
    const AdjointArrays arrays{toCentred.data(),       toJacobi.data(),        byMasses.col(0).data(),
                               byMasses.col(1).data(), byMasses.col(2).data(), byToCentred.data(),
                               byToJacobi.data(),      scratch.data()};

    State layered(start.size());
    layered.position.topRows(bodies) = end.position;
    layered.velocity.topRows(bodies) = end.velocity;
    State orbits = layerOf(frame.toJacobi(layered).orbits, 0, 2 * stride);
    orbits.position.bottomRows(stride).setZero();
    orbits.velocity.bottomRows(stride).setZero();
    std::vector<Stage> stages;
    for (std::size_t k = legs.size(); k-- > 0;) {
        for (const auto part : {&State::position, &State::velocity}) {
            (orbits.*part).middleRows(stride, count) += maps.topRows(bodies).transpose().lazyProduct(slopes[k].*part);
            byMap += (slopes[k].*part).lazyProduct((orbits.*part).topRows(count).transpose());
        }
        stages.resize(legs[k].count * scheme.kicks.size());
        stages.push_back({writeStages(scheme, legs[k].step, 0, stages), 0});
        if (!retreatMassive(frame.kernelBodies(), slotsOf(orbits, frame.weights().mu, 2), stages, arrays))
            return std::nullopt;
    }

    const State first = frame.toJacobi(start).orbits;
    Scalars gradient = Scalars::Zero(frame.layers() - 1);
    for (Index layer = 1; layer < frame.layers(); ++layer) {
        double& sum = gradient[layer - 1];
        for (const auto part : {&State::position, &State::velocity})
            sum +=
                innerProduct((orbits.*part).middleRows(stride, count), (first.*part).middleRows(layer * stride, count));
        if (const JacobiWeights<double>& change = frame.change(layer); change.gm.size() > 0)
            sum += byMasses.col(0).head(count).dot(change.slotGm) +
                   byMasses.col(1).head(count).sum() * frame.kernelBodies().changes[layer - 1].centreGm +
                   byMasses.col(2).head(count).dot(change.mu.head(count)) +
                   innerProduct(byToCentred, change.toCentred) + innerProduct(byToJacobi, change.toJacobi) +
                   innerProduct(byMap, maps.middleRows(layer * bodies, bodies));
    }
    return gradient;
}

} // namespace orrery
