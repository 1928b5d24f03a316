#include "core/nbody/integrators/hybrid.h"

#include "core/compute/parallel.h"
#include "core/nbody/forces/layers.h"
#include "core/nbody/integrators/centred_gravity.h"
#include "core/nbody/integrators/group_flow.h"
#include "core/nbody/integrators/jacobi.h"

#include <numeric>

namespace orrery {
namespace {

class Hybrid final : public Stepper {
public:
    explicit Hybrid(const StepperSetup& setup)
        : Stepper(setup), m_centre(centreOf(forces())),
          m_tolerance(setup.tolerance > 0 ? setup.tolerance : hybridTolerance),
          m_gm(forces().gmByLayer(forces().massive)), m_orbits(stride() * layers()), m_barycentre(layers()),
          m_origin(layers()), m_mu(Scalars::Zero(stride() * layers())),
          m_hasCheapKicks(CentredGravity::suits(forces(), m_centre)) {
        m_orbits.position.topRows(stride()).setConstant(spareDistance);
        adopt(setup.state);
        const Eigen::MatrixXd gm = forces().gmByLayer(count());
        for (Index layer = 0; layer < layers() && m_centre >= 0; ++layer) {
            m_mu.segment(layer * stride(), count()) = gm.col(layer).array() + gm(m_centre, layer);
            m_mu[layer * stride() + m_centre] = 0;
        }
        if (m_hasCheapKicks && layers() == 1)
            m_gravity.emplace(forces(), m_centre);
    }

    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Hybrid>(*this); }

    State state() const override {
        State state(count() * layers());
        copyShifted(m_orbits, centreMotion(), 1, state);
        return state;
    }

    bool attempt(double step) override {
        if (takeQuietStep(step)) {
            moveBySplitting(schemes::laskarRobutel2001Sbab3(), {}, step);
        } else {
            std::vector<CloseGroup> groups = findCloseGroups(forces(), m_orbits, step, m_centre, m_tolerance);
            m_quiet.wait = groups.empty() ? std::max(0, m_quiet.wait - 1) : 1;
            if (isBestTakenWhole(forces(), groups))
                moveAsOne(step);
            else // a step that starts and ends with a kick saves a drift
                moveBySplitting(m_hasCheapKicks ? schemes::laskarRobutel2001Sbab4() : hybridScheme(m_centre),
                                std::move(groups), step);
        }
        m_clock.addSpan(step);
        return true;
    }

private:
    /// Among a few planets the search for groups costs as much as the step. So while all is quiet, one search covers
    /// several steps, and those take a kick fewer.
    struct QuietStretch {
        static constexpr int length = 3;

        double step = 0;
        int clear = 0; // the steps ahead that need no group
        int wait = 0;  // those to be searched singly first
    };

    /// What one step works on. A copy of the stepper starts with an empty one.
    struct Workspace {
        Workspace() = default;
        Workspace(const Workspace& /*other*/) {}

        State now;
        Vectors acceleration, applied;
        std::vector<std::unique_ptr<GroupFlow>> groups, earlierGroups;
        std::unique_ptr<GroupFlow> whole;
    };

    Index count() const { return forces().gm.size(); }
    Index stride() const { return padded(count()); }
    Index layers() const { return forces().layers(); }

    /// The row of the centre in each layer; zeros if there is none.
    Vectors ofCentre(const Vectors& rows) const {
        Vectors centre = Vectors::Zero(layers(), 3);
        for (Index layer = 0; layer < layers() && m_centre >= 0; ++layer)
            centre.row(layer) = rows.row(layer * count() + m_centre);
        return centre;
    }

    void adopt(const State& inertial) {
        State centre;
        centre.position = ofCentre(inertial.position);
        centre.velocity = ofCentre(inertial.velocity);
        if (m_centre >= 0)
            m_barycentre = layeredMean(m_gm, inertial);
        copyShifted(inertial, centre, -1, m_orbits);
        if (m_gravity)
            m_gravity->forgetPull();
    }

    /// Whether this step falls in a quiet stretch, which it then shortens.
    bool takeQuietStep(double step) {
        if (step != m_quiet.step)
            m_quiet.clear = 0;
        if (m_quiet.clear == 0 && m_quiet.wait == 0 && m_hasCheapKicks)
            m_quiet = needsNoGroup(forces(), m_orbits, step, m_centre, m_tolerance, QuietStretch::length)
                          ? QuietStretch{step, QuietStretch::length, 0}
                          : QuietStretch{step, 0, QuietStretch::length};
        if (m_quiet.clear == 0)
            return false;
        --m_quiet.clear;
        return true;
    }

    void moveAsOne(double step) {
        if (!m_work.whole) {
            CloseGroup all{std::vector<Index>(count())};
            std::iota(all.rows.begin(), all.rows.end(), 0);
            m_work.whole = std::make_unique<GroupFlow>(forces(), std::move(all), -1, m_tolerance);
            m_work.now = State(count() * layers());
        }
        copyShifted(m_orbits, centreMotion(), 1, m_work.now);
        State origin(layers());
        origin.set(0, forces().at(now()).origin);
        m_work.whole->gather(m_work.now);
        m_work.whole->drift(now(), origin, m_sums, step);
        m_work.whole->scatter(m_work.now);
        adopt(m_work.now);
        m_work.whole->handOverSums(m_sums);
        ++m_evaluations;
    }

