#pragma once

#include "core/orbits/elements.h"

// An orbit has six degrees of freedom, and users have fifteen elements to state them with. This file turns any choice
// of those into an orbit, so that all of them hold, whatever their order.

namespace orrery {

/// Named as in files. `ecos` and `esin` are e cos(peri) and e sin(peri), `varpi` is node + peri, `L` is varpi + M, and
/// `t0` is a time of transit.
enum class Element { ecos, esin, a, P, q, e, i, node, peri, varpi, M, f, tp, t0, L };
inline constexpr std::size_t elementCount = static_cast<std::size_t>(Element::L) + 1;

/// Values for some of the elements. The others are NaN. Angles are degrees.
class ElementSet {
public:
    ElementSet() { m_values.fill(NAN); }
    ElementSet(std::initializer_list<std::pair<Element, double>> values);

    double operator[](Element element) const { return m_values[static_cast<std::size_t>(element)]; }
    double& operator[](Element element) { return m_values[static_cast<std::size_t>(element)]; }
    bool has(Element element) const { return !std::isnan((*this)[element]); }
    bool empty() const;

private:
    std::array<double, elementCount> m_values;
};

/// One for each Element, in that order.
const std::vector<Property<ElementSet>>& elementProperties();

/// What elements need in order to describe a motion.
struct OrbitContext {
    /// G times the masses of the body and of what it orbits.
    double mu = 0;
    double time = 0;
    /// The direction to the observer of transits. Only `t0` needs it.
    Vec3 observer = Vec3::Zero();
};

/// Six independent elements, in which all of `given` hold. What those leave open is taken from `kept`, which is an
/// earlier result of this function; without one it is 0. Throws if the given elements contradict each other.
ElementSet resolveElements(const ElementSet& given, const OrbitContext& context, const ElementSet* kept = nullptr);

/// The same for a body that has no stated elements. Of its present orbit (from `orbitOf`) it keeps e, the angles, the
/// true anomaly, and `a` or, if either orbit is open, `q`.
ElementSet resolveElements(const ElementSet& given, const OrbitContext& context, const Orbit& present);

/// A result of `resolveElements`, in the classical elements alone.
Orbit classicalOrbit(const ElementSet& resolved, const OrbitContext& context);
/// The motion relative to the focus, for a result of `resolveElements`. Throws if that describes no orbit.
Motion motionFrom(const ElementSet& resolved, const OrbitContext& context);

/// Every element that the orbit has. Those that were stated come back exactly.
ElementSet allElements(const ElementSet& resolved, const OrbitContext& context);
/// The same for a result of `timedOrbitOf`.
ElementSet allElements(const Orbit& present, const OrbitContext& context);

} // namespace orrery
