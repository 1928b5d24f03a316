#include "core/nbody/integrators/hybrid.h"

#include "core/nbody/forces/direct.h"
#include "core/nbody/integrators/group_flow.h"
#include "core/nbody/integrators/jacobi.h"

#include <numeric>

namespace orrery {
namespace {

class Hybrid final : public Stepper {
public:
    explicit Hybrid(const StepperSetup& setup)
        : Stepper(setup), m_centre(centreOf(forces())),
          m_tolerance(setup.tolerance > 0 ? setup.tolerance : hybridTolerance), m_wholeGm(forces().gm.sum()),
          m_orbits(padded(count())) {
        m_orbits.position.setConstant(spareDistance);
        adopt(setup.state);
        m_mu.setZero(padded(count()));
        if (m_centre >= 0) {
            m_mu.head(count()) = forces().gm.array() + forces().gm[m_centre];
            m_mu[m_centre] = 0;
        }
        const ForceModel& model = forces();
        if (m_centre >= 0 && !model.hasTerms() && model.major == model.massive && model.massive < leastPaired &&
            count() * model.massive < leastThreaded) {
            m_plainGm.setZero(padded(count()));
            m_plainGm.head(count()) = model.gm;
            m_plainGm[m_centre] = 0;
        }
    }

    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Hybrid>(*this); }

