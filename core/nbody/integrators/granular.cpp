#include "core/nbody/integrators/granular.h"

#include "core/nbody/encounters/close_pairs.h"
#include "core/nbody/forces/cell_list.h"
#include "core/nbody/forces/terms_kick.h"
#include "core/nbody/integrators/jacobi.h"

namespace orrery {
namespace {

double medianRadius(const Scalars& radii) {
    std::vector<double> sizes;
    std::ranges::copy_if(radii, std::back_inserter(sizes), [](double radius) { return radius > 0; });
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, middle);
    return sizes.empty() ? 0 : *middle;
}

/// The pairs that are nearer than `factor` times the sum of their radii. The few spheres of over `largest` are tried
/// against all.
std::vector<RowPair> nearSpheres(const ForceModel& forces, const Scalars& radii, double largest, const State& state,
                                 double time, double factor) {
    std::vector<RowPair> pairs;
    const Instant now = forces.instantAt(time, state);
    const auto consider = [&](Index i, Index j) {
        if (i < forces.massive && now.between(i, j).position.squaredNorm() < squared(factor * (radii[i] + radii[j])))
            pairs.emplace_back(i, j);
    };
    const std::optional<Lattice> lattice = forces.latticeAt(time);
    if (const double reach = 2 * factor * largest; reach > 0)
        CellList(state.position, lattice ? std::min(reach, lattice->shortestSide() / 2) : reach, lattice)
            .forEachPair([&](Index i, Index j) {
                if (std::max(radii[i], radii[j]) <= largest)
                    consider(i, j);
            });
    for (Index giant = 0; giant < radii.size(); ++giant)
        for (Index other = 0; radii[giant] > largest && other < radii.size(); ++other)
            if (radii[other] <= largest || other > giant)
                consider(std::min(giant, other), std::max(giant, other));
    return pairs;
}

/// The largest radius but for those of a planet or a few moonlets.
double largestUsualRadius(const Scalars& radii) {
    return (radii.array() <= 4 * medianRadius(radii)).select(radii, 0).maxCoeff();
}

std::vector<RowPair> neighbours(const System& system, const Scalars& radii, const State& state) {
    const double largest = largestUsualRadius(radii);
    std::vector<RowPair> pairs = nearSpheres(system.forces, radii, largest, state, system.forces.frame.time, 3);
    std::erase_if(pairs,
                  [&](const RowPair& pair) { return std::max(radii[pair.first], radii[pair.second]) > largest; });
    return pairs;
}

/// The forces less those that the drift applies.
struct KickForces {
    KickForces(const ForceModel& whole, Index centre) : gravity(whole), others(whole) {
        gravity.terms.clear();
        if (centre >= 0)
            gravity.gm[centre] = 0;
        std::erase_if(others.terms, [](const ForceTerm& term) { return term.isEpicyclic; });
    }

    ForceModel gravity, others;
};

class Granular final : public Stepper {
public:
    explicit Granular(const StepperSetup& setup)
        : Stepper(setup), m_state(setup.state), m_centre(forces().layers() == 1 ? centreOf(forces()) : -1),
          m_omega(forces().box ? forces().box->omega : 0), m_kicks(std::make_shared<KickForces>(forces(), m_centre)) {
        if (m_system->spheres && m_state.size() > 0)
            m_largest = largestUsualRadius(m_system->spheres->radii);
        if (m_sums.size() == 0 && forces().layers() == 1)
            m_sums.setZero(firstOwnSum);
    }
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Granular>(*this); }
    State state() const override { return m_state; }
    bool isFinite() const override { return m_state.isFinite(); }
    std::vector<Bounce> takeBounces() override { return std::exchange(m_bounces, {}); }

