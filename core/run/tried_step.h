#pragma once

#include "core/nbody/integrators/registry.h"
#include "core/run/ordered_bodies.h"

namespace orrery {

/// The moment within a step at which a function of the state crosses zero, and so an event happens.
struct Crossing {
    /// Any touch is a `merge` here.
    Event::Kind kind;
    /// By the methods' rows. `other` may be -1.
    Index body, other;
    double fraction, distance;
    /// For an event of the host program, which of them.
    Index function = -1;
};

/// The kinds of event that have been listed for each body, by the methods' rows.
class ListedKinds {
public:
    ListedKinds() = default;
    ListedKinds(const OrderedBodies& bodies, const EventList& events);

    Index size() const { return std::ssize(m_bits); }
    bool has(Index row, Event::Kind kind) const { return (m_bits[row] & bitOf(kind)) != 0; }
    void add(Index row, Event::Kind kind) { m_bits[row] |= bitOf(kind); }

private:
    static unsigned bitOf(Event::Kind kind) { return 1U << static_cast<unsigned>(kind); }

    std::vector<unsigned> m_bits;
};

/// One step that a method has tried.
struct TriedStep {
    const OrderedBodies& bodies;
    const Integrator& method;
    const State &start, &end;
    double time, span;
    /// Its dense output: the method's own state at a fraction of the step.
    std::function<State(double fraction)> stateAt;

    /// The same, without the cost at either end.
    State at(double fraction) const { return fraction == 0 ? start : fraction == 1 ? end : stateAt(fraction); }
    /// The motion of one body from another there. In a box it is from the nearest copy.
    Motion between(Index from, Index to, double fraction) const {
        return bodies.forces().instantAt(time + fraction * span, at(fraction)).between(from, to);
    }
};

/// Events are timed to this share of a step.
inline constexpr double eventPrecision = 1e-12;

/// The closest approach of two bodies near `guess`, on the method's own path; on the sky, unless `sight` is zero. None
/// if it lies in another step.
std::optional<Crossing> closestApproach(const TriedStep& step, Crossing guess, const Vec3& sight);

/// A run as it stands, from which a search judges for how long it can rest.
struct Outlook {
    const OrderedBodies& bodies;
    const Plan& plan;
    const State& state;
    double time;
    /// The next step, with its sign, and how many such are worth knowing about.
    double step;
    std::int64_t steps;

    double horizon() const { return std::abs(step) * static_cast<double>(steps); }
};

/// Follows the bodies with mass and the `flagged` test particles on a run of their own, and returns the time until
/// `isSuspect(system, rows, start, end)` is first true of a step. It is 0 where that run would save little.
double
scoutAhead(const Outlook& outlook, const std::vector<bool>& flagged,
           const std::function<bool(const System&, const std::vector<Index>&, const State&, const State&)>& isSuspect);

/// For how long the terms leave every orbit within a hundredth of what it is.
double timeOfSteadyOrbits(const Outlook& outlook);

} // namespace orrery