    State state() const override {
        State state(count());
        copyShifted(m_orbits, centreMotion(), state);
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
            else // where kicks are cheap, one more of them saves a drift
                moveBySplitting(isPlain() ? schemes::laskarRobutel2001Sbab4() : hybridScheme(m_centre),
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

    void adopt(const State& inertial) {
        m_barycentre = m_centre < 0 ? Motion() : barycentreOf(forces(), inertial);
        copyShifted(inertial, m_centre < 0 ? Motion() : inertial[m_centre] * -1, m_orbits);
    }

    /// Whether this step falls in a quiet stretch, which it then shortens.
    bool takeQuietStep(double step) {
        if (step != m_quiet.step)
            m_quiet.clear = 0;
        if (m_quiet.clear == 0 && m_quiet.wait == 0 && isPlain())
            m_quiet = needsNoGroup(forces(), m_orbits, step, m_centre, m_tolerance, QuietStretch::length)
                          ? QuietStretch{step, QuietStretch::length, 0}
                          : QuietStretch{step, 0, QuietStretch::length};
        if (m_quiet.clear == 0)
            return false;
        --m_quiet.clear;
        return true;
    }

    void moveAsOne(double step) {
        if (!m_work.whole || forces().sumCount > 0) {
            CloseGroup all{std::vector<Index>(count())};
            std::iota(all.rows.begin(), all.rows.end(), 0);
            m_work.whole = std::make_unique<GroupFlow>(forces(), std::move(all), -1, m_tolerance);
            m_work.now = State(count());
        }
        copyShifted(m_orbits, centreMotion(), m_work.now);
        m_work.whole->gather(m_work.now);
        m_work.whole->drift(forces().at(now()), step);
        m_work.whole->scatter(m_work.now);
        adopt(m_work.now);
        m_sums += m_work.whole->sums();
        ++m_evaluations;
    }

    /// A group lasts for many steps, and its flow is dear to set up. Only terms leave anything behind in one.
    void setUpFlows(std::vector<CloseGroup> groups) {
        std::swap(m_work.groups, m_work.earlierGroups);
        m_work.groups.clear();
        auto& earlier = m_work.earlierGroups;
        const auto place = [](const CloseGroup& group) { return std::tie(group.guest, group.rows); };
        auto old = forces().hasTerms() ? earlier.end() : earlier.begin();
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
        if (isPlain() && groups.empty()) {
            std::array<Stage, 5> stages{};
            for (std::size_t k = 0; k < scheme.kicks.size(); ++k)
                stages[k] = {scheme.drifts[k] * step, scheme.kicks[k] * step};
            advancePlainly(std::span(stages).first(scheme.kicks.size()));
            m_barycentre.position += step * m_barycentre.velocity;
        } else {
            setUpFlows(std::move(groups));
            if (m_work.applied.rows() == 0) {
                m_work.now = State(count());
                m_work.applied.setZero(count(), 3);
            }
            double time = now();
            for (std::size_t k = 0; k < scheme.drifts.size(); ++k) {
                if (scheme.drifts[k] != 0)
                    drift(time, scheme.drifts[k] * step);
                time += scheme.drifts[k] * step;
                if (k < scheme.kicks.size())
                    isPlain() ? kickPlainly(scheme.kicks[k] * step) : kick(time, scheme.kicks[k] * step);
            }
            for (const auto& group : m_work.groups)
                m_sums += group->sums();
        }
        placeCentreAt(0);
    }

    /// The kernels need its slot to be a spare one.
    void placeCentreAt(double x) {
        if (m_centre >= 0)
            m_orbits.set(m_centre, {{x, 0, 0}});
    }

    void copyShifted(const State& from, const Motion& by, State& to) const {
        for (Index axis = 0; axis < 3; ++axis) {
            to.position.col(axis).head(count()).array() =
                from.position.col(axis).head(count()).array() + by.position[axis];
            to.velocity.col(axis).head(count()).array() =
                from.velocity.col(axis).head(count()).array() + by.velocity[axis];
        }
    }

    /// Whether one kernel can do the kicks: Newton's alone, about a centre.
    bool isPlain() const { return m_plainGm.size() > 0; }

    void advancePlainly(std::span<const Stage> stages) {
        advanceAboutCentre({count(), forces().massive, m_centre, m_plainGm.data()}, slotsOf(m_orbits, m_mu), stages);
    }

    void kickPlainly(double duration) {
        advancePlainly(std::array{Stage{0, duration}});
        for (const auto& group : m_work.groups) {
            group->gather(m_orbits);
            group->writeOwnForces({}, duration, m_work.applied);
            group->forEachOwnRow([&](Index row) {
                const Eigen::RowVector3d r = m_orbits.position.row(row);
                m_orbits.velocity.row(row) -= duration * (m_work.applied.row(row) + m_mu[row] / cubed(r.norm()) * r);
            });
        }
    }

    Motion centreMotion() const {
        Motion moment;
        for (Index i = 0; i < forces().massive && m_centre >= 0; ++i) {
            if (i == m_centre)
                continue;
            moment.position += forces().gm[i] * m_orbits.position.row(i);
            moment.velocity += forces().gm[i] * m_orbits.velocity.row(i);
        }
        return m_centre < 0 ? moment : m_barycentre - moment * (1 / m_wholeGm);
    }

    /// For the terms, which alone need to know where the centre is.
    Moment momentAt(double time) const {
        return {time, forces().hasTerms() ? forces().at(time).origin + centreMotion() : Motion()};
    }

    void drift(double time, double span) {
        const auto& groups = m_work.groups;
        if (!groups.empty()) {
            const Moment start = momentAt(time);
            forBlocks(std::ssize(groups), 16, groups.size() > 64, [&](Index begin, Index end) {
                for (Index k = begin; k < end; ++k) {
                    groups[k]->gather(m_orbits);
                    groups[k]->drift(start, span);
                }
            });
        }
        if (m_centre >= 0)
            driftOnConics(m_orbits, m_mu, count(), span);
        else
            m_orbits.position += span * m_orbits.velocity;
        for (const auto& group : groups)
            group->scatter(m_orbits);
        m_barycentre.position += span * m_barycentre.velocity;
    }

    /// Kicks with the whole force, less what the drifts apply.
    void kick(double time, double duration) {
        State& now = m_work.now;
        Vectors &acceleration = m_work.acceleration, &applied = m_work.applied;
        now.position = m_orbits.position.topRows(count());
        if (m_centre >= 0) {
            const auto r2 = now.position.col(0).array().square() + now.position.col(1).array().square() +
                            now.position.col(2).array().square();
            applied.col(2) = -m_mu.head(count()).array() / (r2 * r2.sqrt());
            for (Index axis = 0; axis < 3; ++axis)
                applied.col(axis).array() = applied.col(2).array() * now.position.col(axis).array();
            now.position.row(m_centre).setZero();
        } else {
            applied.setZero();
        }
        forces().pull(now.position, acceleration);
        const Moment moment = momentAt(time);
        for (const auto& group : m_work.groups) {
            group->gather(m_orbits);
            group->writeOwnForces(moment, duration, applied);
        }
        if (forces().hasTerms())
            addTerms(moment, duration);

        const Vec3 ofCentre = m_centre < 0 ? Vec3::Zero() : Vec3(acceleration.row(m_centre));
        for (Index axis = 0; axis < 3; ++axis)
            m_orbits.velocity.col(axis).head(count()).array() +=
                duration * (acceleration.col(axis).array() - ofCentre[axis] - applied.col(axis).array());
    }

    /// At the velocity midway through the kick, of which a first evaluation gives the terms' own part.
    void addTerms(const Moment& moment, double duration) {
        const Vectors& pull = m_work.acceleration;
        Vectors others = Vectors::Zero(count(), 3), &velocity = m_work.now.velocity;
        TermSums rates;
        for (int pass = 0; pass < (forces().sumCount > 0 ? 2 : 1); ++pass) {
            velocity = m_orbits.velocity.topRows(count());
            if (pass > 0 || m_work.groups.empty()) { // a group's terms are in `applied`, and would not cancel yet
                Vectors net = pull + others;
                if (m_centre >= 0)
                    net = net.rowwise() - Eigen::RowVector3d(net.row(m_centre));
                velocity += duration / 2 * (net - m_work.applied);
            }
            Moment midway = moment;
            if (m_centre >= 0 && pass > 0) // the centre recoils from what the others gain
                midway.origin.velocity +=
                    (duration / 2 * others - (velocity - m_orbits.velocity.topRows(count()))).transpose() *
                    forces().gm / m_wholeGm;
            forces().evaluateTerms(midway, m_work.now.position, velocity, pull, others, &rates);
        }
        m_sums += duration * rates;
        m_work.acceleration += others;
        if (m_centre >= 0)
            m_barycentre.velocity += duration / m_wholeGm * others.transpose().lazyProduct(forces().gm);
    }

    void transferState(const Archive& archive) override {
        if (archive.has("orbits.position")) {
            archive.field("orbits", m_orbits);
            archive.field("barycentre.position", m_barycentre.position);
            archive.field("barycentre.velocity", m_barycentre.velocity);
            archive.field("lull.step", m_quiet.step);
            archive.field("lull.clear", m_quiet.clear);
            archive.field("lull.wait", m_quiet.wait);
            return;
        }
        State inertial(count()); // as format 1 first had it
        archive.field("state", inertial);
        adopt(inertial);
    }
    Index m_centre;
    double m_tolerance, m_wholeGm;
    State m_orbits; // from the centre, if there is one, with spare slots
    Motion m_barycentre;
    QuietStretch m_quiet;
    Scalars m_mu, m_plainGm;
    Workspace m_work;
};

} // namespace

std::unique_ptr<Stepper> makeHybrid(const StepperSetup& setup) {
    return std::make_unique<Hybrid>(setup);
}

} // namespace orrery