    bool attempt(double step) override {
        drift(step / 2);
        const Vectors pull = kick(now() + step / 2, step);
        drift(step / 2);
        m_clock.addSpan(step);
        if (m_system->spheres && forces().layers() == 1 && m_state.isFinite())
            for (const auto& [first, second] :
                 nearSpheres(forces(), m_system->spheres->radii, m_largest, m_state, now(), 1))
                bounce(*m_system->spheres, first, second, step, pull);
        return true;
    }

private:
    void drift(double span) {
        if (m_omega > 0)
            return driftOnEpicycles(span);
        if (m_centre < 0) {
            m_state.position += span * m_state.velocity;
            return;
        }
        const Index count = m_state.size();
        const Motion centre = m_state[m_centre];
        State orbits(padded(count));
        Scalars mu = Scalars::Zero(orbits.size());
        orbits.position.setConstant(spareDistance);
        for (Index i = 0; i < count; ++i) {
            if (i == m_centre)
                continue;
            orbits.set(i, m_state[i] - centre);
            mu[i] = forces().gm[m_centre];
        }
        driftOnConics(orbits, mu, count, span, 1);
        orbits.set(m_centre, {});
        for (Index i = 0; i < count; ++i)
            m_state.set(i, orbits[i] + centre + Motion{span * centre.velocity});
    }

    /// The exact solution of Hill's equations. It is linear, and so holds for the derivatives too.
    void driftOnEpicycles(double span) {
        const double angle = m_omega * span, sine = std::sin(angle), versine = 2 * squared(std::sin(angle / 2));
        for (Index i = 0; i < m_state.size(); ++i) {
            const Motion was = m_state[i];
            const Vec3 &r = was.position, v = was.velocity / m_omega;
            const double guiding = 4 * r.x() + 2 * v.y(), out = r.x() - guiding, dx = v.x() * sine - out * versine;
            const Motion change{
                {dx, -1.5 * guiding * angle - 2 * (out * sine + v.x() * versine), v.z() * sine - r.z() * versine},
                m_omega * Vec3(-out * sine - v.x() * versine, -2 * dx, -r.z() * sine - v.z() * versine)};
            m_state.set(i, was + change);
            if (i < forces().massive)
                noteSupply(i, was, 0);
        }
    }

    /// Returns Newton's whole pull.
    Vectors kick(double time, double duration) {
        Vectors acceleration;
        m_kicks->gravity.pull(m_state.position, acceleration);
        ++m_evaluations;
        Vectors pull = acceleration;
        for (Index i = 0; i < m_state.size() && m_centre >= 0; ++i)
            if (const Vec3 toward = m_state[m_centre].position - m_state[i].position; i != m_centre)
                pull.row(i) += forces().gm[m_centre] / cubed(toward.norm()) * toward;
        if (m_kicks->others.hasTerms()) {
            TermSums sums = m_sums.head(forces().sumCount * forces().layers());
            acceleration +=
                TermsKick().acceleration(m_kicks->others, forces().at(time), m_state.position,
                                         m_state.velocity + duration / 2 * acceleration, pull, duration, sums);
            m_sums.head(sums.size()) = sums;
        }
        m_state.velocity += duration * acceleration;
        return pull;
    }

    /// Counts a body's change from `was` as given from outside, with this energy for a unit mass.
    void noteSupply(Index body, const Motion& was, double energy) {
        const Motion origin = forces().at(now()).origin, before = was + origin, after = m_state[body] + origin;
        const double gm = forces().gm[body];
        m_sums[0] += gm * energy;
        m_sums.segment<3>(1) += gm * (after.velocity - before.velocity);
        m_sums.segment<3>(4) += gm * (after.position.cross(after.velocity) - before.position.cross(before.velocity));
    }

    void shove(Index body, const Motion& change, const Vectors& pull) {
        const Motion was = m_state[body];
        const Vec3 middle = was.position + change.position / 2,
                   field = pull.row(body).transpose() + squared(m_omega) * Vec3(3 * middle.x(), 0, -middle.z());
        m_state.set(body, was + change);
        noteSupply(body, was, change.velocity.dot(was.velocity + change.velocity / 2) - field.dot(change.position));
    }

