#include "core/nbody/integrators/hybrid.h"

#include "core/compute/parallel.h"
#include "core/nbody/integrators/group_flow.h"
#include "core/nbody/integrators/jacobi.h"

#include <numeric>

namespace orrery {
namespace {

class Hybrid final : public Stepper {
public:
    explicit Hybrid(const StepperSetup& setup)
        : Stepper(setup), m_state(setup.state), m_centre(centreOf(forces())),
          m_tolerance(setup.tolerance > 0 ? setup.tolerance : hybridTolerance), m_wholeGm(forces().gm.sum()) {
        m_mu.setZero(padded(count()));
        if (m_centre >= 0) {
            m_mu.head(count()) = forces().gm.array() + forces().gm[m_centre];
            m_mu[m_centre] = 0;
        }
    }

    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Hybrid>(*this); }
    State state() const override { return m_state; }

    bool attempt(double step) override {
        std::vector<CloseGroup> groups = findCloseGroups(forces(), m_state, step, m_centre, m_tolerance);
        if (isBestTakenWhole(forces(), groups))
            moveAsOne(step);
        else
            moveBySplitting(std::move(groups), step);
        m_clock.addSpan(step);
        return true;
    }

private:
    /// What one step works on. A copy of the stepper starts with an empty one.
    struct Workspace {
        Workspace() = default;
        Workspace(const Workspace& /*other*/) {}

        State orbits; // from the centre, if there is one, with spare slots
        State now;
        Motion barycentre;
        Vectors acceleration, applied;
        std::vector<std::unique_ptr<GroupFlow>> groups;
        std::unique_ptr<GroupFlow> whole;
    };

    Index count() const { return m_state.size(); }

    void moveAsOne(double step) {
        if (!m_work.whole || forces().tallySize > 0) {
            CloseGroup all{std::vector<Index>(count())};
            std::iota(all.rows.begin(), all.rows.end(), 0);
            m_work.whole = std::make_unique<GroupFlow>(forces(), std::move(all), -1, m_tolerance);
        }
        m_work.whole->gather(m_state);
        m_work.whole->drift(forces().at(now()), step);
        m_work.whole->scatter(m_state);
        m_tally += m_work.whole->tally();
        ++m_evaluations;
    }

    void moveBySplitting(std::vector<CloseGroup> groups, double step) {
        for (CloseGroup& group : groups)
            m_work.groups.push_back(std::make_unique<GroupFlow>(forces(), std::move(group), m_centre, m_tolerance));
        State& orbits = m_work.orbits;
        if (orbits.size() == 0) {
            orbits = State(padded(count()));
            orbits.position.setConstant(spareDistance);
            m_work.now = State(count());
            m_work.applied.setZero(count(), 3);
        }
        const Motion centre = m_centre < 0 ? Motion() : m_state[m_centre];
        m_work.barycentre = m_centre < 0 ? Motion() : barycentreOf(forces(), m_state);
        for (Index i = 0; i < count(); ++i)
            orbits.set(i, i == m_centre ? Motion{Vec3::Constant(spareDistance)} : m_state[i] - centre);

        const Scheme& scheme = hybridScheme(m_centre);
        double time = now();
        for (std::size_t k = 0; k < scheme.drifts.size(); ++k) {
            drift(time, scheme.drifts[k] * step);
            time += scheme.drifts[k] * step;
            if (k < scheme.kicks.size())
                kick(time, scheme.kicks[k] * step);
        }

        const Motion end = centreMotion();
        for (Index i = 0; i < count(); ++i)
            m_state.set(i, i == m_centre ? end : orbits[i] + end);
        for (const auto& group : m_work.groups)
            m_tally += group->tally();
        m_work.groups.clear();
    }

    Motion centreMotion() const {
        Motion moment;
        for (Index i = 0; i < forces().massive && m_centre >= 0; ++i)
            if (i != m_centre)
                moment = moment + m_work.orbits[i] * forces().gm[i];
        return m_centre < 0 ? moment : m_work.barycentre - moment * (1 / m_wholeGm);
    }

