#include "core/nbody/integrators/hybrid.h"

#include "core/nbody/integrators/ias15.h"
#include "core/nbody/integrators/wisdom_holman.h"

#include <numeric>

namespace orrery {
namespace {

auto squaredDistances(const Vectors& rows, const Vec3& point) {
    return (rows.col(0).array() - point.x()).square() + (rows.col(1).array() - point.y()).square() +
           (rows.col(2).array() - point.z()).square();
}

class Hybrid final : public Stepper {
public:
    explicit Hybrid(const StepperSetup& setup) : Stepper(setup), m_state(setup.state) {
        adopt(Hierarchy::flat(*m_system, m_state));
    }
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Hybrid>(*this); }
    State state() const override { return m_state; }

    bool attempt(double step) override {
        const Scheme& scheme = schemes::laskarRobutel2001Saba2();
        JacobiState jacobi = m_frame->toJacobi(m_state);
        m_frame->drift(jacobi.orbits, stepWisdomHolman(*m_frame, forces(), scheme, jacobi, step, 1, 0));
        m_evaluations += std::ssize(scheme.kicks);
        State end = m_frame->toInertial(jacobi);

        Flags close = Flags::Constant(end.size(), false);
        flagClose(m_state, step / 2, close);
        flagClose(end, -step / 2, close);
        if (close.any())
            redo(close, step, end);
        m_state = std::move(end);
        return true;
    }

private:
    using Flags = Eigen::Array<bool, Eigen::Dynamic, 1>;

    void adopt(Hierarchy hierarchy) {
        m_hierarchy = std::make_shared<Hierarchy>(std::move(hierarchy));
        m_frame = std::make_shared<JacobiFrame>(*m_hierarchy, forces().gm);
    }

    /// Flags the bodies that come close to a massive one within `span`, going straight: inside four Hill radii, or so
    /// close that the pass is over in a few steps and turns them noticeably.
    void flagClose(const State& state, double span, Flags& close) const {
        const Index root = m_hierarchy->root;
        for (Index j = 0; j < forces().massive; ++j) {
            const Motion other = state[j];
            const double gm = forces().gm[j];
            const double hill2 =
                squared(4 * (other.position - state[root].position).norm() * std::cbrt(gm / (3 * forces().gm[root])));
            const double fallReach2 = std::cbrt(squared(gm * squared(4 * span)));
            const double passSteps2 = squared((j == root ? 2.5 : 5) * span);
            // Nearly all of a belt is far away, which whole columns show at a tenth of the cost.
            const Eigen::ArrayXd clearance =
                squaredDistances(state.position, other.position) - 2 * std::max(hill2, fallReach2) -
                2 * (passSteps2 + span * span) * squaredDistances(state.velocity, other.velocity);
            for (Index i = j == root ? 0 : j + 1; i < state.size(); ++i) {
                if (i == root || (i >= forces().massive && clearance[i] > 0))
                    continue;
                const Motion relative = state[i] - other;
                const double v2 = relative.velocity.squaredNorm() + 1e-300, passReach2 = v2 * passSteps2;
                const double reach2 =
                    j == root ? std::max(passReach2, fallReach2 / 2)
                              : std::max({hill2, fallReach2, i < forces().massive ? mutualHill2(state, i) : 0});
                const double when =
                    std::clamp(-relative.position.dot(relative.velocity) / (v2 * span), 0.0, 1.0) * span;
                const double nearest2 = (relative.position + when * relative.velocity).squaredNorm();
                const double turn2 = squared((gm + forces().gm[i]) / v2) / nearest2;
                if (nearest2 < reach2 || (nearest2 < passReach2 && turn2 > 1e-10))
                    close[i] = true;
            }
        }
    }

    double mutualHill2(const State& state, Index body) const {
        const Index root = m_hierarchy->root;
        return 16 * (state.position.row(body) - state.position.row(root)).squaredNorm() *
               squared(std::cbrt(forces().gm[body] / (3 * forces().gm[root])));
    }

    /// A flagged test particle is redone alone with the massive bodies; a flagged massive body takes everything with
    /// it.
    void redo(const Flags& close, double step, State& end) {
        const bool everything = close.head(forces().massive).any();
        std::vector<Index> rows;
        for (Index i = 0; i < end.size(); ++i)
            if (everything || i < forces().massive || close[i])
                rows.push_back(i);
        const auto part = everything ? m_system : std::make_shared<System>(System{forces().select(rows), {}});
        const auto accurate = makeIas15({part, m_state.select(rows), std::abs(step), ias15Tolerance});
        const bool singular = integrateAdaptively(*accurate, step) != step;
        m_evaluations += accurate->evaluations();
        const State result = accurate->state();
        for (Index k = everything ? 0 : forces().massive; k < result.size(); ++k)
            end.set(rows[k], result[k] * (singular ? NAN : 1));
    }

    void transferState(const Archive& archive) override {
        Hierarchy hierarchy = *m_hierarchy;
        hierarchy.transfer(archive, forces());
        if (archive.isReading())
            adopt(std::move(hierarchy));
        archive.field("state", m_state);
    }

    std::shared_ptr<const Hierarchy> m_hierarchy;
    std::shared_ptr<const JacobiFrame> m_frame;
    State m_state;
};

} // namespace

std::unique_ptr<Stepper> makeHybrid(const StepperSetup& setup) {
    return std::make_unique<Hybrid>(setup);
}

} // namespace orrery