    /// A group lasts for many steps, and its flow is dear to set up.
    void setUpFlows(std::vector<CloseGroup> groups) {
        std::swap(m_work.groups, m_work.earlierGroups);
        m_work.groups.clear();
        auto& earlier = m_work.earlierGroups;
        const auto place = [](const CloseGroup& group) { return std::tie(group.guest, group.rows); };
        auto old = earlier.begin();
        for (CloseGroup& group : groups) {
            while (old != earlier.end() && place((*old)->group()) < place(group))
                ++old;
            m_work.groups.push_back(
                old != earlier.end() && (*old)->group() == group
                    ? std::move(*old++)
                    : std::make_unique<GroupFlow>(forces(), std::move(group), m_centre, m_tolerance));
        }
    }

    void moveBySplitting(const Scheme& scheme, std::vector<CloseGroup> groups, double step) {
        m_evaluations += std::ssize(scheme.kicks);
        placeCentreAt(spareDistance);
        setUpFlows(std::move(groups));
        if (m_work.applied.rows() == 0 && (!m_gravity || !m_work.groups.empty()))
            m_work.applied.setZero(count() * layers(), 3);
        double time = now();
        for (std::size_t k = 0; k < scheme.drifts.size(); ++k) {
            if (scheme.drifts[k] != 0)
                drift(time, scheme.drifts[k] * step);
            time += scheme.drifts[k] * step;
            if (k < scheme.kicks.size())
                m_gravity ? kickPlainly(*m_gravity, scheme.kicks[k] * step) : kick(time, scheme.kicks[k] * step);
        }
        placeCentreAt(0);
    }

    /// The kernels need its slot to be a spare one.
    void placeCentreAt(double x) {
        if (m_centre >= 0)
            m_orbits.set(m_centre, {{x, 0, 0}});
    }

    /// Copies the bodies of each layer, and adds that layer's row of `by` times `sign`.
    void copyShifted(const State& from, const State& by, double sign, State& to) const {
        const Index fromStride = from.size() / layers(), toStride = to.size() / layers();
        for (Index layer = 0; layer < layers(); ++layer) {
            for (Index axis = 0; axis < 3; ++axis) {
                to.position.col(axis).segment(layer * toStride, count()).array() =
                    from.position.col(axis).segment(layer * fromStride, count()).array() +
                    sign * by.position(layer, axis);
                to.velocity.col(axis).segment(layer * toStride, count()).array() =
                    from.velocity.col(axis).segment(layer * fromStride, count()).array() +
                    sign * by.velocity(layer, axis);
            }
        }
    }

    void kickPlainly(CentredGravity& gravity, double duration) {
        gravity.kick(m_orbits, m_mu, duration);
        for (const auto& group : m_work.groups) {
            group->gather(m_orbits);
            group->writeOwnForces(0, m_origin, m_sums, duration, m_work.applied);
            group->forEachOwnRow([&](Index row) {
                const Eigen::RowVector3d r = m_orbits.position.row(row);
                m_orbits.velocity.row(row) -= duration * (m_work.applied.row(row) + m_mu[row] / cubed(r.norm()) * r);
            });
        }
    }

    /// A row for each layer. The centre's own slot must be at 0.
    State centreMotion() const {
        if (m_centre < 0)
            return m_barycentre;
        State centre = layeredMean(m_gm, m_orbits);
        centre.position = m_barycentre.position - centre.position;
        centre.velocity = m_barycentre.velocity - centre.velocity;
        return centre;
    }

    /// For the terms, which alone need to know where the centre is in the scenario's frame.
    void locateOrigin(double time) {
        if (!forces().hasTerms())
            return;
        placeCentreAt(0);
        m_origin = centreMotion();
        placeCentreAt(spareDistance);
        m_origin.set(0, m_origin[0] + forces().at(time).origin);
    }

    void drift(double time, double span) {
        const auto& groups = m_work.groups;
        if (!groups.empty()) {
            locateOrigin(time);
            forBlocks(std::ssize(groups), 16, groups.size() > 64, [&](Index begin, Index end) {
                for (Index k = begin; k < end; ++k) {
                    groups[k]->gather(m_orbits);
                    groups[k]->drift(time, m_origin, m_sums, span);
                }
            });
        }
        if (m_centre >= 0) {
            for (const auto& group : groups) // the solver need not follow what is about to be overwritten
                if (layers() > 1)
                    group->forEachOwnRow([&](Index row) { m_orbits.set(row, {{spareDistance, 0, 0}}); });
            driftOnConics(m_orbits, m_mu, count(), span, layers());
        } else {
            m_orbits.position += span * m_orbits.velocity;
        }
        for (const auto& group : groups) {
            group->scatter(m_orbits);
            group->handOverSums(m_sums);
        }
        for (Index k = 0; k < m_barycentre.position.size(); ++k)
            m_barycentre.position(k) += span * m_barycentre.velocity(k);
        if (m_gravity)
            m_gravity->forgetPull();
    }