    /// For the terms, which alone need to know where the centre is.
    Moment momentAt(double time) const {
        return {time, forces().hasTerms() ? forces().at(time).origin + centreMotion() : Motion()};
    }

    void drift(double time, double span) {
        State& orbits = m_work.orbits;
        const auto& groups = m_work.groups;
        if (!groups.empty()) {
            const Moment start = momentAt(time);
            forBlocks(std::ssize(groups), 16, groups.size() > 64, [&](Index begin, Index end) {
                for (Index k = begin; k < end; ++k) {
                    groups[k]->gather(orbits);
                    groups[k]->drift(start, span);
                }
            });
        }
        if (m_centre >= 0)
            driftOnConics(orbits, m_mu, count(), span);
        else
            orbits.position += span * orbits.velocity;
        for (const auto& group : groups)
            group->scatter(orbits);
        m_work.barycentre.position += span * m_work.barycentre.velocity;
    }

    /// Kicks with the whole force, less what the drifts apply.
    void kick(double time, double duration) {
        State &orbits = m_work.orbits, &now = m_work.now;
        Vectors &acceleration = m_work.acceleration, &applied = m_work.applied;
        for (Index i = 0; i < count(); ++i) {
            const Vec3 r = i == m_centre ? Vec3::Zero() : Vec3(orbits.position.row(i));
            const double r2 = r.squaredNorm();
            now.position.row(i) = r;
            applied.row(i) = (m_mu[i] == 0 ? 0 : -m_mu[i] / (r2 * std::sqrt(r2))) * r;
        }
        forces().pull(now.position, acceleration);
        ++m_evaluations;
        const Moment moment = momentAt(time);
        for (const auto& group : m_work.groups) {
            group->gather(orbits);
            group->writeOwnForces(moment, duration, applied);
        }
        if (forces().hasTerms())
            addTerms(moment, duration);

        const Vec3 ofCentre = m_centre < 0 ? Vec3::Zero() : Vec3(acceleration.row(m_centre));
        for (Index axis = 0; axis < 3; ++axis)
            for (Index i = 0; i < count(); ++i)
                orbits.velocity(i, axis) += duration * (acceleration(i, axis) - ofCentre[axis] - applied(i, axis));
    }

    /// At the velocity midway through the kick, of which a first evaluation gives the terms' own part.
    void addTerms(const Moment& moment, double duration) {
        const Vectors& pull = m_work.acceleration;
        Vectors others = Vectors::Zero(count(), 3), &velocity = m_work.now.velocity;
        Tally rates;
        for (int pass = 0; pass < (forces().tallySize > 0 ? 2 : 1); ++pass) {
            velocity = m_work.orbits.velocity.topRows(count());
            if (pass > 0 || m_work.groups.empty()) { // a group's terms are in `applied`, and would not cancel yet
                Vectors net = pull + others;
                if (m_centre >= 0)
                    net = net.rowwise() - Eigen::RowVector3d(net.row(m_centre));
                velocity += duration / 2 * (net - m_work.applied);
            }
            Moment midway = moment;
            if (m_centre >= 0 && pass > 0) // the centre recoils from what the others gain
                midway.origin.velocity +=
                    (duration / 2 * others - (velocity - m_work.orbits.velocity.topRows(count()))).transpose() *
                    forces().gm / m_wholeGm;
            forces().evaluateTerms(midway, m_work.now.position, velocity, pull, others, &rates);
        }
        m_tally += duration * rates;
        m_work.acceleration += others;
        if (m_centre >= 0)
            m_work.barycentre.velocity += duration / m_wholeGm * others.transpose().lazyProduct(forces().gm);
    }

    void transferState(const Archive& archive) override { archive.field("state", m_state); }

    State m_state;
    Index m_centre;
    double m_tolerance, m_wholeGm;
    Scalars m_mu;
    Workspace m_work;
};

} // namespace

std::unique_ptr<Stepper> makeHybrid(const StepperSetup& setup) {
    return std::make_unique<Hybrid>(setup);
}

} // namespace orrery