    void bounce(const HardSpheres& spheres, Index first, Index second, double step, const Vectors& pull) {
        const Motion apart = forces().instantAt(now(), m_state).between(first, second);
        const double touching = spheres.radii[first] + spheres.radii[second], depth = touching - apart.position.norm(),
                     direction = std::copysign(1.0, step), size = std::abs(step);
        if (depth <= 0 || depth == touching) // another bounce has parted them, or there is no side to part to
            return;
        const double inward = -direction * apart.position.normalized().dot(apart.velocity),
                     ago = inward > 0 ? std::min(depth / inward, size) : 0;
        const Vec3 normal = (apart.position - direction * ago * apart.velocity).normalized();
        const double closing = std::max(0.0, -direction * normal.dot(apart.velocity)),
                     blow = (1 + restitutionAt(closing, spheres.restitution, spheres.restitutionSpeed)) * closing;
        // Spheres that lie on each other would sink in a little with each step, so they are also lifted apart.
        const Motion change{std::max(blow * ago, depth / 2) * normal, direction * blow * normal};
        const double share = forces().gm[second] / (forces().gm[first] + forces().gm[second]);
        shove(first, change * -share, pull);
        shove(second, change * (1 - share), pull);
        const double pressed = normal.dot(pull.row(first) - pull.row(second));
        if (m_state.size() <= mostListedBouncers && closing > std::max(0.0, 2 * pressed * size) && ago < size)
            m_bounces.push_back({first, second, now() - direction * ago});
    }

    void transferState(const Archive& archive) override { archive.field("state", m_state); }

    State m_state;
    Index m_centre;
    double m_omega, m_largest = 0;
    std::shared_ptr<const KickForces> m_kicks;
    std::vector<Bounce> m_bounces;
};

} // namespace

std::unique_ptr<Stepper> makeGranular(const StepperSetup& setup) {
    return std::make_unique<Granular>(setup);
}

Limit granularStep(const System& system, const State& state) {
    constexpr double radiansInStep = 2 * pi / 400, contactShare = 0.1, radiiInStep = 0.4;
    const ForceModel& forces = system.forces;
    const bool isRing = system.spheres && forces.hasCentre();
    Limit limit = isRing ? keplerTime(system, state) : dynamicalTime(system, state);
    limit.time *= radiansInStep;
    const double radius = system.spheres ? medianRadius(system.spheres->radii) : 0;
    if (radius == 0)
        return limit;
    const Scalars& radii = system.spheres->radii;
    for (Index i = 0, centre = centreOf(forces); i < forces.massive; ++i)
        if (i != centre)
            limit.tighten(contactShare * std::sqrt(4 * cubed(radii[i]) / forces.gm[i]), i);
    double speed2 = 0;
    if (forces.box) {
        const Vectors peculiar = peculiarVelocities(*forces.box, state.position, state.velocity);
        speed2 = 2 * (peculiar.rowwise() - peculiar.colwise().mean()).rowwise().squaredNorm().mean();
    } else {
        const std::vector<RowPair> pairs = neighbours(system, radii, state);
        for (const auto& [i, j] : pairs)
            speed2 += (state[i] - state[j]).velocity.squaredNorm() / static_cast<double>(pairs.size());
    }
    limit.tighten(radiiInStep * radius / std::sqrt(speed2), state.size() - 1);
    return limit;
}

bool isGranular(const System& system, const State& state) {
    constexpr Index fewSpheres = 100;
    if (system.forces.box)
        return system.forces.tree || (system.spheres && state.size() > meshCrossover);
    return system.spheres && state.size() > fewSpheres && system.forces.hasCentre() &&
           4 * std::ssize(neighbours(system, system.spheres->radii, state)) > state.size();
}

} // namespace orrery