    /// Kicks with the whole force, less what the drifts apply.
    void kick(double time, double duration) {
        State& now = m_work.now;
        if (now.size() == 0)
            now = State(count() * layers());
        Vectors &acceleration = m_work.acceleration, &applied = m_work.applied;
        for (Index layer = 0; layer < layers(); ++layer)
            now.position.middleRows(layer * count(), count()) = m_orbits.position.middleRows(layer * stride(), count());
        if (m_centre >= 0) {
            const Vectors kepler = keplerPullOn(m_orbits.position, m_mu, layers());
            for (Index layer = 0; layer < layers(); ++layer)
                applied.middleRows(layer * count(), count()) = kepler.middleRows(layer * stride(), count());
            now.position.row(m_centre).setZero();
        } else {
            applied.setZero();
        }
        forces().pull(now.position, acceleration);
        locateOrigin(time);
        for (const auto& group : m_work.groups) {
            group->gather(m_orbits);
            group->writeOwnForces(time, m_origin, m_sums, duration, applied);
        }
        if (forces().hasTerms())
            addTerms(time, duration);
        for (const auto& group : m_work.groups)
            group->handOverSums(m_sums);

        const Vectors centre = ofCentre(acceleration);
        for (Index layer = 0; layer < layers(); ++layer)
            for (Index axis = 0; axis < 3; ++axis)
                m_orbits.velocity.col(axis).segment(layer * stride(), count()).array() +=
                    duration * (acceleration.col(axis).segment(layer * count(), count()).array() - centre(layer, axis) -
                                applied.col(axis).segment(layer * count(), count()).array());
    }

    /// At the velocity midway through the kick, of which a first evaluation gives the terms' own part.
    void addTerms(double time, double duration) {
        const Vectors& pull = m_work.acceleration;
        Vectors others = Vectors::Zero(pull.rows(), 3), gained = others;
        State& now = m_work.now;
        for (Index row = count(); row < now.size(); ++row) // the terms take derivatives in the scenario's frame
            now.position.row(row) += m_origin.position.row(row / count());
        TermSums rates, sums = m_sums;
        for (int pass = 0; pass < (forces().sumCount > 0 ? 2 : 1); ++pass) {
            if (pass > 0 || m_work.groups.empty()) { // a group's terms are in `applied`, and would not cancel yet
                const Vectors net = pull + others, centre = ofCentre(net);
                for (Index row = 0; row < now.size(); ++row)
                    gained.row(row) =
                        duration / 2 * (net.row(row) - centre.row(row / count()) - m_work.applied.row(row));
            }
            Vectors originVelocity = m_origin.velocity;
            if (m_centre >= 0 && pass > 0) // the centre recoils from what the others gain
                originVelocity += layeredMean(m_gm, Vectors(duration / 2 * others - gained));
            for (Index layer = 0; layer < layers(); ++layer) {
                auto velocity = now.velocity.middleRows(layer * count(), count());
                velocity = m_orbits.velocity.middleRows(layer * stride(), count()) +
                           gained.middleRows(layer * count(), count());
                if (layer > 0)
                    velocity.rowwise() += originVelocity.row(layer);
            }
            if (pass > 0)
                sums += duration / 2 * rates;
            forces().evaluateTerms({time, {m_origin.position.row(0), originVelocity.row(0)}, sums.data()}, now.position,
                                   now.velocity, pull, others, &rates);
        }
        m_sums += duration * rates;
        m_work.acceleration += others;
        if (m_centre >= 0)
            m_barycentre.velocity += duration * layeredMean(m_gm, others);
    }

    void transferState(const Archive& archive) override {
        if (archive.has("orbits.position")) {
            archive.field("orbits", m_orbits);
            archive.field("barycentre", m_barycentre);
            archive.field("lull.step", m_quiet.step);
            archive.field("lull.clear", m_quiet.clear);
            archive.field("lull.wait", m_quiet.wait);
            if (m_gravity)
                m_gravity->forgetPull();
            return;
        }
        State inertial(count()); // as format 1 first had it
        archive.field("state", inertial);
        adopt(inertial);
    }

    Index m_centre;
    double m_tolerance;
    Eigen::MatrixXd m_gm; // of the bodies with mass, by layer
    State m_orbits;       // from the centre, if there is one, with spare slots
    State m_barycentre, m_origin;
    QuietStretch m_quiet;
    Scalars m_mu;
    bool m_hasCheapKicks;
    std::optional<CentredGravity> m_gravity; // if they are, and there are no derivatives
    Workspace m_work;
};

} // namespace

std::unique_ptr<Stepper> makeHybrid(const StepperSetup& setup) {
    return std::make_unique<Hybrid>(setup);
}

} // namespace orrery
